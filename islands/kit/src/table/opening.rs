//! Where a session is kept, and which one a page opens.
//!
//! A session is written to three places: `localStorage`, to continue another day; the history entry,
//! for reload and Back; and the tab's own storage, to follow a change of language.

use super::{Play, SEATS, Session};
use crate::browser::{self, address};
use crate::store::storage;
use rules::{Fault, Game, Pairs, Settings};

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
/// Changes that are no moves leave the revision alone, so a page that is `returning` takes an equal one too.
pub(crate) fn later_copy<P: Play>(session: &Session<P>, returning: bool) -> Option<Session<P>> {
    let stored = stored::<P>(session.guest).ok()??;
    let amended =
        returning && stored.revision == session.revision && stored.save() != session.save();
    (stored.table == session.table && (stored.revision > session.revision || amended))
        .then_some(stored)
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
pub(crate) fn keep_quietly<P: Play>(session: &Session<P>) {
    let text = remember(session);
    let slot = slot::<P>(session.guest);
    let saved = storage::get(&slot).and_then(|text| Session::<P>::from_save(&text).ok());
    if saved.is_some_and(|saved| saved.table == session.table && saved.revision <= session.revision)
    {
        storage::set(&slot, &text);
    }
}

/// A fragment of nothing but unknown keys is no reason to give up a game in progress.
fn asks_for_game<P: Play>(link: &Pairs, session: &Session<P>) -> bool {
    let mut settings = Pairs::default();
    session.record.settings().write(&mut settings);
    let keys = settings.iter().map(|pair| pair.0).chain(P::OPTIONS.iter().map(|option| option.0));
    let mut keys = keys.chain(["new", SEATS[0], SEATS[1]]);
    session.guest || session.notes != Pairs::default() || keys.any(|key| link.get(key).is_some())
}

pub fn open<P: Play>() -> Result<Opening<P>, Fault> {
    let link = Pairs::parse(&address::fragment())?;
    let resume = link.get("resume");
    if resume.is_none() && link != Pairs::default() {
        let mut session = Session::from_link(&link)?;
        session.table = browser::fresh_id();
        P::open(&link, &mut session)?;
        // Reading sets aside what cannot be read, before it is replaced.
        let saved = stored::<P>(session.guest).ok().flatten().filter(P::is_unfinished);
        if let Some(saved) = saved.filter(|_| !asks_for_game(&link, &session)) {
            return Ok(Opening::Resumed(saved));
        }
        return Ok(Opening::New(session));
    }
    let carried = match resume {
        Some("tab") => storage::get_for_tab(&key::<P>("tab")),
        Some(_) => None,
        None => address::remembered(),
    };
    if let Some(session) = carried.and_then(|text| Session::from_save(&text).ok()) {
        return Ok(Opening::Resumed(later_copy(&session, true).unwrap_or(session)));
    }
    Ok(match stored::<P>(resume == Some("guest")) {
        Ok(Some(session)) if P::is_unfinished(&session) => Opening::Resumed(session),
        Ok(_) if !P::STARTS_AT_ONCE => Opening::NoGame,
        _ => Opening::Resumed(Session { table: browser::fresh_id(), ..Session::default() }),
    })
}
