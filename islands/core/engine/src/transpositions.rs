//! A transposition table: what earlier searches found about a position.

use crate::analysis::Memory;

#[derive(Clone, Copy)]
pub struct Known {
    key: u64,
    pub low: i16,
    pub high: i16,
    pub best: u16,
    pub depth: u8,
    age: u8,
}

pub(crate) const NO_MOVE: u16 = u16::MAX;
const NOTHING: Known =
    Known { key: 0, low: i16::MIN, high: i16::MAX, best: NO_MOVE, depth: 0, age: 0 };

impl Known {
    /// The score, if what is known settles a search of this depth and window.
    #[inline]
    pub(crate) fn settles(&self, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let (low, high) = (i32::from(self.low), i32::from(self.high));
        match () {
            () if self.depth < depth => None,
            () if low >= beta || low == high => Some(low),
            () => (high <= alpha).then_some(high),
        }
    }
}

/// Each bucket keeps its deepest entry and its latest.
pub struct Transpositions {
    buckets: Vec<[Known; 2]>,
    age: u8,
}

impl Transpositions {
    /// A table of `32 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        Self { buckets: vec![[NOTHING; 2]; 1 << bits], age: 0 }
    }

    /// Lets a new search's entries push out the deeper ones of earlier searches.
    pub(crate) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(crate) fn recall(&mut self, memory: Memory) {
        match memory {
            Memory::Same => {}
            Memory::Older => self.grow_older(),
            Memory::Blank => {
                self.buckets.fill([NOTHING; 2]);
                self.age = 0;
            }
        }
    }

    /// The move that was best in a position.
    pub(crate) fn best(&self, key: u64) -> Option<usize> {
        self.get(key).filter(|known| known.best != NO_MOVE).map(|known| known.best.into())
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Known> {
        self.buckets[key as usize & (self.buckets.len() - 1)]
            .into_iter()
            .find(|known| known.key == key)
    }

    /// Notes the `score` that a search of the window `alpha..beta` returned.
    #[inline]
    pub fn put(&mut self, key: u64, depth: u8, (alpha, beta): (i32, i32), score: i32, best: u16) {
        let place = key as usize & (self.buckets.len() - 1);
        let bucket = &mut self.buckets[place];
        let low = if score > alpha { score as i16 } else { i16::MIN };
        let high = if score < beta { score as i16 } else { i16::MAX };
        let mut new = Known { key, low, high, best, depth, age: self.age };
        if let Some(old) = bucket.iter_mut().find(|old| old.key == key) {
            if old.depth == depth && old.low.max(low) <= old.high.min(high) {
                (new.low, new.high) = (old.low.max(low), old.high.min(high));
            }
            if score <= alpha && old.best != NO_MOVE {
                new.best = old.best;
            }
            if depth >= old.depth || old.age != self.age {
                *old = new;
            }
        } else if depth >= bucket[0].depth || bucket[0].age != self.age {
            *bucket = [new, bucket[0]];
        } else {
            bucket[1] = new;
        }
    }
}

/// Spreads two words over one.
#[inline]
pub fn scramble(a: u64, b: u64) -> u64 {
    let round = |x: u64| (x ^ (x >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = round(round(round(a)) ^ round(b ^ 0xd6e8_feb8_6659_fd93).rotate_left(29));
    mixed ^ (mixed >> 29)
}
