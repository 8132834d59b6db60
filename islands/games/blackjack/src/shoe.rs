//! The six-deck table: one game that never ends. Each shoe is a chapter of it, and its notes carry the visit along.

use play::store::Store;
use play::{Match, Play, Session};
use rules::blackjack::{Blackjack, Choice, Event, Rules, Shoe, Soft17};
use rules::{Game, Pairs, Record};
use strategy::visit::Visit;
use strategy::{Situation, Terms, progress};

/// The note that says that the player has left the table, and has the visit's sums before them.
const LEFT: &str = "left";

pub fn visit<P: Play<Game = Blackjack>>(session: &Session<P>) -> Visit {
    Visit::read(&session.notes).with(&session.record)
}

pub fn has_left<P: Play<Game = Blackjack>>(session: &Session<P>) -> bool {
    session.notes.get(LEFT).is_some()
}

pub fn leave<P: Play<Game = Blackjack>>(session: &mut Session<P>) {
    session.notes.set(LEFT, "1");
}

/// Begins the next shoe with the bankroll as it stands, after any `change`.
fn shuffle<P: Play<Game = Blackjack>>(session: &mut Session<P>, change: &dyn Fn(&mut Shoe)) {
    if let Some(shoe) = session.game().rules().shoe() {
        let mut next = Shoe { bankroll: session.game().bankroll(), ..shoe };
        change(&mut next);
        visit(session).write(&mut session.notes);
        session.begin_chapter(Rules::Shoe(next));
    }
}

fn begin_visit<P: Play<Game = Blackjack>>(session: &mut Session<P>, change: &dyn Fn(&mut Shoe)) {
    shuffle(session, change);
    Visit::default().write(&mut session.notes);
    session.notes.remove(LEFT);
}

pub fn sit_down<P: Play<Game = Blackjack>>(session: &mut Session<P>) {
    begin_visit(session, &|_| ());
}

pub fn take_fresh_bankroll<P: Play<Game = Blackjack>>(session: &mut Session<P>) {
    begin_visit(session, &|shoe| shoe.bankroll = Shoe::FRESH_BANKROLL);
}

/// Another rule is another table, so it has a new shoe. A round in play is finished as it was dealt.
pub fn set_soft_17<P: Play<Game = Blackjack>>(session: &mut Session<P>, rule: Soft17) {
    if Terms::of(session.game()).soft17 != rule && !session.game().is_in_round() {
        shuffle(session, &|shoe| shoe.soft17 = rule);
    }
}

/// A link that only names the table leads back to the player's own bankroll.
pub fn open<P: Play<Game = Blackjack>>(link: &Pairs, session: &mut Session<P>, store: &Store) {
    let Some(asked) = session.game().rules().shoe().filter(|_| session.id.is_empty()) else {
        return;
    };
    let own = store.unfinished(Blackjack::SLUG).into_iter().filter(|saved| !saved.guest);
    let mut own = own.filter_map(|saved| Session::<P>::from_saved(&saved, store.device()).ok());
    let Some(stored) = own.find(|stored| stored.game().rules().shoe().is_some()) else {
        session.record = Record::new(Rules::Shoe(Shoe::fresh(asked.soft17)));
        return;
    };
    *session = stored;
    if has_left(session) {
        sit_down(session);
    }
    if link.get(Soft17::KEY).is_some() {
        set_soft_17(session, asked.soft17);
    }
}

/// Opens a round at any table, after a shuffle if the cut card has come out.
pub fn deal<P: Play<Game = Blackjack>>(table: &mut Match<P>, bet: u32) -> bool {
    table.play_with(Event::Bet(bet), &|session| {
        if session.game().is_spent() {
            shuffle(session, &|_| ());
        }
    })
}

/// Makes a choice at any table. At this one, a miss becomes a weak spot in the trainer. A right play mends one,
/// unless the player `is_coached`.
pub fn choose<P: Play<Game = Blackjack>>(
    table: &mut Match<P>,
    choice: Choice,
    is_coached: bool,
) -> bool {
    let (game, is_guest) = (table.session().game(), table.session().guest);
    let faced = game.rules().shoe().and_then(|_| Situation::of(game, Terms::of(game)));
    let is_made = table.play(choice.event());
    if let Some(faced) = faced.filter(|_| is_made && !is_guest)
        && !(is_coached && choice == faced.gains.best())
    {
        progress::note_play(table.store(), faced, choice);
    }
    is_made
}
