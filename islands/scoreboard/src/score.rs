//! The score that the table hands over.
//!
//! It comes in the fragment, as no storage is shared between pages everywhere. The history entry
//! then remembers it, and storage holds it until it is entered, in case the browser is closed first.

use kit::browser::address;
use kit::store::ledger::Kind;
use kit::store::{self, Shelf, pending};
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

    pub fn find(game: &str, boards: &[String]) -> Option<Self> {
        let handed = Pairs::parse(&address::fragment())
            .ok()
            .filter(|pairs| Self::read(pairs, boards).is_some());
        let remembered = || store::unwrap(&address::remembered()?, Pairs::LIMIT).ok();

        let pairs = handed.clone().or_else(remembered).or_else(|| pending::read(game))?;
        let score = Self::read(&pairs, boards)?;
        address::remember(&store::wrap(&pairs));
        let entered = |line: String| Shelf::Records.read(game).get(Kind::Line, &line).is_some();
        if handed.is_some() && score.line().is_some_and(|line| !entered(line)) {
            pending::keep(game, &pairs);
        }
        Some(score)
    }

    /// The name of its line among the records.
    pub fn line(&self) -> Option<String> {
        Some([&self.board, ".", self.id.as_ref()?].concat())
    }

    /// Stops offering it, now that it is entered.
    pub fn settle(&self, game: &str) {
        if pending::read(game).is_some_and(|pairs| pairs.get("match") == self.id.as_deref()) {
            pending::forget(game);
        }
    }
}
