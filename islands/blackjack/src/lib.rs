//! Blackjack's table.

mod betting;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod diagram;
#[cfg(not(target_arch = "wasm32"))]
mod faces;
mod felt;
mod status;

use kit::browser::{address, sound};
use kit::page::controls::Action;
use kit::store::ledger::{Kind, Ledger};
use kit::store::pending;
use kit::{El, Play, Session, Table, el, word};
use rules::blackjack::{Blackjack, Event, Phase, Rules};
use rules::{Game, Pairs};
use std::cmp::Ordering;

kit::island!(kit::frame::<Island>);

/// Noted once the player has gone on to the score page.
const LEFT: &str = "left";

pub struct Island;

impl Play for Island {
    type Game = Blackjack;
    const STARTS_AT_ONCE: bool = true;
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("D", "deal"),
        ("H", "hit"),
        ("S", "stand"),
        ("X", "double"),
        ("P", "split"),
        ("C", "cash-out"),
        ("I", "coach"),
    ];

    fn view(table: &'static Table<Self>, game: El) -> El {
        let (bet, deal) = betting::views(table);
        let (coach, advice) =
            table.coach("blackjack-coach", |game| game.active().is_some(), coach::explain);
        let last_row = el("div.choices leaving").child(cash_out(table)).child(table.again_button());
        let desk = el("div.desk")
            .child(el("div.wager").child(bet).child(advice).child(table.replay()))
            .child(el("div.choices plays").child(deal).children(choices(table)))
            .child(last_row);
        game.attr_with("data-rules", || table.game().rules().name().to_owned())
            .child(table.bar(Some(coach)))
            .child(felt::view(table))
            .child(desk)
    }

    fn status(session: &Session<Self>, game: &Blackjack) -> String {
        status::status(session, game)
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        let game = session.game();
        match (game.phase(), status::round_result(game).0) {
            _ if session.record.events().last() == Some(&Event::CashOut) => sound::CHIPS,
            (Phase::Player, _) if game.hands().iter().all(|hand| hand.cards.len() <= 2) => {
                sound::DEAL
            }
            (Phase::Dealing | Phase::Player | Phase::Dealer, _) => sound::CARD,
            (_, Ordering::Greater) => sound::WIN,
            (_, Ordering::Equal) => sound::LEVEL,
            (_, Ordering::Less) => sound::LOSS,
        }
    }

    fn pause(_: &Session<Self>, game: &Blackjack) -> Option<u32> {
        (game.phase() == Phase::Dealer).then_some(750)
    }

    fn is_unfinished(session: &Session<Self>) -> bool {
        session.notes.get(LEFT).is_none()
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        let game = session.game();
        session.best(records, Kind::High, game.rules().name(), game.cash());
        // The score page offers it even if the player starts another match first.
        pending::keep(Blackjack::SLUG, &score(session));
    }
}

fn choices(table: &'static Table<Island>) -> [El; 4] {
    [
        ("button#hit.button big", "hit", "h", Event::Hit),
        ("button#stand.button big", "stand", "s", Event::Stand),
        ("button#double.button big casino", "double", "x", Event::Double),
        ("button#split.button big casino", "split", "p", Event::Split),
    ]
    .map(|(selector, label, key, event)| {
        let action = Action::new(
            move || table.can_play() && table.game().allows(event),
            move || _ = table.play(event),
        );
        let action = if event == Event::Hit { action.repeating() } else { action };
        table.shortcut(key, action).button(selector).word(label)
    })
}

/// What the score page is told.
fn score(session: &Session<Island>) -> Pairs {
    let mut score = Pairs::default();
    score.push("board", Rules::name(session.game().rules()));
    score.push_number("score", session.game().cash());
    if !session.guest {
        score.push("match", &session.id());
    }
    score
}

fn cash_out(table: &'static Table<Island>) -> El {
    let leave = || {
        let note = |session: &mut Session<Island>| session.notes.set(LEFT, "1");
        if !table.play_with(Event::CashOut, &note) {
            table.amend(&note);
        }
        address::go(&["score.html#", &score(&table.session()).text()].concat());
    };
    let usable = || table.is_over() || table.is_ready() && table.game().phase() == Phase::Betting;
    let label =
        || word(if table.session().game().next().is_over() { "to-score" } else { "cash-out" });
    table
        .shortcut("c", Action::new(usable, leave))
        .button("button#cash-out.button")
        .text_with(label)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        sprite: faces::sprite().0,
        fields: vec![kit::field::Field::choice("rules", &Rules::NAMES)],
        scoreboards: &Rules::NAMES,
        welcome: true,
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<Island>(
            "#14603f",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
