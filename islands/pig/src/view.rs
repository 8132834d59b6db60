//! The two scores, the die and the two buttons.

use crate::flow::{PigPlay, turn};
use kit::browser::intl;
use kit::controls::served_only;
use kit::island::Place;
use kit::table::{Advice, Bar, Coach, CoachButton, Ending, GameArea, Status};
use kit::table::{coach_switch, shortcut};
use kit::words::side_name;
use kit::{Action, Button, Text, Word, flag, say, use_table, word};
use play::Match;
use rules::Side;
use rules::pig::{self, Event, GOAL};
use sycamore::prelude::*;

pub fn picture(face: u32) -> String {
    format!("pig-{face}.svg")
}

#[component]
pub fn PigTable() -> View {
    let (table, coach) = (use_table::<PigPlay>(), coach_switch("pig-coach"));
    view! {
        GameArea::<PigPlay> {
            Bar::<PigPlay> { CoachButton::<PigPlay>(switch=coach) }
            div(class="felt") {
                div(class="scores") { Score(side=Side::One) Score(side=Side::Two) }
                div(class="throw") {
                    Die {}
                    p(class="total") {
                        span { Word(key="turn-total") }
                        span(id="turn-total") { Text(of=move || table.game().turn_total().to_string()) }
                    }
                }
            }
            div(class="desk") {
                Status::<PigPlay> {}
                Choices {}
                Ending::<PigPlay> { Coach::<PigPlay>(switch=coach, applies=|_| true, explain=explain) }
            }
        }
    }
}

fn explain(advice: pig::Advice) -> Advice {
    let best = if advice.hold { "hold" } else { "roll" };
    let chance = intl::decimal(advice.chance, "percent", "1");
    Advice { best, words: say("advice", &[("best", &word(best)), ("chance", &chance)]) }
}

#[component(inline_props)]
fn Score(side: Side) -> View {
    let table = use_table::<PigPlay>();
    let score = move || table.game().score(side);
    let on_turn = move || turn(&table.session(), &table.game()) == Some(side);
    let at_stake = move || if on_turn() { table.game().turn_total() } else { 0 };
    let (name, label, goal) = (side_name(side), side_name(side), GOAL.to_string());
    let [score_id, bar_id] = ["score-", "bar-"].map(|id| [id, side.digit()].concat());
    let tag = ["your-turn-tag", "computer-turn-tag"][side.index()];
    view! {
        div(class="score", data-active=flag(on_turn()), data-won=flag(score() >= GOAL)) {
            span(class="player") { (name) }
            span(class="turn") { Word(key=tag) }
            span(id=score_id, class="points") { Text(of=move || score().to_string()) }
            div(
                id=bar_id,
                class="meter",
                role="progressbar",
                aria-label=label,
                aria-valuemin="0",
                aria-valuemax=goal,
                aria-valuenow=score().min(GOAL).to_string(),
                style=format!("--banked:{};--hoped:{}", score().min(GOAL), score() + at_stake()),
            )
        }
    }
}

#[component]
fn Die() -> View {
    let (table, root) = (use_table::<PigPlay>(), use_context::<Place>().root);
    let face = create_selector(move || table.game().face());
    let alt = move || match face.get() {
        Some(face) => say("die", &[("face", &face.to_string())]),
        None => word("no-roll"),
    };
    view! {
        div(class="die") {
            img(
                id="die",
                data-face=face.get().map(|face| face.to_string()),
                data-throw=(table.game().rolls() % 2).to_string(),
                src=format!("{root}dice/{}", picture(face.get().unwrap_or(5))),
                alt=alt,
            )
            Preloads {}
        }
    }
}

#[component]
fn Preloads() -> View {
    served_only(|| {
        let root = use_context::<Place>().root;
        let addresses = (1..=6).map(|face| format!("{root}dice/{}", picture(face)));
        let pictures: Vec<View> = addresses.map(|src| view! { img(alt="", src=src) }).collect();
        view! { div(hidden=true) { (pictures) } }
    })
}

#[component]
fn Choices() -> View {
    let table = use_table::<PigPlay>();
    let roll = Action::new(move || table.can_play(), move || table.change(&Match::play_chance));
    let hold = Action::new(move || table.can_play(), move || _ = table.play(Event::Hold));
    view! {
        div(class="choices") {
            Button(id="roll", class="button primary big", action=shortcut("r", roll.repeating()), node=table.home, label="roll")
            Button(id="hold", class="button big", action=shortcut("h", hold), label="hold")
        }
    }
}
