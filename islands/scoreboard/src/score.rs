//! The score that the table hands over.
//!
//! It comes in the fragment, as no storage is shared between pages everywhere. The history entry
//! then remembers it, and storage holds it until it is entered, in case the browser is closed first.

use kit::browser::address;
use play::store::ledger::Kind;
use play::store::{Shelf, Store, value};
use rules::Pairs;

#[derive(Clone, PartialEq, Eq)]
pub struct Score {
    pub board: String,
    pub points: u32,
    /// The match's id. A guest's match has none, and is not entered.
    id: Option<String>,
}

impl Score {
    fn read(pairs: &Pairs, boards: &[String]) -> Option<Self> {
        Some(Self {
            board: boards.iter().find(|&board| pairs.get("board") == Some(board))?.clone(),
            points: rules::whole(pairs.get("score")?)?,
            id: pairs.get("match").map(str::to_owned),
        })
    }

    pub fn find(store: &Store, game: &str, boards: &[String]) -> Option<Self> {
        let handed = Pairs::parse(&address::fragment())
            .ok()
            .filter(|pairs| Self::read(pairs, boards).is_some());
        let remembered = || value::unwrap(&address::remembered()?, Pairs::LIMIT).ok();

        let pairs = handed.clone().or_else(remembered).or_else(|| store.pending(game))?;
        let score = Self::read(&pairs, boards)?;
        address::remember(&value::wrap(&pairs));
        let entered =
            |line: String| store.ledger(game, Shelf::Records).get(Kind::Line, &line).is_some();
        if handed.is_some() && score.line().is_some_and(|line| !entered(line)) {
            store.set_pending(game, Some(&pairs));
        }
        Some(score)
    }

    /// The name of its line among the records.
    pub fn line(&self) -> Option<String> {
        Some([&self.board, ".", self.id.as_ref()?].concat())
    }

    /// Stops offering it, now that it is entered.
    pub fn settle(&self, store: &Store, game: &str) {
        if store.pending(game).is_some_and(|pairs| pairs.get("match") == self.id.as_deref()) {
            store.set_pending(game, None);
        }
    }
}
