//! A game by link that a relay delivers.
//!
//! A letter is the whole game, and merges as a link does, so one that is lost, late or repeated does no harm. The page
//! hears its own letters too. It has one to send whenever the latest that it has heard differs from its game.

use super::keeping::Cause;
use super::{Arrival, Match};
use crate::device::fresh_id;
use crate::session::{Play, Session, Sides};
use crate::store::{FRIEND, LONGEST_LETTER, Merged, Offer, REPLY, Saved, Standing, Stop};
use rules::{Game, Next, Pairs};

/// A friend who wrote this lately is taken to be at the table.
const PRESENT_MS: u64 = 120_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Opening,
    /// Since this moment.
    Connected(u64),
    Lost,
}

/// What a page knows of the relay.
#[derive(Default)]
pub(super) struct Line {
    connection: Connection,
    /// The news of the latest letter about the game in hand.
    latest: Option<String>,
    /// When the friend last wrote.
    friend_seen: u64,
    /// The game before a rematch, until its ending has gone.
    unsent: Option<Saved>,
    /// A rematch, or the game of someone else who has accepted the invitation.
    pub(super) other_game: Option<Saved>,
}

impl Line {
    pub(super) fn has_held_for(&self, ms: u64, now: u64) -> bool {
        matches!(self.connection, Connection::Connected(since) if now >= since + ms)
    }

    /// The table is leaving this game for its rematch.
    pub(super) fn see_off<P: Play>(&mut self, session: &Session<P>) {
        self.unsent = session.must_send().then(|| session.saved());
    }
}

impl<P: Play> Match<P> {
    pub fn is_live(&self) -> bool {
        P::WITH_FRIENDS && !self.session.friendship.secret.is_empty() && self.host.has_relay()
    }

    /// What the game's letters are sealed with, if it is live.
    pub fn secret(&self) -> Option<&str> {
        self.is_live().then_some(&self.session.friendship.secret)
    }

    /// Where there is a relay, makes a new invitation a live one, and takes the seat in a live game. Says whether that
    /// changed anything.
    pub(super) fn join(&self, session: &mut Session<P>) -> bool {
        let Some(seat) = session.seat().filter(|_| self.host.has_relay()) else { return false };
        let (is_uninvited, friendship) = (session.is_uninvited(), &mut session.friendship);
        if is_uninvited && friendship.secret.is_empty() {
            friendship.secret = fresh_id(self.store.device()) + &fresh_id(self.store.device());
        }
        let joins = !friendship.secret.is_empty() && !friendship.has_joined(seat);
        if joins {
            friendship.say(seat, Offer::None, 0);
        }
        joins
    }

    /// Whether a move would start the clocks. Between friends both must be there, or one could lose unawares.
    pub(super) fn may_start_clocks(&self) -> bool {
        let (session, now) = (&self.session, self.store.device().now());
        let is_present = !self.is_live() || now < self.line.friend_seen + PRESENT_MS;
        session.friend().is_none_or(|friend| is_present && session.has_moved(friend))
    }

    pub fn connection(&self) -> Connection {
        self.line.connection
    }

    pub fn set_connection(&mut self, connection: Connection) {
        if !matches!(
            [self.line.connection, connection],
            [Connection::Connected(_), Connection::Connected(_)]
        ) {
            self.line.connection = connection;
        }
    }

    /// The relay is about to repeat all that it holds, which may be less than it once did.
    pub fn start_listening(&mut self) {
        self.line.latest = None;
    }

    /// What the relay should be given now.
    pub fn letter(&self) -> Option<String> {
        let session = self.is_live().then(|| self.whole())?;
        if let Some(unsent) =
            self.line.unsent.as_ref().filter(|it| Some(&*it.friendship.secret) == self.secret())
        {
            return Some(unsent.letter());
        }
        let is_mid_turn = P::SIDES != Sides::Seated
            && session.progress() >= session.sent.max(1)
            && !session.must_send();
        let is_known = session.sent > 0 || session.is_in_reach();
        let saved = (is_known && !is_mid_turn).then(|| session.saved())?;
        (self.line.latest != Some(saved.news())).then(|| saved.letter())
    }

    /// Takes a letter that has lain at the relay for `age` milliseconds. One that is not sound is dropped.
    pub fn receive(&mut self, text: &str, age: u64) {
        let device = self.store.device();
        let pairs = Pairs::parse_within(text, LONGEST_LETTER)
            .ok()
            .filter(|_| self.session.friend().is_some());
        let Some(mut letter) = pairs.and_then(|pairs| Session::<P>::from_letter(&pairs, device))
        else {
            return;
        };
        let written = device.now().saturating_sub(age);
        letter.clocks = letter.clocks.map(|clocks| clocks.running_from(written));
        letter.friendship.secret.clone_from(&self.session.friendship.secret);
        let copy = letter.saved();
        if let Some(unsent) = self.line.unsent.take_if(|unsent| unsent.news() == copy.news()) {
            let sent =
                |saved: &mut Saved| (saved.sent, saved.standing) = (copy.sent, Standing::Over);
            self.store.amend(P::Game::SLUG, &unsent.id, &sent);
        } else if self.whole().saved().is_subject_of(&copy) {
            if letter.friend() == self.session.friend() {
                self.line.friend_seen = self.line.friend_seen.max(written);
            }
            self.merge_letter(letter);
        } else {
            self.notice_other_game(&letter);
        }
    }

    fn merge_letter(&mut self, mut letter: Session<P>) {
        let own = self.whole().saved();
        // One from the player's own seat is an echo, or comes from their other device.
        if letter.friend() == own.friend && !is_fair(self.whole(), &letter) {
            return;
        }
        own.friend.inspect(|side| letter.options.set(FRIEND, side.digit()));
        let copy = letter.saved();
        let Some(merged) = own.merge(&copy) else { return };
        self.line.latest = Some(copy.news());
        if merged.news() != own.news()
            && let Ok(mut session) = Session::from_saved(&merged, self.store.device())
        {
            let (has_moved, beat) = (!merged.is_at(&own), self.beat);
            session.played = self.store.device().now();
            let session = self.save(session, Cause::Itself);
            self.follow(session, 0);
            if has_moved && !self.is_playing_back() {
                (self.beat, self.played, self.arrival) =
                    (beat + 1, self.played + 1, Arrival::Plain);
            }
        }
        // A friend whose turn it now is may have had their clock held for this.
        if self.line.latest == Some(self.whole().saved().news()) {
            self.mark_sent();
        }
    }

    /// Keeps the friend's rematch, or the game of a second person who accepts the player's invitation.
    fn notice_other_game(&mut self, letter: &Session<P>) {
        let (own, theirs) = (self.whole(), &letter.friendship);
        let is_swapped = letter.friend() != own.friend();
        // Where each has begun a rematch of their own, the one with the lower id is played.
        let is_unjoined = own.friend().is_some_and(|friend| !own.friendship.has_joined(friend));
        let is_rival =
            is_unjoined && own.round > 0 && letter.round == own.round && letter.id < own.id;
        let is_rematch = theirs.pair == own.friendship.pair
            && (is_rival || letter.id == own.rematch_id(is_swapped));
        let is_second =
            letter.id == own.origin() && !is_swapped && theirs.accepter() == own.friend();
        if !is_rematch && !is_second {
            return;
        }
        let copy = Saved { played: self.store.device().now(), ..letter.saved() };
        let Merged { merged, found } = self.store.merge_with_stored(P::Game::SLUG, &copy, true);
        let is_news = found.is_none_or(|found| !found.is_at(&merged));
        let awaits_player = letter.seat().is_some_and(|seat| !merged.friendship.has_joined(seat));
        if merged.outcome.is_none() && (is_news || awaits_player) {
            self.store.put(P::Game::SLUG, &merged, false);
            self.line.other_game = Some(merged);
        }
    }

    /// A game beside the one in hand that has something new in it.
    pub fn other_game(&self) -> Option<&Saved> {
        let is_beside = |other: &&Saved| {
            other.id != self.session.id && Some(&*other.friendship.secret) == self.secret()
        };
        self.line.other_game.as_ref().filter(is_beside)
    }

    pub fn rematch_waits(&self) -> bool {
        self.other_game().is_some_and(|other| other.friendship.pair == self.session.friendship.pair)
    }

    pub fn dismiss_other_game(&mut self) {
        self.line.other_game = None;
    }

    pub fn open_other_game(&mut self) {
        if let Some(session) = self.line.other_game.take().and_then(|saved| self.load(&saved)) {
            (self.arrival, self.kept) = (Arrival::Plain, false);
            self.begin(session);
        }
    }

    /// Checks and takes in a letter that Your games has fetched.
    pub(super) fn take_noted_reply(&mut self) {
        if let Some(letter) = self.session.notes.get(REPLY).map(str::to_owned) {
            self.note(&|session| session.notes.remove(REPLY));
            // A clock needs the letter's true age, which comes with the relay's own copy.
            if self.session.time_control().is_none() {
                self.receive(&letter, 0);
            }
        }
    }
}

/// A friend may not move or resign for the player.
fn is_fair<P: Play>(own: &Session<P>, letter: &Session<P>) -> bool {
    let (known, told) = (own.record.events(), letter.record.events());
    let shared = known.iter().zip(told).take_while(|(known, told)| known == told).count();
    let is_players = |count| own.seat().map(Next::Turn) == Some(letter.record.after(count).next());
    let resigns_player = letter.stop == own.seat().map(Stop::Resigned) && letter.stop != own.stop;
    !resigns_player && !(shared..told.len()).any(is_players)
}
