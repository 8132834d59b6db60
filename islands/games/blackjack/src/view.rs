//! The desk: the choices for a hand, and leaving the table.

use crate::betting::{Bet, Betting};
use crate::coach::explain;
use crate::felt::Felt;
use crate::flow::{BlackjackPlay, score};
use kit::browser::{address, element};
use kit::controls::{Arriving, shortcut};
use kit::table::{Bar, Coach, CoachButton, FirstTime, GameArea, Replay, ResultPanel};
use kit::table::{SoundButton, Tools, coach_switch};
use kit::{Action, Button, Text, flag, use_table, word};
use rules::blackjack::{Choice, Event, Phase};
use sycamore::prelude::*;

#[component]
pub fn BlackjackTable() -> View {
    let (table, coach) = (use_table::<BlackjackPlay>(), coach_switch("blackjack-coach"));
    let bet = Bet::new(table);
    view! {
        GameArea::<BlackjackPlay>(data-rules=table.game().rules().name()) {
            Bar { p(id="terms") { Text(of=move || word(&["terms-", table.game().rules().name()].concat())) } }
            Felt {}
            div(class="desk") {
                div(class="leaving") {
                    div(class="turns aside-row") {
                        FirstTime::<BlackjackPlay> {}
                        Arriving(shown=move || table.is_over()) { Replay::<BlackjackPlay> {} }
                    }
                    CashOut(id="cash-out", class="button")
                }
                div(class="turns") {
                    div(class="hands-on") {
                        div(class="turns") {
                            Betting(bet=bet)
                            Coach::<BlackjackPlay>(switch=coach, applies=|game| game.active().is_some(), explain=explain)
                        }
                        Plays(bet=bet)
                    }
                    ResultPanel::<BlackjackPlay> { CashOut(id="to-score", class="button primary leading") }
                }
            }
            Tools::<BlackjackPlay> { CoachButton::<BlackjackPlay>(switch=coach) SoundButton::<BlackjackPlay> {} }
        }
    }
}

/// Deal between rounds and, in the same place, the choices during one.
#[component(inline_props)]
fn Plays(bet: Bet) -> View {
    let table = use_table::<BlackjackPlay>();
    let in_round = create_selector(move || {
        !matches!(table.session().game().phase(), Phase::Betting | Phase::Ended(_))
    });
    // The buttons that give way hand the focus to the first of those that come.
    let (deal, hit) = (create_node_ref(), create_node_ref());
    create_effect(on(in_round, move || {
        if table.is_ready() && !table.is_over() && element::has_focus_within(".plays") {
            on_mount(move || element::focus(if in_round.get() { hit } else { deal }));
        }
    }));
    view! {
        div(class="turns plays until-over", data-round=flag(in_round.get())) {
            Arriving(shown=move || !in_round.get() && !table.is_over()) {
                Button(id="deal", class="button primary big", action=shortcut("d", bet.deal()), node=deal, label="deal")
            }
            div(class="choices") {
                Arriving(shown=move || in_round.get(), scene=move || u32::from(table.game().active() == Some(1))) {
                    ChoiceButton(choice=Choice::Hit, key="h", node=hit)
                    ChoiceButton(choice=Choice::Stand, key="s")
                    ChoiceButton(choice=Choice::Double, key="x")
                    ChoiceButton(choice=Choice::Split, key="p")
                }
            }
        }
    }
}

#[component(inline_props)]
fn ChoiceButton(choice: Choice, key: &'static str, node: Option<NodeRef>) -> View {
    let (table, event) = (use_table::<BlackjackPlay>(), choice.event());
    let action = Action::new(
        move || table.can_play() && table.game().allows(event),
        move || _ = table.play(event),
    );
    let (action, class) = match choice {
        Choice::Hit => (action.repeating(), "button primary big"),
        Choice::Stand => (action, "button primary big"),
        Choice::Double | Choice::Split => (action, "button big casino"),
    };
    let node = node.unwrap_or_default();
    // This comes before the click, which may itself use the choice up.
    let is_refused =
        move || table.can_play() && table.game().active().is_some() && !table.game().allows(event);
    let why = move || {
        is_refused().then(|| kit::words::find(&["cannot-", choice.name()].concat())).flatten()
    };
    let explain = move |_| _ = why().map(|why| table.remark(why));
    view! {
        Button(id=choice.name(), node=node, class=class, action=shortcut(key, action), label=choice.name(), aria-description=why(), on:pointerdown=explain)
    }
}

/// Leads to the score page. `id` is also the key of its label.
#[component(inline_props)]
fn CashOut(id: &'static str, class: &'static str) -> View {
    let table = use_table::<BlackjackPlay>();
    let leave = move || {
        table.play(Event::CashOut);
        address::go(&format!("score.html#{}", score(&table.session()).pairs().text()));
    };
    let usable =
        move || table.is_over() || table.is_ready() && table.game().phase() == Phase::Betting;
    view! { Button(id=id, class=class, action=shortcut("c", Action::new(usable, leave)), label=id) }
}
