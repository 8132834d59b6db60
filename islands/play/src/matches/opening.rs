//! Where a session is kept, and which one a page opens.
//!
//! A session is written to storage, to continue another day, and to the host's memory, for reload, Back
//! and a change of language.

use super::{FOLLOWER_MS, Match, Stage};
use crate::device::fresh_id;
use crate::session::{Play, SEATS, Session};
use crate::text::slot;
use rules::{Pairs, ReadError, Settings};

enum Opening<P: Play> {
    /// A link made it, so it replaces the saved game of its kind.
    New(Session<P>),
    /// Nothing has happened in it that needs saving.
    Resumed(Session<P>),
    NoGame,
}

impl<P: Play> Match<P> {
    /// Opens the game that a page's fragment names, or with none, the one to resume.
    pub fn open(&mut self, fragment: &str) {
        self.hush();
        let (mut session, new) = match self.find(fragment) {
            Ok(Opening::New(session)) => (session, true),
            Ok(Opening::Resumed(session)) => (session, false),
            Ok(Opening::NoGame) => return self.stage = Stage::NoGame,
            Err(error) => return self.stage = Stage::BadLink(error),
        };
        if self.draw_at_once(&mut session) || new {
            self.keep(&session);
        } else {
            self.remember(&session);
        }
        self.stage = Stage::Ready;
        self.read_records();
        self.show(session, 0, 0);
    }

    /// Follows what another tab has stored, or what was stored before the player's `returning` here.
    pub fn catch_up(&mut self, returning: bool) {
        self.read_records();
        if let Some(later) = self.later_copy(&self.session, returning).filter(|_| self.is_ready()) {
            self.remember(&later);
            self.show(later, 0, if returning { 0 } else { FOLLOWER_MS });
        }
    }

    /// The stored copy of this session, if play in its series has gone on elsewhere.
    /// Changes that are no moves leave the revision alone, so a page that is `returning` takes an equal one too.
    fn later_copy(&self, session: &Session<P>, returning: bool) -> Option<Session<P>> {
        let stored = Session::<P>::stored(&self.store, session.guest).ok()??;
        let amended =
            returning && stored.revision == session.revision && stored.save() != session.save();
        (stored.series_id == session.series_id && (stored.revision > session.revision || amended))
            .then_some(stored)
    }

    fn remember(&self, session: &Session<P>) -> String {
        let text = session.save();
        self.host.remember(&text);
        text
    }

    pub(super) fn keep(&self, session: &Session<P>) {
        self.store.set(&slot::<P>(session.guest), &self.remember(session));
    }

    /// Keeps a change that is no move, without taking the saved game's place from another series.
    pub(super) fn keep_quietly(&self, session: &Session<P>) {
        let (text, slot) = (self.remember(session), slot::<P>(session.guest));
        let saved = self.store.get(&slot).and_then(|text| self.read_save(&text));
        if saved.is_some_and(|saved| {
            saved.series_id == session.series_id && saved.revision <= session.revision
        }) {
            self.store.set(&slot, &text);
        }
    }

    fn read_save(&self, text: &str) -> Option<Session<P>> {
        Session::from_save(text, self.store.device()).ok()
    }

    fn find(&self, fragment: &str) -> Result<Opening<P>, ReadError> {
        let (link, device) = (Pairs::parse(fragment)?, self.store.device());
        let resume = link.get("resume");
        if resume.is_none() && link != Pairs::default() {
            let mut session = Session::from_link(&link, device)?;
            session.series_id = fresh_id(device);
            P::open(&link, &mut session, &self.store)?;
            // Reading sets aside what cannot be read, before it is replaced.
            let saved = Session::stored(&self.store, session.guest).ok().flatten();
            let saved = saved.filter(P::is_unfinished).filter(|_| !asks_for_game(&link, &session));
            return Ok(saved.map_or(Opening::New(session), Opening::Resumed));
        }
        let carried = match resume {
            Some("tab") => self.host.remembered(true),
            Some(_) => None,
            None => self.host.remembered(false),
        };
        if let Some(session) = carried.and_then(|text| self.read_save(&text)) {
            return Ok(Opening::Resumed(self.later_copy(&session, true).unwrap_or(session)));
        }
        Ok(match Session::stored(&self.store, resume == Some("guest")) {
            Ok(Some(session)) if P::is_unfinished(&session) => Opening::Resumed(session),
            Ok(_) if !P::STARTS_AT_ONCE => Opening::NoGame,
            _ => Opening::Resumed(Session { series_id: fresh_id(device), ..Session::default() }),
        })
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
