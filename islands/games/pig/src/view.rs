//! The felt with its dice, and the buttons.

use crate::flow::{PigPlay, hurry, is_among_people};
use crate::scores::Scores;
use kit::browser::intl;
use kit::controls::{Arriving, served_only, shortcut};
use kit::island::Whereabouts;
use kit::table::{Advice, Bar, Coach, CoachButton, FirstTime, GameArea, Status};
use kit::table::{NameButton, Replay, ResultPanel, SendButton, Waiting, coach_switch};
use kit::table::{SoundButton, Tools};
use kit::{Action, Button, Region, Text, Word, flag, say, use_table, word};
use play::Match;
use rules::pig::{self, Event};
use sycamore::prelude::*;

pub fn picture(face: u32) -> String {
    format!("pig-{face}.svg")
}

#[component]
pub fn PigTable() -> View {
    let (table, coach) = (use_table::<PigPlay>(), coach_switch("pig-coach"));
    let turn_here = move || {
        let session = table.session();
        let is_shared = is_among_people(&session) && session.friend().is_none();
        if is_shared { session.game().turns() } else { 0 }
    };
    view! {
        GameArea::<PigPlay>(data-pair=flag(is_among_people(&table.session())), data-playback=flag(table.read(Match::is_playing_back))) {
            Bar {}
            div(class="felt") {
                Scores {}
                div(class="throw") {
                    Die {}
                    p(class="total") {
                        span { Word(key="turn-total") }
                        span(id="turn-total") { Text(of=move || table.game().turn_total().to_string()) }
                    }
                }
                Row {}
            }
            div(class="desk") {
                Status::<PigPlay> {}
                div(class="turns") {
                    Arriving(shown=move || !table.is_over(), scene=turn_here) { Choices {} }
                    Waiting::<PigPlay> {}
                    ResultPanel::<PigPlay> { SendButton::<PigPlay> {} }
                }
                div(class="turns aside-row") {
                    FirstTime::<PigPlay> {}
                    Coach::<PigPlay, _>(switch=coach, applies=|game| game.scores().len() == 2, explain=explain)
                    Arriving(shown=move || table.is_over()) { Replay::<PigPlay> {} }
                }
            }
            Tools::<PigPlay> { CoachButton::<PigPlay>(switch=coach) SoundButton::<PigPlay> {} }
        }
    }
}

fn explain(advice: pig::Advice) -> Advice {
    let best = if advice.hold { "hold" } else { "roll" };
    let chance = intl::decimal(advice.chance, "percent", "1");
    Advice { best, words: say("advice", &[("best", &word(best)), ("chance", &chance)]) }
}

/// The turn's dice so far. The status has told each of them.
#[component]
fn Row() -> View {
    let table = use_table::<PigPlay>();
    let row = create_selector(move || table.game().row().to_vec());
    let die = |face| {
        let src = format!("{}dice/{}", use_context::<Whereabouts>().root, picture(face));
        view! { span { img(alt="", src=src) } }
    };
    view! {
        div(id="turn-dice", aria-hidden="true", data-lost=flag(row.with(|row| row.last() == Some(&1)))) {
            Region(of=move || row.get_clone().into_iter().map(die).collect::<Vec<_>>().into())
        }
    }
}

#[component]
fn Die() -> View {
    let (table, root) = (use_table::<PigPlay>(), use_context::<Whereabouts>().root);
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
        let root = use_context::<Whereabouts>().root;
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
    let hurry = Action::new(
        move || {
            table.is_ready()
                && table.read(|game| {
                    game.is_busy() && (game.session().friend().is_none() || game.is_playing_back())
                })
        },
        move || table.change(&hurry),
    );
    let amount = move || match table.game().turn_total() {
        total @ 1.. if table.can_play() => say("hold-amount", &[("amount", &total.to_string())]),
        _ => word("hold"),
    };
    view! {
        div(class="choices until-over") {
            Button(id="roll", class="button primary big", action=shortcut("r", roll.repeating()), node=table.home, label="roll")
            Button(id="hold", class="button big", action=shortcut("h", hold)) { Text(of=amount) }
            Button(id="hurry", class="button", action=shortcut("s", hurry), label="hurry")
            NameButton::<PigPlay> {}
        }
    }
}
