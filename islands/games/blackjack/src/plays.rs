//! The row of buttons that changes with the round, at the table and in the trainer.

use crate::hand::Shown;
use kit::browser::element;
use kit::controls::{Arriving, shortcut};
use kit::{Action, Button, Text, word};
use rules::blackjack::{Blackjack, Choice, Phase};
use sycamore::prelude::*;

/// In the order of [`Choice::ALL`].
const KEYS: [&str; 7] = ["h", "s", "x", "p", "r", "y", "n"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Deal,
    Choices,
    Insurance,
    Count,
}

impl Offer {
    pub fn in_round(game: &Blackjack) -> Self {
        if game.phase() == Phase::Insurance { Self::Insurance } else { Self::Choices }
    }
}

/// Each of `deal`, `choice` and `count` is given the node of a button that may be handed the focus.
#[component(inline_props)]
pub fn Plays(
    game: Shown,
    /// Nothing is offered once a match is over.
    offer: ReadSignal<Option<Offer>>,
    deal: impl FnOnce(NodeRef) -> View + 'static,
    choice: impl Fn(Choice, NodeRef) -> View + Copy + 'static,
    count: impl FnOnce(NodeRef) -> View + 'static,
) -> View {
    // The buttons that give way hand the focus to one of those that come.
    let firsts @ [to_deal, hit, decline, check] = [(); 4].map(|()| create_node_ref());
    on_mount(move || {
        create_effect(on(offer, move || {
            if let Some(offer) = offer.get().filter(|_| element::has_focus_within(".plays")) {
                on_mount(move || element::focus(firsts[offer as usize]));
            }
        }))
    });
    let buttons = move |choices: &'static [Choice]| {
        let node = move |it| match it {
            Choice::Hit => hit,
            Choice::Decline => decline,
            _ => create_node_ref(),
        };
        Children::new(move || Vec::from_iter(choices.iter().map(|&it| choice(it, node(it)))).into())
    };
    let is = move |wanted| move || offer.get() == Some(wanted);
    let hand =
        move || game.with(|game| (4 * game.hands().len() + game.active().unwrap_or(0)) as u32);
    let name = move || offer.get().map(|it| ["deal", "choices", "insurance", "count"][it as usize]);
    view! {
        div(class="turns plays until-over", data-offer=name) {
            div(class="dealing") { Arriving(shown=is(Offer::Deal), children=Children::new(move || deal(to_deal))) }
            div(class="choices") { Arriving(shown=is(Offer::Choices), scene=hand, children=buttons(&Choice::ALL[..5])) }
            div(class="insuring") { Arriving(shown=is(Offer::Insurance), children=buttons(&Choice::ALL[5..])) }
            div(class="counter-row") { Arriving(shown=is(Offer::Count), children=Children::new(move || count(check))) }
        }
    }
}

/// With a natural, insurance goes by the name of even money.
#[component(inline_props)]
pub fn ChoiceButton(
    game: Shown,
    choice: Choice,
    action: Action,
    class: &'static str,
    node: NodeRef,
    /// Why it cannot be used, and what to do when it is pressed all the same.
    refusal: Option<(ReadSignal<Option<String>>, Action)>,
) -> View {
    let (why, explain) = refusal.unzip();
    let label = move || match (choice, game.with(|game| has_natural(game))) {
        (Choice::Insure, true) => word("even-money"),
        (Choice::Decline, true) => word("no-even-money"),
        _ => word(choice.name()),
    };
    view! {
        Button(id=choice.name(), node=node, class=class, action=shortcut(KEYS[choice as usize], action), aria-description=why.and_then(|why| why.get_clone()), on:pointerdown=move |_| _ = explain.as_ref().map(Action::run)) { Text(of=label) }
    }
}

pub fn has_natural(game: &Blackjack) -> bool {
    matches!(game.hands(), [hand] if hand.cards.len() == 2 && game.total(&hand.cards).points == 21)
}
