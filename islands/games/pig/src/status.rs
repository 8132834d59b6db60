//! What just happened, and whose turn it is or how the game ended.

use crate::flow::{PigPlay, is_among_people, is_lingering};
use crate::scores::{is_you, lead, name};
use kit::table::stopped;
use kit::words::sentences;
use kit::{count, say, word};
use play::Session;
use play::name::isolated;
use rules::Game;
use rules::pig::{Event, Last, Pig};

pub fn status(session: &Session<PigPlay>, game: &Pig) -> String {
    if let Some(stop) = session.stop.filter(|_| game == session.game()) {
        return stopped(session, stop);
    }
    let happened = game.last().map(|last| happened(session, game, last));
    sentences(&[happened.unwrap_or_default(), standing(session, game)])
}

/// The strings about a player begin with this, as the verbs differ.
fn voice(session: &Session<PigPlay>, player: usize) -> &'static str {
    match () {
        () if is_you(session, player) => "you-",
        () if is_among_people(session) => "person-",
        () => "computer-",
    }
}

fn happened(session: &Session<PigPlay>, game: &Pig, Last { player, event, total }: Last) -> String {
    let key = |what| [voice(session, player), what].concat();
    let (name, face) = (isolated(&name(session, player)), game.face().unwrap_or(0).to_string());
    let values = [("name", &*name), ("face", &face)];
    match event {
        Event::Roll(1) if total == 0 => say(&key("pigged-at-once"), &values),
        Event::Roll(1) => count(&key("pigged"), total, &values),
        Event::Roll(_) if game.next().is_over() => say(&key("rolled-last"), &values),
        Event::Roll(_) => count(&key("rolled"), total, &values),
        Event::Hold => count(&key("held"), total, &values),
    }
}

fn standing(session: &Session<PigPlay>, game: &Pig) -> String {
    let (voice, name) = (voice(session, game.player()), isolated(&name(session, game.player())));
    let [more, fewer] = lead(game).map(|points| points.to_string());
    let won = |key, winner, loser| say(key, &[("name", &name), (winner, &more), (loser, &fewer)]);
    match (voice, game.next().is_over()) {
        _ if is_lingering(session, game) || game.turn_total() > 0 => String::new(),
        ("you-", true) => won("you-won", "yours", "theirs"),
        ("person-", true) => won("person-won", "more", "fewer"),
        (_, true) => won("computer-won", "theirs", "yours"),
        _ if session.is_uninvited() && !session.must_send() => word("then-invite"),
        ("you-", _) => word("your-turn"),
        _ if session.must_send() && !session.is_in_reach() => say("send-now", &[("name", &name)]),
        _ => say(&[voice, "turn"].concat(), &[("name", &name)]),
    }
}
