//! The desk: the choices for a hand, and leaving the table.

use crate::betting::{Bet, Betting};
use crate::coach::explain;
use crate::felt::Felt;
use crate::flow::{BlackjackPlay, score};
use kit::browser::address;
use kit::table::{AgainButton, Bar, Coach, CoachButton, GameArea, Replay, coach_switch, shortcut};
use kit::{Action, Button, Text, use_table, word};
use rules::blackjack::{Choice, Event, Phase};
use sycamore::prelude::*;

#[component]
pub fn BlackjackTable() -> View {
    let (table, coach) = (use_table::<BlackjackPlay>(), coach_switch("blackjack-coach"));
    let bet = Bet::new(table);
    view! {
        GameArea::<BlackjackPlay>(data-rules=table.game().rules().name()) {
            Bar::<BlackjackPlay> { CoachButton::<BlackjackPlay>(switch=coach) }
            Felt {}
            div(class="desk") {
                div(class="wager") {
                    Betting(bet=bet)
                    Coach::<BlackjackPlay>(switch=coach, applies=|game| game.active().is_some(), explain=explain)
                    Replay::<BlackjackPlay> {}
                }
                div(class="choices plays") {
                    Button(id="deal", class="button primary big", action=shortcut("d", bet.deal()), label="deal")
                    ChoiceButton(choice=Choice::Hit, key="h")
                    ChoiceButton(choice=Choice::Stand, key="s")
                    ChoiceButton(choice=Choice::Double, key="x")
                    ChoiceButton(choice=Choice::Split, key="p")
                }
                div(class="choices leaving") { CashOut {} AgainButton::<BlackjackPlay> {} }
            }
        }
    }
}

#[component(inline_props)]
fn ChoiceButton(choice: Choice, key: &'static str) -> View {
    let (table, event) = (use_table::<BlackjackPlay>(), choice.event());
    let action = Action::new(
        move || table.can_play() && table.game().allows(event),
        move || _ = table.play(event),
    );
    let (action, class) = match choice {
        Choice::Hit => (action.repeating(), "button big"),
        Choice::Stand => (action, "button big"),
        Choice::Double | Choice::Split => (action, "button big casino"),
    };
    view! { Button(id=choice.name(), class=class, action=shortcut(key, action), label=choice.name()) }
}

#[component]
fn CashOut() -> View {
    let table = use_table::<BlackjackPlay>();
    let leave = move || {
        table.play(Event::CashOut);
        address::go(&format!("score.html#{}", score(&table.session()).pairs().text()));
    };
    let usable =
        move || table.is_over() || table.is_ready() && table.game().phase() == Phase::Betting;
    view! {
        Button(id="cash-out", class="button", action=shortcut("c", Action::new(usable, leave))) {
            Text(of=move || word(if table.is_over() { "to-score" } else { "cash-out" }))
        }
    }
}
