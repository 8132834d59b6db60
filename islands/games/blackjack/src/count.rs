//! Showing the Hi-Lo count and asking for it, at the six-deck table and in the trainer.

use crate::figures::signed;
use crate::hand::Shown;
use kit::browser::intl;
use kit::controls::shortcut;
use kit::{Action, Button, Region, Text, Word, say, word};
use rules::blackjack::Blackjack;
use sycamore::prelude::*;

pub fn true_count(game: &Blackjack) -> String {
    let decks = intl::decimal(game.decks_unseen(), "decimal", "1");
    say("true-count", &[("true", &signed(game.true_count(), "1")), ("decks", &decks)])
}

pub fn verdict(said: i32, count: i32) -> String {
    let [number, answer] = [count, said].map(|number| signed(number.into(), "0"));
    say(
        if said == count { "count-right" } else { "count-wrong" },
        &[("number", &number), ("said", &answer)],
    )
}

/// The count is nowhere in the page until it is asked for, and then only until the next round.
#[component(inline_props)]
pub fn CountFigure(game: Shown, is_counting: ReadSignal<bool>, is_asked: ReadSignal<bool>) -> View {
    let (wanted, round) =
        (create_signal(false), create_selector(move || game.with(|it| it.rounds())));
    create_effect(on(round, move || wanted.set(false)));
    let may_look = move || [is_counting.get(), is_asked.get()] == [true, false];
    let shown = create_selector(move || may_look() && wanted.get());
    let action = shortcut("k", Action::new(may_look, move || wanted.set(!shown.get())).repeating());
    let running = move || signed(game.with(|it| it.running_count()).into(), "0");
    let value = move || if shown.get() { running() } else { word("count-show") };
    let detail = move || {
        let lines = shown.get().then(|| {
            let spoken = say("count-is", &[("number", &running())]);
            let seen = true_count(&game.get_clone());
            view! { span(class="spoken") { (spoken) " " } (seen) }
        });
        lines.into()
    };
    view! {
        Button(id="show-count", class="figure", action=action, hidden=move || !is_counting.get(), aria-pressed=shown.get().to_string()) {
            span { Word(key="count") }
            span(id="count") { Text(of=value) }
        }
        p(id="true-count", role="status") { Region(of=detail) }
    }
}

/// `said` is the answer so far, while one is asked for. `node` is the button that gives it.
#[component(inline_props)]
pub fn CountAnswer(
    said: ReadSignal<Option<i32>>,
    nudge: impl Fn(i32) + Copy + 'static,
    answer: impl Fn() + 'static,
    node: NodeRef,
) -> View {
    let is_asked = move || said.get().is_some();
    let step = move |keys: [&'static str; 3], by: i32| {
        let action = Action::new(is_asked, move || nudge(by));
        keys.into_iter().fold(action.repeating(), |action, key| shortcut(key, action))
    };
    let (less, more) =
        (step(["ArrowLeft", "ArrowDown", "-"], -1), step(["ArrowRight", "ArrowUp", "+"], 1));
    let answer = shortcut("k", Action::new(is_asked, answer));
    let number = move || said.get().map(|said| signed(said.into(), "0")).unwrap_or_default();
    view! {
        Button(id="count-less", class="button big", action=less, label="count-less", icon="M5 12h14")
        span(id="count-said", role="status") { Text(of=number) }
        Button(id="count-more", class="button big", action=more, label="count-more", icon="M5 12h14M12 5v14")
        Button(id="check", class="button primary big", action=answer, node=node, label="count-check")
    }
}
