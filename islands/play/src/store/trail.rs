//! What a game remembers of its undos, so that a stale copy does not bring back what was taken back.

use super::value::digest;

/// The letters that stand for one position.
const MARK: usize = 6;
/// How many positions are remembered. A stale copy of an earlier one is merely kept.
const MOST: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// When the position last changed. It rises with each change, whatever the clock does.
    moved: u64,
    /// The same for the latest undo.
    undid: u64,
    /// The marks of the positions that were taken back, the latest last.
    marks: String,
}

impl Trail {
    /// A text that is no trail gives an empty one.
    pub(crate) fn parse(text: &str) -> Self {
        let read = || {
            let (moved, rest) = text.split_once('.')?;
            let (undid, marks) = rest.split_once('.')?;
            let sound =
                marks.len() % MARK == 0 && marks.bytes().all(|byte| byte.is_ascii_lowercase());
            let marks = sound.then(|| marks.to_owned())?;
            Some(Self { moved: rules::whole(moved)?, undid: rules::whole(undid)?, marks })
        };
        read().unwrap_or_default()
    }

    pub(crate) fn text(&self) -> String {
        self.brief(MOST)
    }

    /// With only the latest few positions, for a link.
    pub(crate) fn brief(&self, most: usize) -> String {
        let marks = &self.marks[self.marks.len().saturating_sub(most * MARK)..];
        format!("{}.{}.{marks}", self.moved, self.undid)
    }

    pub(crate) fn has_undone(&self) -> bool {
        !self.marks.is_empty()
    }

    pub(crate) fn note_move(&mut self, now: u64) {
        self.moved = now.max(self.moved.max(self.undid).saturating_add(1));
    }

    /// Notes that the position after these `moves` is being left by an undo.
    pub(crate) fn note_undo(&mut self, moves: &str, now: u64) {
        self.note_move(now);
        self.undid = self.moved;
        self.add(&digest(moves, MARK as u32));
    }

    fn add(&mut self, mark: &str) {
        if !self.has(mark) {
            self.marks.push_str(mark);
        }
    }

    fn has(&self, mark: &str) -> bool {
        self.marks.as_bytes().chunks(MARK).any(|known| known == mark.as_bytes())
    }

    /// Whether this copy took back the position of another, which has not moved since.
    pub(crate) fn overrules(&self, other: &Self, moves: &str) -> bool {
        self.undid > other.moved && self.has(&digest(moves, MARK as u32))
    }

    /// Learns of another copy's undos.
    pub(crate) fn absorb(&mut self, other: &Self) {
        if other.undid > self.undid {
            self.undid = other.undid;
            let marks = other.marks.as_bytes().chunks(MARK).flat_map(str::from_utf8);
            marks.for_each(|mark| self.add(mark));
        }
    }
}
