//! What the score page knows, and entering a score.

use kit::browser::{address, element};
use play::name::Name;
use play::store::ledger::{Entry, EntryKind, Ledger};
use play::store::{Score, Store, value};
use rules::Pairs;
use std::cmp::Reverse;
use sycamore::prelude::*;

/// In the history entry: the score is in storage too, so if it has gone from there, it is settled or erased.
const KEPT: &str = "kept";

/// The page's components have it as a context.
pub struct ScorePage {
    pub store: Store,
    pub game: String,
    pub boards: Vec<String>,
    pub score: Signal<Option<Score>>,
    /// The score on show was given a name, but is too low for its board.
    pub missed: Signal<bool>,
    /// Every score that waits for a name.
    pub waiting: Signal<Vec<Score>>,
    /// The board on show.
    pub board: Signal<String>,
    pub records: Signal<Ledger>,
    pub ready: Signal<bool>,
    /// Saving takes its form away, so the focus goes on to here.
    pub again: NodeRef,
    /// A refused name takes the focus back.
    pub field: NodeRef,
}

impl ScorePage {
    /// A board's lines: highest first, and the earlier of two equal scores first.
    pub fn lines(&self, board: &str) -> Vec<Entry> {
        let on_board =
            |line: &&Entry| line.name.split_once('.').is_some_and(|name| name.0 == board);
        let mut lines: Vec<Entry> = self
            .records
            .with(|records| records.of(EntryKind::Line).filter(on_board).cloned().collect());
        lines.sort_by_key(|line| (Reverse(line.number), line.when));
        lines
    }

    /// The name of the line of the score on show, once it is entered.
    pub fn new_line(&self) -> Option<String> {
        let score = self.score.get_clone()?;
        self.records.with(|records| score.entered(records).map(|line| line.name.clone()))
    }

    /// That line and its place.
    pub fn entered(&self) -> Option<(usize, Entry)> {
        let (board, name) = (self.score.get_clone()?.board, self.new_line()?);
        self.lines(&board).into_iter().enumerate().find(|(_, line)| line.name == name)
    }

    /// The score on show can still be given a name.
    pub fn is_open(&self) -> bool {
        let own = self.score.get_clone().is_some_and(|score| score.id.is_some());
        own && self.new_line().is_none() && !self.missed.get()
    }

    fn read(&self, pairs: &Pairs) -> Option<Score> {
        Score::read(pairs).filter(|score| self.boards.contains(&score.board))
    }

    /// The table hands its score over in the fragment, as no storage is shared between pages everywhere.
    /// The history entry then remembers it, and storage holds it until it is entered.
    pub fn open(&self) {
        let handed = play::link::read(&address::fragment()).ok().and_then(|link| self.read(&link));
        handed.iter().for_each(|score| _ = self.store.offer_score(&self.game, score));
        self.refresh();
        let remembered = || {
            let text = address::remembered()?;
            let pairs = value::unwrap(&text, value::VERSION)
                .or_else(|_| value::unwrap(&text, value::FIRST))
                .ok()?;
            self.read(&pairs).filter(|score| pairs.get(KEPT).is_none() || self.is_stored(score))
        };
        // Following the skip link changes the fragment too.
        let score = handed.or_else(remembered).or_else(|| self.score.get_clone());
        self.show(score.or_else(|| self.waiting.get_clone().pop()));
    }

    fn is_stored(&self, score: &Score) -> bool {
        self.waiting.get_clone().contains(score)
            || self.records.with(|records| score.entered(records).is_some())
    }

    pub fn show(&self, score: Option<Score>) {
        if let Some(score) = &score {
            let mut pairs = score.pairs();
            if self.is_stored(score) {
                pairs.push(KEPT, "1");
            }
            address::remember(&value::wrap(&pairs));
        }
        let with_scores = || self.boards.iter().find(|board| !self.lines(board).is_empty());
        let board = score.as_ref().map(|score| &score.board).or_else(with_scores);
        self.board.set(board.unwrap_or(&self.boards[0]).clone());
        self.missed.set(false);
        self.score.set(score);
    }

    pub fn refresh(&self) {
        self.records.set(self.store.records(&self.game));
        let mut waiting = self.store.scores(&self.game);
        waiting.retain(|score| self.boards.contains(&score.board));
        self.waiting.set(waiting);
    }

    pub fn save(&self, name: &Name) {
        let Some((line, score)) =
            self.score.get_clone().and_then(|score| Some((score.line()?, score)))
        else {
            return;
        };
        let entry =
            Entry::now(EntryKind::Line, &line, score.points, name.as_str(), self.store.device());
        // A score that could not be written goes on waiting.
        if self.store.update_records(&self.game, &mut |records| _ = records.add(entry.clone())) {
            self.store.settle_score(&self.game, &score);
        }
        self.board.set(score.board);
        self.refresh();
        self.missed.set(self.new_line().is_none());
        element::focus(self.again);
    }

    /// Stops offering the score on show, and goes on to the next.
    pub fn decline(&self) {
        self.score.get_clone().inspect(|score| self.store.settle_score(&self.game, score));
        address::remember("");
        self.refresh();
        self.show(self.waiting.get_clone().pop());
        element::focus(self.again);
    }
}
