//! Which game a page opens: a link's, the one that it remembers, or the one played last.

use super::keeping::{Cause, KEPT};
use super::{Match, Stage};
use crate::device::fresh_id;
use crate::link;
use crate::session::{Play, Session, Sides};
use crate::store::value::digest;
use crate::store::{FRIEND, Friendship, MINUTES, SEATS, Saved, Standing};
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
    /// Someone else has accepted the player's invitation too, and this is their game.
    Second,
    /// The link is meant for the seat that was the friend's here, which is now the player's.
    Reseated,
    /// It names a game that is no longer stored.
    Gone,
}

impl<P: Play> Match<P> {
    /// Opens the game that a page's fragment names, or with none, the one to resume.
    pub fn open(&mut self, fragment: &str) {
        self.cancel_question();
        self.count_others();
        (self.arrival, self.linked, self.kept) = (Arrival::Plain, None, false);
        match link::read(fragment).and_then(|link| Ok((self.find(&link)?, link))) {
            Ok((Some(session), link)) => {
                self.begin(session);
                if P::WITH_FRIENDS && link.get("moves").is_some() && !self.is_playing_back() {
                    self.play_back_last_turn();
                }
            }
            Ok((None, _)) => self.stage = Stage::NoGame,
            Err(error) => self.stage = Stage::BadLink(error),
        }
    }

    pub(super) fn begin(&mut self, session: Session<P>) {
        // Chance is drawn after merging, as a stored copy may have drawn it already.
        let mut session = self.keep(session, Cause::Opening);
        if self.draw_at_once(&mut session) || P::WITH_FRIENDS && self.join(&mut session) {
            session = self.keep(session, Cause::Itself);
        }
        self.stage = Stage::Ready;
        self.read_records();
        self.show(session, 0, 0);
        if P::WITH_FRIENDS {
            self.take_noted_reply();
        }
        if P::SIDES == Sides::Seated {
            self.check_clock();
        }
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
            (session.friendship, session.clocks) = (Friendship::default(), None);
            (session.id, session.guest, session.played) = (fresh_id(self.store.device()), true, 0);
            (self.arrival, self.kept) = (Arrival::Plain, false);
            self.begin(session);
        }
    }

    fn find(&mut self, link: &Pairs) -> Result<Option<Session<P>>, ReadError> {
        let resume = link.get("resume");
        let blank = match resume {
            None if *link != Pairs::default() => {
                let mut session = Session::from_link(link, self.store.device())?;
                P::open(link, &mut session, &self.store)?;
                if !session.id.is_empty() {
                    return Ok(Some(self.place(session)));
                }
                if asks_for_game(link, &session) {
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
        let branches = self.store.branches(game, session.origin());
        let known = branches.iter().find(|saved| saved.friendship.agrees(&session.friendship));
        let is_reseated =
            P::WITH_FRIENDS && known.is_some_and(|known| self.seat_player(&mut session, known));
        let copy = session.saved();
        let merge = self.store.merge_with_stored(game, &copy, true);
        let moved = |from: &Saved| !from.is_at(&merge.merged);
        let brings_news = match &merge.found {
            Some(found) => moved(found),
            None => session.friend().is_some(),
        };
        if brings_news {
            session.played = now;
        }
        let is_new_to = |seat| session.friendship.pair.is_empty() || !session.has_moved(seat);
        if is_reseated {
            self.arrival = Arrival::Reseated;
        } else if merge.found.is_none() && !branches.is_empty() {
            self.arrival = if known.is_some() { Arrival::Parted } else { Arrival::Second };
        } else if known.is_none()
            && session.outcome().is_none()
            && session.sent > 0
            && session.seat().is_some_and(is_new_to)
        {
            self.arrival = Arrival::Invited;
        } else if moved(&copy) && P::has_gone_on(&session, &merge.merged) {
            (self.arrival, self.linked) = (Arrival::Older, Some(session.clone()));
        }
        session
    }

    /// The player keeps their seat and their name, also in a link that they sent themselves. But if a link from their
    /// seat brings new moves, it was never theirs: they opened their own link on this device. Says whether that is so.
    fn seat_player(&self, linked: &mut Session<P>, known: &Saved) -> bool {
        let Some((known, friend)) = self.load(known).zip(known.friend) else { return false };
        let reach = |session: &Session<P>| (session.friendship.takebacks, session.progress());
        if linked.friend() == Some(friend.other())
            && linked.sent > 0
            && reach(linked) > reach(&known)
        {
            return self
                .store
                .amend(P::Game::SLUG, &known.id, &|saved| saved.friend = Some(friend.other()));
        }
        if linked.friend().is_none() {
            linked.sent = linked.progress() + 1;
        }
        linked.options.set(FRIEND, friend.digit());
        linked.guest = false;
        let seat = friend.other().index();
        linked.names[seat] = known.names[seat].clone().or(linked.names[seat].take());
        false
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
    let mut keys = keys.chain(optional).chain(["new", MINUTES, SEATS[0], SEATS[1]]);
    session.notes != Pairs::default()
        || session.progress() > 0
        || keys.any(|key| link.get(key).is_some())
}
