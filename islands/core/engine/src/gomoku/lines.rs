//! What the stones along a line mean for an empty cell on it: each side's shape, and the network's vector.

use super::network::{DETAILS, LOOKS, Look, Network};
use super::shapes::Shapes;
use super::vectors::Row;
use rules::Side;
use rules::gomoku::Rule;
use std::rc::Rc;

/// A whole line, with a bit for each side in each cell. A cell off the board has both.
pub type Stones = u64;

/// A number for each pair of looks, given as they are met. Number 0 has no stone in reach, and no vector.
pub type Pattern = u16;

const SLOT_BITS: u32 = 15;
/// A slot holds the stones within reach, above this many bits of a kind and two shapes.
const FOUND_BITS: u32 = 22;

pub struct Lines {
    pub network: Rc<Network>,
    /// How far along a line a stone matters to either side.
    pub reach: u32,
    run: u32,
    shapes: [Shapes; 2],
    /// Those of freestyle, which are the ones that details were learnt for.
    plain: Shapes,
    /// What was lately worked out, by a hash of the stones within reach.
    slots: Box<[u64; 1 << SLOT_BITS]>,
    /// For each pair of looks.
    kinds: Vec<Pattern>,
    /// For each kind, side one's first.
    pub looks: Vec<Option<[Look; 2]>>,
    /// For each side to move and kind.
    pub rows: [Vec<Row>; 2],
}

impl Lines {
    pub fn new(run: u8, rule: Rule, network: Rc<Network>) -> Self {
        let shapes = Side::BOTH.map(|side| Shapes::new(run, rule, side));
        Self {
            network,
            reach: shapes[0].reach.max(shapes[1].reach),
            run: run.into(),
            shapes,
            plain: Shapes::new(5, Rule::Freestyle, Side::One),
            slots: vec![u64::MAX; 1 << SLOT_BITS].try_into().expect("the lengths agree"),
            kinds: vec![0; LOOKS * LOOKS],
            looks: vec![None],
            rows: [vec![Row::default()], vec![Row::default()]],
        }
    }

    /// The kind of line at an empty `place`, and the shapes that the sides would make there, 16 bits apart.
    #[inline]
    pub fn at(&mut self, stones: Stones, place: u32) -> (Pattern, u32) {
        // What comes round from the line's other end lies beyond the board's edge, and changes nothing.
        let window =
            stones.rotate_right(2 * (place + 32 - self.reach)) & ((4 << (4 * self.reach)) - 1);
        let slot = (window.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        if self.slots[slot] >> FOUND_BITS != window {
            self.slots[slot] = window << FOUND_BITS | self.work_out(window);
        }
        let found = self.slots[slot] as u32 & ((1 << FOUND_BITS) - 1);
        ((found >> 8) as Pattern, found & 15 | (found & 15 << 4) << 12)
    }

    #[cold]
    fn work_out(&mut self, window: u64) -> u64 {
        let middle = self.reach;
        let bits = [0, 1].map(|side| {
            (0..=2 * middle)
                .fold(0, |bits, place| bits | (window >> (2 * place + side) & 1) << place)
        });
        let mut blank = true;
        let looks = [0, 1].map(|side| {
            let (own, blocked) = (bits[side], bits[1 - side]);
            // The side's stones as far as it is free to go, under a leading 1.
            let [below, above] = [-1, 1].map(|way: i32| {
                let steps = (1..self.run as i32).map(|step| middle.wrapping_add_signed(way * step));
                let free = steps.take_while(|place| blocked >> place & 1 == 0);
                free.fold(1, |arm, place| arm << 1 | (own >> place & 1) as u16)
            });
            blank &= below.is_power_of_two() && above.is_power_of_two();
            let shape = self.shapes[side].at(own, blocked, middle);
            let (long, short) = (below.max(above), below.min(above));
            let is_plain = self.run == 5 && shape == self.plain.at(own, blocked, middle);
            Look { shape: shape as u8, detail: is_plain.then(|| long * (long - 1) / 2 + short - 1) }
        });
        let kind = if blank { 0 } else { self.kind(looks) };
        u64::from(kind) << 8 | u64::from(looks[1].shape << 4 | looks[0].shape)
    }

    fn kind(&mut self, looks: [Look; 2]) -> Pattern {
        let [first, second] =
            looks.map(|look| look.detail.map_or(DETAILS + usize::from(look.shape), usize::from));
        let kind = &mut self.kinds[first * LOOKS + second];
        if *kind == 0 {
            *kind = self.looks.len() as Pattern;
            self.looks.push(Some(looks));
            for (side, rows) in self.rows.iter_mut().enumerate() {
                rows.push(self.network.line([looks[side], looks[1 - side]]));
            }
        }
        *kind
    }
}
