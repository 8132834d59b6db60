//! Games and studies as one file, of SGF or of PGN.

use super::entry::{Entry, Stored};
use kit::browser::{files, intl};
use kit::controls::SaveLink;
use kit::device::use_store;
use kit::word;
use play::SEATS;
use play::store::results::Opponent;
use std::rc::Rc;
use study::{BoardGame, PGN_TYPE, SGF_TYPE, Study, property};
use sycamore::prelude::*;

/// A board game or a study, as it is stored now.
fn study(entry: &Entry) -> Option<Study> {
    let saved = match entry.latest(&use_store())? {
        Stored::Study(saved) => return saved.study().ok(),
        Stored::Game(saved) | Stored::History(saved) => saved,
    };
    let mut link = saved.link();
    if let Opponent::Computer { side, level } = Opponent::of(&saved) {
        link.set(SEATS[side.index()], &word(&format!("computer-level-{level}")));
    }
    let mut study = Study::from_link(entry.board_game()?, &link.text()).ok()?;
    study
        .set_title(saved.title())
        .and(study.set_fact(property::DATE, &intl::date(saved.played)))
        .ok()?;
    Some(study)
}

/// Othello's come first, as each board looks at a file's two ends for a game of its own.
fn file(
    entries: &[Rc<Entry>],
    write: fn(&Study) -> String,
    kind: &str,
    ending: &str,
) -> Option<(String, String)> {
    let of = |game| entries.iter().filter(move |entry| entry.board_game() == Some(game));
    let studies = BoardGame::BOTH.into_iter().flat_map(of).filter_map(|entry| study(entry));
    let text: String = studies.map(|study| write(&study)).collect();
    let name = match entries {
        [one] if !one.title.borrow().is_empty() => one.title.borrow().clone(),
        [one] => [&one.game, "-", &intl::date(one.when())].concat(),
        _ => ["games-", &intl::today()].concat(),
    };
    Some((files::holding(&text, kind)?, [&name, ".", ending].concat()))
}

#[component(inline_props)]
pub fn SaveLinks(entries: ReadSignal<Vec<Rc<Entry>>>, ids: Option<[&'static str; 2]>) -> View {
    let [sgf, pgn] = [0, 1].map(|place| ids.map(|ids| ids[place]));
    view! {
        SaveLink(id=sgf, label="save-sgf", file=move || file(&entries.get_clone(), Study::sgf, SGF_TYPE, "sgf"))
        SaveLink(id=pgn, label="save-pgn", file=move || file(&entries.get_clone(), Study::pgn, PGN_TYPE, "pgn"))
    }
}
