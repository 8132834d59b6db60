//! The game that a question is about.

use rules::{Game, Pairs, Record};

pub(crate) fn record<G: Game>(link: &str) -> Option<Record<G>> {
    Record::read(&Pairs::parse(link).ok()?).ok()
}
