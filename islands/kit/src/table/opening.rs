//! Where a session is kept, and which one a page opens.
//!
//! A session is written to three places: `localStorage`, to continue another day; the history entry,
//! for reload and Back; and the tab's own storage, to follow a change of language.

use super::{Play, Session};
use crate::browser::{self, address};
use crate::store::storage;
use rules::{Fault, Game, Pairs};

pub enum Opening<P: Play> {
    /// A link made it, so it replaces the saved game of its kind.
    New(Session<P>),
    /// Nothing has happened in it that needs saving.
    Resumed(Session<P>),
    NoGame,
}

fn key<P: Play>(name: &str) -> String {
    storage::key(P::Game::SLUG, name)
}

fn slot<P: Play>(guest: bool) -> String {
    key::<P>(if guest { "guest" } else { "save" })
}

pub fn stored<P: Play>(guest: bool) -> Result<Option<Session<P>>, Fault> {
    storage::load(&slot::<P>(guest), Session::from_save)
}

/// The stored copy of this session, if play at its table has gone on elsewhere.
pub fn later_copy<P: Play>(session: &Session<P>) -> Option<Session<P>> {
    let stored = stored::<P>(session.guest).ok()??;
    (stored.table == session.table && stored.revision > session.revision).then_some(stored)
}

pub fn remember<P: Play>(session: &Session<P>) -> String {
    let text = session.save();
    address::remember(&text);
    storage::set_for_tab(&key::<P>("tab"), &text);
    text
}

pub fn keep<P: Play>(session: &Session<P>) {
    storage::set(&slot::<P>(session.guest), &remember(session));
}

/// Keeps a change that is no move, without taking the saved game's place from another table.
pub fn keep_quietly<P: Play>(session: &Session<P>) {
    let text = remember(session);
    let slot = slot::<P>(session.guest);
    let saved = storage::get(&slot).and_then(|text| Session::<P>::from_save(&text).ok());
    if saved.is_some_and(|saved| saved.table == session.table && saved.revision <= session.revision)
    {
        storage::set(&slot, &text);
    }
}

pub fn open<P: Play>() -> Result<Opening<P>, Fault> {
    let link = Pairs::parse(&address::fragment())?;
    let resume = link.get("resume");
    if resume.is_none() && link != Pairs::default() {
        let mut session = Session::from_link(&link)?;
        session.table = browser::fresh_id();
        P::open(&link, &mut session)?;
        // Reading sets aside what cannot be read, before it is replaced.
        let _ = stored::<P>(session.guest);
        return Ok(Opening::New(session));
    }
    let carried = match resume {
        Some("tab") => storage::get_for_tab(&key::<P>("tab")),
        Some(_) => None,
        None => address::remembered(),
    };
    if let Some(session) = carried.and_then(|text| Session::from_save(&text).ok()) {
        return Ok(Opening::Resumed(later_copy(&session).unwrap_or(session)));
    }
    Ok(match stored::<P>(resume == Some("guest")) {
        Ok(Some(session)) if P::is_unfinished(&session) => Opening::Resumed(session),
        Ok(_) if !P::STARTS_AT_ONCE => Opening::NoGame,
        _ => Opening::Resumed(Session { table: browser::fresh_id(), ..Session::default() }),
    })
}
