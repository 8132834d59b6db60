//! What a game remembers of its undos, so that a stale copy does not bring back what was taken back.

use super::value::digest;

/// How many positions are remembered. A stale copy of an earlier one is merely kept.
const MOST: usize = 100;

/// As text, the time and then each mark, with points between them. A mark is six letters and a time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// When the position last changed. It rises with each change, whatever the clock does.
    moved: u64,
    /// The mark of each position that was taken back, and when that last happened. The latest is last.
    undone: Vec<(String, u64)>,
}

fn mark(moves: &str) -> String {
    digest(moves, 6)
}

impl Trail {
    /// What cannot be read is left out.
    pub(crate) fn parse(text: &str) -> Self {
        let mut trail = Self::default();
        for part in text.split('.').take(MOST + 1) {
            match (rules::parse_digits(part), part.split_at_checked(6)) {
                (Some(moved), _) => trail.moved = moved,
                (None, Some((mark, when)))
                    if mark.bytes().all(|byte| byte.is_ascii_lowercase()) =>
                {
                    trail.add(mark, rules::parse_digits(when).unwrap_or(0));
                }
                (None, _) => {}
            }
        }
        trail
    }

    pub(crate) fn text(&self) -> String {
        self.brief(MOST)
    }

    /// With only the latest few positions, for a link.
    pub(crate) fn brief(&self, most: usize) -> String {
        let latest = &self.undone[self.undone.len().saturating_sub(most)..];
        latest
            .iter()
            .fold(self.moved.to_string(), |text, (mark, when)| format!("{text}.{mark}{when}"))
    }

    pub(crate) fn note_move(&mut self, now: u64) {
        let latest = self.undone.last().map_or(0, |undo| undo.1).max(self.moved);
        self.moved = now.max(latest.saturating_add(1));
    }

    /// Notes that the position after these `moves` is being left by an undo.
    pub(crate) fn note_undo(&mut self, moves: &str, now: u64) {
        self.note_move(now);
        self.add(&mark(moves), self.moved);
    }

    fn add(&mut self, mark: &str, when: u64) {
        if when > self.when(mark) {
            self.undone.retain(|undo| undo.0 != mark);
            let place = self.undone.iter().take_while(|undo| undo.1 <= when).count();
            self.undone.insert(place, (mark.to_owned(), when));
        }
    }

    fn when(&self, mark: &str) -> u64 {
        self.undone.iter().find(|undo| undo.0 == mark).map_or(0, |undo| undo.1)
    }

    /// Whether this copy took back the position of another, which has not moved since.
    pub(crate) fn overrules(&self, other: &Self, moves: &str) -> bool {
        self.when(&mark(moves)) > other.moved
    }

    /// Learns of another copy's undos and, if it is at the `same` position, of when it got there.
    pub(crate) fn absorb(&mut self, other: &Self, same: bool) {
        other.undone.iter().for_each(|(mark, when)| self.add(mark, *when));
        if same {
            self.moved = self.moved.max(other.moved);
        }
    }
}
