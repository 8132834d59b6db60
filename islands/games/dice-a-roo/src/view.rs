//! The ladder, the pot, the two buttons and the high score.

use crate::flow::{BEST, DicePlay};
use crate::scene::{Commentary, Die, Scenes};
use kit::browser::intl;
use kit::controls::{Arriving, shortcut};
use kit::table::{Bar, CoachButton, FirstTime, GameArea, Replay, ResultPanel, coach_switch};
use kit::table::{SoundButton, Tools};
use kit::{Action, Button, Text, Word, count, flag, say, use_table, word};
use play::Match;
use play::store::ledger::EntryKind;
use rules::dice_a_roo::{DIES_ONE_IN, Event, Level};
use sycamore::prelude::*;

#[component]
pub fn DiceTable() -> View {
    let (table, coach) = (use_table::<DicePlay>(), coach_switch("dice-a-roo-coach"));
    let scenes = Scenes::follow(table);
    let level =
        create_selector(move || (coach.is_on() && table.can_play()).then(|| scenes.game().level()));
    let event = move || match scenes.game().last() {
        Some((_, Event::Die)) => Some("death"),
        Some((_, Event::Jackpot)) => Some("jackpot"),
        _ => None,
    };
    view! {
        GameArea::<DicePlay>(data-pot=scenes.game().pot().to_string(), data-level=scenes.game().level().name(), data-loading=flag(scenes.is_waiting())) {
            Bar {}
            div(class="felt", data-event=event) {
                Ladder(scenes=scenes)
                Die(scenes=scenes)
                Pot(scenes=scenes)
                ResultPanel::<DicePlay> {}
            }
            div(class="desk") {
                Commentary(scenes=scenes)
                Choices(scenes=scenes)
                HighScore {}
                div(class="turns aside-row") {
                    FirstTime::<DicePlay> {}
                    p(id="advice", aria-live="polite", data-shown=flag(level.get().is_some())) {
                        Text(of=move || level.get().map(odds).unwrap_or_default())
                    }
                    Arriving(shown=move || table.is_over()) { Replay::<DicePlay> {} }
                }
            }
            Tools::<DicePlay> { CoachButton::<DicePlay>(switch=coach) SoundButton::<DicePlay> {} }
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

/// The pot, or what came of it.
#[component(inline_props)]
fn Pot(scenes: Scenes) -> View {
    let label = move || word(if scenes.game().banked().is_some() { "banked" } else { "pot" });
    let points = move || intl::number(scenes.game().banked().unwrap_or(scenes.game().pot()));
    view! { p(class="pot") { span { Text(of=label) } span(class="points") { Text(of=points) } } }
}

#[component(inline_props)]
fn Ladder(scenes: Scenes) -> View {
    let rung = |level: Level| {
        let (name, points) = (level.name(), level.points());
        let points = format!("{}–{}", points.start(), points.end());
        view! {
            li(data-rung=name, aria-current=(scenes.game().level() == level).then_some("step")) {
                span { Word(key=name) }
                small { (points) }
            }
        }
    };
    let (rungs, label) = (Vec::from(Level::ALL.map(rung)), word("levels"));
    view! {
        div(class="climb") {
            p(class="summit") { span { Word(key="face-jackpot") } span { Word(key="million") } }
            ol(id="ladder", aria-label=label) { (rungs) }
        }
    }
}

#[component(inline_props)]
fn Choices(scenes: Scenes) -> View {
    let table = use_table::<DicePlay>();
    // After the end, a roll begins the next game, in one step so that the die fades once.
    let roll = move || match table.is_over() {
        true => table.change(&Match::again_by_chance),
        false => table.change(&Match::play_chance),
    };
    let roll = shortcut("r", Action::new(move || table.is_ready(), roll).repeating());
    let ended_by_roll =
        move || table.is_over() && table.session().record.events().last() != Some(&Event::Quit);
    let quit = Action::new(
        move || table.can_play() && !scenes.is_waiting(),
        move || _ = table.play(Event::Quit),
    );
    view! {
        div(class="choices") {
            Arriving(shown=ended_by_roll) {
                Button(id="roll", class="button primary big", action=roll, node=table.home, label="roll")
            }
            Button(id="quit", class="button big", action=shortcut("q", quit)) {
                Text(of=move || count("quit", scenes.game().pot(), &[]))
            }
        }
    }
}

#[component]
fn HighScore() -> View {
    let table = use_table::<DicePlay>();
    let best = create_selector(move || {
        table.records().get(EntryKind::High, BEST).map(|best| (best.number, best.when))
    });
    let line = move || match best.get() {
        Some((score, when)) => {
            say("high-score", &[("score", &intl::number(score)), ("when", &intl::moment(when))])
        }
        None => word("no-high-score"),
    };
    let just_set = move || {
        // A tie leaves the earlier score standing.
        let session = table.session();
        let is_this_games =
            |(score, when)| Some(score) == session.game().banked() && when >= session.played;
        table.is_over() && !session.guest && best.get().is_some_and(is_this_games)
    };
    view! { div(id="highscore", data-won=flag(just_set())) { p { Text(of=line) } } }
}
