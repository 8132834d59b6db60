//! The buttons: the drills, the choices, Deal, and the answer to a check of the count.

use super::state::use_page;
use super::wording::signed;
use crate::model::drill::Drill;
use crate::model::{Stage, Trainer};
use crate::strategy::CHOICES;
use kit::browser::element;
use kit::controls::{Arriving, shortcut};
use kit::{Action, Button, Text, word};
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

/// Each stage's buttons, in one place.
#[component]
pub fn Plays() -> View {
    let page = use_page();
    let stage = create_selector(move || match page.trainer().stage {
        Stage::Choosing => 0,
        Stage::Between => 1,
        Stage::Checking(_) => 2,
    });
    // The buttons that give way hand the focus to the first of those that come.
    let firsts @ [hit, deal, check] = [(); 3].map(|()| create_node_ref());
    create_effect(on(stage, move || {
        if page.is_ready() && element::has_focus_within(".plays") {
            on_mount(move || element::focus(firsts[stage.get()]));
        }
    }));
    let go_on = Action::new(move || stage.get() == 1, move || page.act(&Trainer::go_on));
    let choices = move || -> View {
        let node = |choice| if choice == Choice::Hit { hit } else { create_node_ref() };
        Vec::from(CHOICES.map(|choice| choice_button(choice, node(choice)))).into()
    };
    view! {
        div(class="turns plays", data-round=(stage.get() != 1).then_some("")) {
            Arriving(shown=move || stage.get() == 1) {
                Button(id="deal", class="button primary big", action=shortcut("d", go_on), node=deal, label="deal")
            }
            div(class="choices") { Arriving(shown=move || stage.get() == 0, scene=move || page.trainer().round.active as u32, children=Children::new(choices)) }
            div(class="counter-row") { Arriving(shown=move || stage.get() == 2) { CountAnswer(node=check) } }
        }
    }
}

/// All four look alike, so that none is suggested.
fn choice_button(choice: Choice, node: NodeRef) -> View {
    let page = use_page();
    let action = Action::new(
        move || page.trainer().allows(choice),
        move || page.act(&|trainer, store| trainer.choose(choice, store)),
    );
    let (action, name) = (shortcut(["h", "s", "x", "p"][choice as usize], action), choice.name());
    view! { Button(id=name, node=node, class="button primary big", action=action, label=name) }
}

#[component(inline_props)]
fn CountAnswer(node: NodeRef) -> View {
    let page = use_page();
    let said = move || match page.trainer().stage {
        Stage::Checking(said) => Some(said),
        _ => None,
    };
    let nudge = move |keys: [&'static str; 3], by: i32| {
        let action =
            Action::new(move || said().is_some(), move || page.change(&|it, _| it.nudge(by)));
        keys.into_iter().fold(action.repeating(), |action, key| shortcut(key, action))
    };
    let (less, more) =
        (nudge(["ArrowLeft", "ArrowDown", "-"], -1), nudge(["ArrowRight", "ArrowUp", "+"], 1));
    let answer =
        shortcut("k", Action::new(move || said().is_some(), move || page.act(&Trainer::answer)));
    let number = move || said().map(|said| signed(said.into(), "0")).unwrap_or_default();
    view! {
        Button(id="count-less", class="button big", action=less, label="count-less", icon="M5 12h14")
        span(id="count-said", role="status") { Text(of=number) }
        Button(id="count-more", class="button big", action=more, label="count-more", icon="M5 12h14M12 5v14")
        Button(id="check", class="button primary big", action=answer, node=node, label="count-check")
    }
}
