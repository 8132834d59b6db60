//! The ladder, the pot, the two buttons and the high score.

use crate::flow::{BEST, DicePlay};
use crate::scene::{Commentary, Die, Scenes};
use kit::browser::intl;
use kit::table::{Bar, CoachButton, Ending, GameArea, coach_switch, shortcut};
use kit::{Action, Button, Text, Word, count, flag, say, use_table, word};
use play::Match;
use play::store::ledger::Kind;
use rules::dice_a_roo::{DIES_ONE_IN, Event, Level};
use sycamore::prelude::*;

#[component]
pub fn DiceTable() -> View {
    let (table, coach) = (use_table::<DicePlay>(), coach_switch("dice-a-roo-coach"));
    let scenes = Scenes::follow(table);
    let level =
        create_selector(move || (coach.is_on() && table.can_play()).then(|| table.game().level()));
    view! {
        GameArea::<DicePlay>(data-pot=table.game().pot().to_string(), data-level=table.game().level().name()) {
            Bar::<DicePlay> { CoachButton::<DicePlay>(switch=coach) }
            div(class="felt") { Ladder {} Die(scenes=scenes) Pot {} }
            div(class="desk") {
                Commentary(scenes=scenes)
                Choices {}
                HighScore {}
                Ending::<DicePlay> {
                    p(id="advice", aria-live="polite") { Text(of=move || level.get().map(odds).unwrap_or_default()) }
                }
            }
        }
    }
}

fn odds(level: Level) -> String {
    let share = |(times, out_of): (u32, u32)| {
        intl::decimal(f64::from(times) / f64::from(out_of), "percent", "1")
    };
    let [face, up, die, jackpot] =
        [(1, 5), (1, level.succeeds_one_in()), (1, DIES_ONE_IN), level.jackpot_odds()].map(share);
    let key = if level.above().is_some() { "odds" } else { "odds-silver" };
    say(key, &[("face", &face), ("up", &up), ("die", &die), ("jackpot", &jackpot)])
}

/// The pot or, once the game has ended well, what came of it.
#[component]
fn Pot() -> View {
    let table = use_table::<DicePlay>();
    let label = move || word(if table.game().banked().is_some() { "banked" } else { "pot" });
    let points = move || intl::number(table.game().banked().unwrap_or(table.game().pot()));
    view! { p(class="pot") { span { Text(of=label) } span(class="points") { Text(of=points) } } }
}

#[component]
fn Ladder() -> View {
    let table = use_table::<DicePlay>();
    let rung = |level: Level| {
        let (name, points) = (level.name(), level.points());
        let points = format!("{}–{}", points.start(), points.end());
        view! {
            li(data-rung=name, aria-current=(table.game().level() == level).then_some("step")) {
                span { Word(key=name) }
                small { (points) }
            }
        }
    };
    let (rungs, label) = (Vec::from(Level::ALL.map(rung)), word("levels"));
    view! { ol(id="ladder", aria-label=label) { (rungs) } }
}

#[component]
fn Choices() -> View {
    let table = use_table::<DicePlay>();
    // After the end, a roll begins the next game, in one step so that the die fades once.
    let roll = move || match table.is_over() {
        true => table.change(&Match::again_by_chance),
        false => table.change(&Match::play_chance),
    };
    let roll = Action::new(move || table.is_ready(), roll).repeating();
    let quit = Action::new(move || table.can_play(), move || _ = table.play(Event::Quit));
    view! {
        div(class="choices") {
            Button(id="roll", class="button primary big", action=shortcut("r", roll), node=table.home, label="roll")
            Button(id="quit", class="button big", action=shortcut("q", quit)) {
                Text(of=move || count("quit", table.game().pot(), &[]))
            }
        }
    }
}

#[component]
fn HighScore() -> View {
    let table = use_table::<DicePlay>();
    let best = create_selector(move || {
        table.records().get(Kind::High, BEST).map(|best| (best.number, best.when))
    });
    let line = move || match best.get() {
        Some((score, when)) => {
            say("high-score", &[("score", &intl::number(score)), ("when", &intl::moment(when))])
        }
        None => word("no-high-score"),
    };
    let just_set = move || {
        let (session, score) = (table.session(), best.get().map(|best| best.0));
        table.is_over() && !session.guest && score.is_some() && score == session.game().banked()
    };
    view! { div(id="highscore", data-won=flag(just_set())) { p { Text(of=line) } } }
}
