//! Pig's table.

mod flow;
mod form;
mod scores;
mod status;
mod view;

pub use flow::PigPlay;
pub use form::form;

use flow::is_among_people;
use kit::browser::sound;
use kit::table::{GameResult, Mood};
use kit::{Island, count, word};
use play::Session;
use play::name::isolated;
use play::store::ledger::Ledger;
use rules::pig::{Event, GOAL, Pig};
use rules::{Outcome, Side};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<PigPlay>()
}

impl Island for PigPlay {
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("H", "hold"), ("S", "hurry"), ("I", "coach")];

    fn view() -> View {
        view::PigTable()
    }

    fn status(session: &Session<Self>, game: &Pig) -> String {
        status::status(session, game)
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let [more, fewer] = scores::lead(session.game());
        let margin = count("result-margin", more.saturating_sub(fewer), &[]);
        if session.friend().is_some() {
            return GameResult::between_seats(session, margin);
        }
        let winner = session.game().player();
        let named = GameResult::winner(&isolated(&scores::name(session, winner)));
        let (headline, mood) = match winner {
            _ if is_among_people(session) => (named, Mood::Win),
            0 => (word("result-you"), Mood::Win),
            _ => (named, Mood::Loss),
        };
        GameResult { headline, detail: margin, mood }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        let opponent = session.friend().or((!is_among_people(session)).then_some(Side::Two));
        match (session.outcome(), session.record.events().last()) {
            (Some(outcome), _) if Some(outcome) == opponent.map(Outcome::Won) => sound::LOSS,
            (Some(_), _) => sound::WIN,
            (_, Some(Event::Roll(1))) => sound::SETBACK,
            (_, Some(Event::Hold)) => sound::CHIPS,
            _ => sound::RATTLE,
        }
    }

    fn number(game: &Pig, side: Side) -> String {
        (1 + if game.scores().len() > 2 { game.player() } else { side.index() }).to_string()
    }

    fn terms(session: &Session<Self>) -> Vec<String> {
        let goal = session.game().goal();
        Vec::from_iter((goal != GOAL).then(|| count("terms-goal", goal, &[])))
    }

    fn turn(session: &Session<Self>, game: &Pig) -> Option<Side> {
        flow::turn(session, game)
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use flow::{OPPONENT, PACES, PERSON};
    use kit::field::{Control, Field};
    use play::{FRIEND, Play, SEATS};
    use rules::pig::{GOALS, PLAYERS};
    let computers = ["hold20", "perfect"];
    let private = |id| Field::new(id, Control::Own { extra: false }).only_if(OPPONENT, &computers);
    let name = |id| Field::new(id, Control::Name);
    let seat = |(place, id)| name(id).only_if(PLAYERS.0, &PLAYERS.1[place..]);
    let fields = [
        vec![Field::choice(OPPONENT, &[&computers[..], &[PERSON, FRIEND]].concat())],
        ["name", "email", "stake"].map(private).into(),
        vec![Field::choice(PLAYERS.0, &PLAYERS.1).only_if(OPPONENT, &[PERSON])],
        SEATS.map(|id| name(id).only_if(OPPONENT, &[PERSON, FRIEND])).into(),
        (1..).zip(PigPlay::MORE_SEATS.iter().copied()).map(seat).collect(),
        vec![Field::choice(PACES.0, PACES.1).only_if(OPPONENT, &computers).folded()],
        vec![Field::choice(GOALS.0, &GOALS.1).folded()],
    ];
    kit::listing::Listing {
        fields: fields.concat(),
        details: &["email", "stake", "privacy"],
        sprite: include_str!("../players.svg").to_owned(),
        pictures: (1..=6).map(view::picture).collect(),
        faces: &["1", "2", "3", "4", "5", "6"],
        form,
        ..kit::listing::Listing::new::<PigPlay>(
            table,
            "#a83a52",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
