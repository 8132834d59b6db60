//! Which game a page opens: a link's, the one that it remembers, or the one played last.

use super::keeping::{Cause, KEPT};
use super::{Match, Stage};
use crate::device::fresh_id;
use crate::link;
use crate::session::{Play, Session};
use crate::store::value::digest;
use crate::store::{FRIEND, SEATS, Saved, Standing};
use rules::{Game, Pairs, ReadError, Settings};

/// What there is to say of the link that opened a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Plain,
    /// A friend invites the player to a new game.
    Invited,
    /// The game has gone on since the link, and is shown as it stands.
    Older,
    /// The link's moves differ from those stored here, and both games are kept.
    Parted,
    /// It names a game that is no longer stored.
    Gone,
}

impl<P: Play> Match<P> {
    /// Opens the game that a page's fragment names, or with none, the one to resume.
    pub fn open(&mut self, fragment: &str) {
        self.cancel_question();
        self.count_others();
        (self.arrival, self.linked, self.kept) = (Arrival::Plain, None, false);
        match self.find(fragment) {
            Ok(Some(session)) => self.begin(session),
            Ok(None) => self.stage = Stage::NoGame,
            Err(error) => self.stage = Stage::BadLink(error),
        }
    }

    fn begin(&mut self, session: Session<P>) {
        // Chance is drawn after merging, as a stored copy may have drawn it already.
        let mut session = self.keep(session, Cause::Opening);
        if self.draw_at_once(&mut session) {
            session = self.keep(session, Cause::Itself);
        }
        self.stage = Stage::Ready;
        self.read_records();
        self.show(session, 0, 0);
    }

    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    pub fn dismiss_arrival(&mut self) {
        self.arrival = Arrival::Plain;
    }

    /// After [`Arrival::Older`], opens the link's own position, as a guest game apart from the stored one.
    pub fn open_as_linked(&mut self) {
        if let Some(mut session) = self.linked.take() {
            session.options.remove(FRIEND);
            (session.id, session.guest, session.played) = (fresh_id(self.store.device()), true, 0);
            (self.arrival, self.kept) = (Arrival::Plain, false);
            self.begin(session);
        }
    }

    fn find(&mut self, fragment: &str) -> Result<Option<Session<P>>, ReadError> {
        let link = link::read(fragment)?;
        let resume = link.get("resume");
        let blank = match resume {
            None if link != Pairs::default() => {
                let mut session = Session::from_link(&link, self.store.device())?;
                P::open(&link, &mut session, &self.store)?;
                if !session.id.is_empty() {
                    return Ok(Some(self.place(session)));
                }
                if asks_for_game(&link, &session) {
                    return Ok(Some(self.fresh(session)));
                }
                true
            }
            _ => false,
        };
        let found = match resume {
            None if blank => self.latest(false),
            None => self.recall(false).or_else(|| self.latest(false)),
            Some("tab") => self.recall(true).or_else(|| self.latest(false)),
            Some("guest") => self.latest(true),
            Some(id) => {
                let stored = self.store.game(P::Game::SLUG, id).ok().flatten();
                let found = stored.and_then(|saved| self.load(&saved));
                if found.is_none() {
                    self.arrival = Arrival::Gone;
                }
                found
            }
        };
        // What there is to tell the player would be lost on the way to the form.
        let stays =
            blank || P::STARTS_AT_ONCE || self.store.is_troubled() || self.arrival == Arrival::Gone;
        Ok(found.or_else(|| stays.then(|| self.fresh(Session::default()))))
    }

    fn fresh(&self, session: Session<P>) -> Session<P> {
        Session { id: fresh_id(self.store.device()), ..session }
    }

    /// The host's copy, unless the player has removed that game since.
    fn recall(&self, whole_tab: bool) -> Option<Session<P>> {
        let text = self.host.remembered(whole_tab)?;
        let saved = Saved::parse(&text).or_else(|_| Saved::from_version_1(&text, 0, 0)).ok()?;
        let removed = saved.settings.get(KEPT).is_some()
            && self.store.game(P::Game::SLUG, &saved.id) == Ok(None);
        Session::from_saved(&saved, self.store.device()).ok().filter(|_| !removed)
    }

    /// The unfinished game that was played last, of the player's own or of the guests.
    fn latest(&self, guest: bool) -> Option<Session<P>> {
        let game = P::Game::SLUG;
        let all = self.store.unmigrated(game).into_iter().chain(self.store.unfinished(game));
        all.filter(|saved| saved.guest == guest).find_map(|saved| {
            let session = self.load(&saved)?;
            let over = session.saved().standing == Standing::Over;
            // Version 1 called a match unfinished until the player had gone on to its score.
            if over && saved.standing != Standing::Over {
                self.store.put(game, &session.saved(), false);
            }
            (!over).then_some(session)
        })
    }

    /// Finds a linked game among the stored ones, and notes what there is to say of it.
    fn place(&mut self, mut session: Session<P>) -> Session<P> {
        let (game, now) = (P::Game::SLUG, self.store.device().now());
        if let Some(earlier) = self.named_alike(&session) {
            session.id = earlier.id;
        }
        let known = self.store.branches(game, session.origin()).into_iter().next();
        // The player keeps their seat and their name, also in the link that they sent themselves.
        if let Some(known) = known.as_ref().and_then(|known| self.load(known))
            && let Some(friend) = known.friend()
        {
            session.options.set(FRIEND, friend.digit());
            session.guest = false;
            let seat = friend.other().index();
            session.names[seat] = known.names[seat].clone().or(session.names[seat].take());
            session.note_sent();
        }
        let copy = session.saved();
        let merge = self.store.merge_with_stored(game, &copy, true);
        let moved = |from: &Saved| {
            (&from.moves, from.resigned) != (&merge.merged.moves, merge.merged.resigned)
        };
        let brings_news = match &merge.found {
            Some(found) => moved(found),
            None => session.friend().is_some(),
        };
        if brings_news {
            session.played = now;
        }
        if merge.found.is_none() && known.is_some() {
            self.arrival = Arrival::Parted;
        } else if known.is_none()
            && session.resigned.is_none()
            && session.seat().is_some_and(|seat| !session.has_moved(seat))
        {
            self.arrival = Arrival::Invited;
        } else if moved(&copy) && P::has_gone_on(&session, &merge.merged) {
            (self.arrival, self.linked) = (Arrival::Older, Some(session.clone()));
        }
        session
    }

    /// Links of version 1 have no id. One between two named people is taken for an earlier link of a guest
    /// game of theirs that has gone on from it.
    fn named_alike(&self, session: &Session<P>) -> Option<Saved> {
        let copy = session.saved();
        let alike = |saved: &Saved| {
            let named = copy.names == saved.names && copy.names.iter().all(|name| !name.is_empty());
            let set_alike = saved.has_settings_of(&copy) && copy.has_settings_of(saved);
            named && saved.guest && set_alike && saved.continues(&copy)
        };
        let idless = session.id == digest(&session.position().text(), 12);
        idless.then(|| self.store.unfinished(P::Game::SLUG).into_iter().find(alike))?
    }
}

/// A fragment of nothing but unknown keys is no reason to leave a game in progress.
fn asks_for_game<P: Play>(link: &Pairs, session: &Session<P>) -> bool {
    let mut settings = Pairs::default();
    session.record.settings().write(&mut settings);
    let keys = settings.iter().map(|pair| pair.0).chain(P::OPTIONS.iter().map(|option| option.0));
    let optional = <P::Game as Game>::Settings::OPTIONAL.iter().copied();
    let mut keys = keys.chain(optional).chain(["new", SEATS[0], SEATS[1]]);
    session.notes != Pairs::default()
        || session.progress() > 0
        || keys.any(|key| link.get(key).is_some())
}
