//! The buttons: the drills, the choices, Deal, and the answer to a check of the count.

use super::state::use_page;
use crate::model::drill::Drill;
use crate::model::{Stage, Trainer};
use blackjack::count::CountAnswer;
use blackjack::plays::{ChoiceButton, Offer, Plays};
use kit::controls::shortcut;
use kit::{Action, Button, word};
use rules::blackjack::Choice;
use sycamore::prelude::*;

/// Each drill's id, which is also the key of its label.
const DRILLS: [&str; 5] = ["drill-all", "drill-hard", "drill-soft", "drill-pairs", "drill-missed"];

#[component]
pub fn Drills() -> View {
    let (page, label) = (use_page(), word("drills"));
    let button = move |drill: Drill| {
        let usable =
            move || page.is_ready() && (drill != Drill::Missed || !page.trainer().weak.is_empty());
        let action = Action::new(usable, move || page.set_drill(drill));
        let (id, action) =
            (DRILLS[drill as usize], shortcut(["1", "2", "3", "4", "5"][drill as usize], action));
        view! { Button(id=id, class="button", action=action, label=id, aria-pressed=(page.trainer().drill == drill).to_string()) }
    };
    let buttons: Vec<View> = Drill::ALL.into_iter().map(button).collect();
    view! { div(class="drills", role="group", aria-label=label) { (buttons) } }
}

#[component]
pub fn Answers() -> View {
    let page = use_page();
    let offer = create_selector(move || match page.trainer().stage {
        Stage::Choosing => Some(Offer::in_round(&page.trainer().round.game)),
        Stage::Between => Some(Offer::Deal),
        Stage::Checking(_) => Some(Offer::Count),
    });
    let deal = move |node| {
        let go_on = Action::new(
            move || offer.get() == Some(Offer::Deal),
            move || page.act(&Trainer::go_on),
        );
        view! { Button(id="deal", class="button primary big", action=shortcut("d", go_on), node=node, label="deal") }
    };
    let faced = create_selector(move || {
        page.trainer().faced().filter(|_| page.trainer().stage == Stage::Choosing)
    });
    // All look alike, so that none is suggested.
    let choice = move |choice: Choice, node| {
        let action = Action::new(
            move || faced.get().is_some_and(|faced| faced.gains.allows(choice)),
            move || page.act(&|trainer, store| trainer.choose(choice, store)),
        );
        view! { ChoiceButton(game=page.game, choice=choice, node=node, class="button primary big", action=action) }
    };
    let count = move |node| {
        let said = create_selector(move || match page.trainer().stage {
            Stage::Checking(said) => Some(said),
            _ => None,
        });
        let nudge = move |by| page.change(&|trainer, _| trainer.nudge(by));
        view! { CountAnswer(said=said, nudge=nudge, answer=move || page.act(&Trainer::answer), node=node) }
    };
    view! { Plays(game=page.game, offer=offer, deal=deal, choice=choice, count=count) }
}
