//! What the score page knows, and entering a score.

use crate::score::Score;
use kit::browser::element;
use play::name::Name;
use play::store::ledger::{Entry, Kind, Ledger};
use play::store::{Shelf, Store};
use std::cmp::Reverse;
use sycamore::prelude::*;

/// The page's components have it as a context.
pub struct Page {
    pub store: Store,
    pub game: String,
    pub boards: Vec<String>,
    pub score: Signal<Option<Score>>,
    /// The board on show.
    pub board: Signal<String>,
    pub records: Signal<Ledger>,
    pub ready: Signal<bool>,
    /// Saving takes its form away, so the focus goes on to here.
    pub again: NodeRef,
}

impl Page {
    /// A board's lines: highest first, and the earlier of two equal scores first.
    pub fn lines(&self, board: &str) -> Vec<Entry> {
        let on_board =
            |line: &&Entry| line.name.split_once('.').is_some_and(|name| name.0 == board);
        let mut lines: Vec<Entry> =
            self.records.with(|records| records.of(Kind::Line).filter(on_board).cloned().collect());
        lines.sort_by_key(|line| (Reverse(line.number), line.when));
        lines
    }

    pub fn has_match(&self) -> bool {
        self.records.track();
        self.store.save_of(&self.game).is_some_and(|save| save.get("state") == Some("playing"))
    }

    pub fn new_line(&self) -> Option<String> {
        self.score.get_clone()?.line()
    }

    /// The new score's line and place, once it is entered.
    pub fn entered(&self) -> Option<(usize, Entry)> {
        let (board, name) = (self.score.get_clone()?.board, self.new_line()?);
        self.lines(&board).into_iter().enumerate().find(|(_, line)| line.name == name)
    }

    pub fn open(&self) {
        // Following the skip link changes the fragment too.
        let score =
            Score::find(&self.store, &self.game, &self.boards).or_else(|| self.score.get_clone());
        self.board.set(score.as_ref().map_or(&self.boards[0], |score| &score.board).clone());
        self.score.set(score);
        self.read_records();
    }

    pub fn read_records(&self) {
        self.records.set(self.store.ledger(&self.game, Shelf::Records));
    }

    pub fn save(&self, name: &Name) {
        if let Some((score, line)) = self.score.get_clone().zip(self.new_line()) {
            let entry =
                Entry::now(Kind::Line, &line, score.points, name.as_str(), self.store.device());
            self.store
                .update(&self.game, Shelf::Records, &mut |records| _ = records.add(entry.clone()));
            score.settle(&self.store, &self.game);
            self.board.set(score.board);
            self.read_records();
            element::focus(self.again);
        }
    }
}
