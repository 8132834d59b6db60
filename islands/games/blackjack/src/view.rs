//! The desk: the choices for a hand, and leaving the table.

use crate::betting::{Bet, Betting};
use crate::coach::{by_the_chart, by_the_deck};
use crate::felt::Felt;
use crate::flow::{BlackjackPlay, score};
use crate::hand::Shown;
use crate::plays::{ChoiceButton, Offer, Plays};
use crate::quiz::{Quiz, counting_switch};
use crate::shoe;
use crate::summary::Summary;
use kit::browser::address;
use kit::controls::{Arriving, Switch, SwitchButton, shortcut};
use kit::table::{Bar, Coach, CoachButton, FirstTime, GameArea, Replay, ResultPanel};
use kit::table::{SoundButton, Tools, coach_switch};
use kit::{Action, Button, Text, flag, use_table, word};
use rules::blackjack::{Blackjack, Choice, Event, Phase, Soft17};
use strategy::Terms;
use sycamore::prelude::*;

#[component]
pub fn BlackjackTable() -> View {
    let (table, coach) = (use_table::<BlackjackPlay>(), coach_switch("blackjack-coach"));
    let (game, bet, quiz) = (create_memo(move || table.game()), Bet::new(table), Quiz::new(table));
    let offer = create_selector(move || match table.session().game() {
        _ if quiz.is_asked.get() => Some(Offer::Count),
        _ if table.is_over() => None,
        game if game.is_in_round() => Some(Offer::in_round(game)),
        _ => Some(Offer::Deal),
    });
    let deal = move |node| {
        let deal = shortcut(
            "d",
            Action::new(
                move || offer.get() == Some(Offer::Deal) && bet.is_open(),
                move || bet.deal(),
            ),
        );
        view! { Button(id="deal", class="button primary big", action=deal, node=node) { Text(of=move || bet.deal_label()) } }
    };
    let choice =
        move |choice, node| view! { TableChoice(game=game, choice=choice, node=node, coach=coach) };
    let explain = move |advice| by_the_deck(&table.game(), advice);
    view! {
        GameArea::<BlackjackPlay>(data-rules=table.game().rules().name(), data-phase=phase(&table.game()), data-left=flag(shoe::has_left(&table.session()))) {
            Bar { p(id="terms") { Text(of=move || terms(&table.game())) } }
            Felt(game=game, quiz=quiz)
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
                            Coach::<BlackjackPlay, _>(switch=coach, applies=|game| game.active().is_some(), explain=explain, knows=by_the_chart)
                        }
                        Plays(game=game, offer=offer, deal=deal, choice=choice, count=move |node| quiz.buttons(node))
                    }
                    ResultPanel::<BlackjackPlay> { CashOut(id="to-score", class="button primary leading") }
                }
            }
            Summary {}
            Tools::<BlackjackPlay> { CoachButton::<BlackjackPlay>(switch=coach) SoundButton::<BlackjackPlay> {} }
        }
    }
}

fn phase(game: &Blackjack) -> &'static str {
    match game.phase() {
        Phase::Insurance => "insurance",
        _ if game.is_in_round() => "playing",
        _ if game.is_settled() => "settled",
        _ => "betting",
    }
}

fn terms(game: &Blackjack) -> String {
    match game.rules().shoe() {
        Some(shoe) => word(&["soft17-", shoe.soft17.name()].concat()),
        None => word(&["terms-", game.rules().name()].concat()),
    }
}

/// The six-deck table's items.
#[component]
pub fn MenuItems() -> View {
    let table = use_table::<BlackjackPlay>();
    let hits = move || Terms::of(&table.game()).soft17 == Soft17::Hit;
    let flip = move || {
        let other = Soft17::ALL[usize::from(!hits())];
        table.change(&|game| game.amend(&|session| shoe::set_soft_17(session, other)));
    };
    let flip = Action::new(move || !table.game().is_in_round(), flip).repeating();
    view! {
        div(hidden=table.game().rules().shoe().is_none()) {
            Button(id="hit17", class="item switch", action=flip, label="soft17-hit", aria-pressed=hits().to_string())
            SwitchButton(id="counting", switch=counting_switch(), label="counting")
        }
    }
}

#[component(inline_props)]
fn TableChoice(game: Shown, choice: Choice, node: NodeRef, coach: Switch) -> View {
    let table = use_table::<BlackjackPlay>();
    // Whatever reads this must do so every time. A memo that is first read in the middle of a change is stale.
    let is_allowed = create_selector(move || game.with(|game| game.allows(choice.event())));
    let choose = move || {
        let is_coached = coach.is_on();
        table.update(|game| shoe::choose(game, choice, is_coached));
    };
    let action = Action::new(move || is_allowed.get() && table.can_play(), choose);
    let (action, class) = match choice {
        Choice::Hit => (action.repeating(), "button primary big"),
        Choice::Stand => (action, "button primary big"),
        _ => (action, "button big"),
    };
    // This comes before the click, which may itself use the choice up.
    let is_refused =
        move || !is_allowed.get() && table.can_play() && table.game().phase() == Phase::Player;
    let why = create_selector(move || {
        is_refused().then(|| kit::words::find(&["cannot-", choice.name()].concat())).flatten()
    });
    let explain = Action::always(move || _ = why.get_clone().map(|why| table.remark(why)));
    view! {
        ChoiceButton(game=game, choice=choice, node=node, class=class, action=action, refusal=(why, explain))
    }
}

/// Leads to the score page, or at the six-deck table to the visit's summary. `id` is also the key of its label.
#[component(inline_props)]
fn CashOut(id: &'static str, class: &'static str) -> View {
    let table = use_table::<BlackjackPlay>();
    let is_shoe = move || table.game().rules().shoe().is_some();
    let leave = move || {
        if is_shoe() {
            return table.change(&|game| game.amend(&shoe::leave));
        }
        table.play(Event::CashOut);
        address::go(&format!("score.html#{}", score(&table.session()).pairs().text()));
    };
    let usable =
        move || table.is_over() || table.is_ready() && table.game().phase() == Phase::Betting;
    view! {
        Button(id=id, class=class, action=shortcut("c", Action::new(usable, leave))) {
            Text(of=move || word(if is_shoe() { "leave" } else { id }))
        }
    }
}
