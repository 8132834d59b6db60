//! How two copies of one game become one. Tabs, links and imports all go by these rules:
//!
//! 1. If one copy has undone the other's position, and the other has not moved since, the undo wins.
//! 2. Otherwise, the copy whose moves continue the other's wins.
//! 3. If neither does, or their rules differ, both are kept, as branches that share one result.
//!
//! Before any of that, the copy in a later chapter wins, or between friends the one that has seen more take-backs.
//!
//! "Since" goes by the devices' clocks. Where those disagree, an undone move may come back, or the same move
//! made again elsewhere may count as undone.

use super::saved::{Saved, Standing};
use super::stop::Stop;
use super::value::{TOGETHER_KEYS, VARIANTS};

impl Saved {
    /// Whether this copy's moves begin with all of the other's.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        let rest = self.moves.strip_prefix(&other.moves);
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The other copy may leave some out, but it cannot bring this one other rules.
    pub(crate) fn has_settings_of(&self, other: &Self) -> bool {
        let agrees =
            |key| other.settings.get(key).is_none_or(|value| self.settings.get(key) == Some(value));
        self.settings.iter().map(|pair| pair.0).chain(VARIANTS).chain(TOGETHER_KEYS).all(agrees)
    }

    /// Whether this copy took back the other's position. A guest cannot undo the player's finished game.
    fn overrules(&self, other: &Self) -> bool {
        let is_meddling = self.guest && !other.guest && other.standing == Standing::Over;
        !is_meddling && self.trail.overrules(&other.trail, &other.moves)
    }

    /// Whether this copy is in a later chapter, and the other shows no sign of having gone on by itself.
    fn outlives(&self, other: &Self) -> bool {
        self.chapter > other.chapter
            && self.revision >= other.revision
            && self.played >= other.played
    }

    /// Whether this copy makes the other needless.
    fn covers(&self, other: &Self) -> bool {
        if self.friendship.takebacks != other.friendship.takebacks {
            self.friendship.takebacks > other.friendship.takebacks
        } else if self.moves == other.moves {
            self.revision >= other.revision
        } else {
            self.overrules(other) || self.continues(other) && !other.overrules(self)
        }
    }

    /// This stored copy and another as one, in this one's place. `None` if they have parted ways.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        let (winner, loser) = match () {
            () if self.outlives(other) => (self, other),
            () if other.outlives(self) => (other, self),
            () if self.chapter != other.chapter => return None,
            () if !self.has_settings_of(other) || !self.friendship.agrees(&other.friendship) => {
                return None;
            }
            () if self.covers(other) => (self, other),
            () if other.covers(self) => (other, self),
            () => return None,
        };
        let mut merged = winner.clone();
        // A resignation stands, though a move may have crossed it in the post. A flag does not, as no device lets its
        // player move too late.
        let is_played_out = winner.outcome.is_some() && winner.stop.is_none();
        let was_in_time = matches!(loser.stop, Some(Stop::Flagged(_)))
            && winner.continues(loser)
            && winner.moves != loser.moves;
        if !is_played_out && !was_in_time && Stop::rank(loser.stop) > Stop::rank(winner.stop) {
            merged =
                Self { moves: winner.moves.clone(), notes: winner.notes.clone(), ..loser.clone() };
            // One that was sent need not be sent again.
            if loser.standing == Standing::Over {
                merged.sent = merged.sent_in_full();
            }
        }
        merged.fill_from(self);
        merged.fill_from(other);
        let is_taken_back = winner.friendship.takebacks > loser.friendship.takebacks;
        if was_in_time || is_taken_back && merged.stop.is_none() {
            // Fewer moves have now been sent, and a result in the records may have been taken back.
            merged.sent = winner.sent;
            merged.counted |= loser.counted && merged.outcome.is_none();
        }
        if merged.title().is_empty() && self.moves != other.moves {
            merged.set_title(loser.title());
        }
        merged.trail.clone_from(&winner.trail);
        merged.trail.absorb(&loser.trail, self.moves == other.moves);
        // The place and the seat are this device's own.
        merged.id.clone_from(&self.id);
        merged.friend = self.friend.or(other.friend);
        merged.guest = self.guest && other.guest;
        Some(merged)
    }

    /// What `sent` is once all of it has gone: one more than its events, each of which has a letter, and its stop.
    fn sent_in_full(&self) -> u32 {
        let events = self.moves.bytes().filter(u8::is_ascii_lowercase).count() as u32;
        events + u32::from(self.stop.is_some()) + 1
    }

    /// Takes from another copy what this one does not say, but nothing of its position.
    fn fill_from(&mut self, other: &Self) {
        for (key, value) in other.settings.iter() {
            if self.settings.get(key).is_none() {
                self.settings.set_in_order(key, value);
            }
        }
        let (own, theirs) = (&mut self.friendship, &other.friendship);
        fill(&mut own.secret, &theirs.secret);
        fill(&mut own.pair, &theirs.pair);
        own.takebacks = own.takebacks.max(theirs.takebacks);
        for side in 0..2 {
            // Whoever has heard more from a side knows its name better.
            if theirs.stances[side] > own.stances[side] {
                own.stances[side] = theirs.stances[side];
                if !other.names[side].is_empty() {
                    self.names[side].clone_from(&other.names[side]);
                }
            }
            fill(&mut self.names[side], &other.names[side]);
            fill(&mut self.series[side], &other.series[side]);
        }
        fill(&mut self.round, &other.round);
        fill(&mut self.played, &other.played);
        self.assisted |= other.assisted;
        self.sent = self.sent.max(other.sent);
        self.revision = self.revision.max(other.revision);
    }
}

fn fill<T: Clone + Default + PartialEq>(own: &mut T, other: &T) {
    if *own == T::default() {
        own.clone_from(other);
    }
}
