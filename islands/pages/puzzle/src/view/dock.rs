//! Below the board: the aim or the result, the way to other puzzles, and the tools.

use super::opening::href;
use super::replying::Opponent;
use super::state::{PuzzlePage, use_page};
use super::wording;
use crate::model::{Attempt, Stage};
use kit::browser::{address, element, intl};
use kit::controls::{Icon, Opener, Outbox, OutboxField, Popup, shortcut};
use kit::island::Whereabouts;
use kit::table::{BULB, SHARE, STEP_BACK, STEP_FORWARD};
use kit::{Action, Button, Text, Word, flag, word};
use rules::{Pairs, Position};
use sycamore::prelude::*;

const RESTART: &str = "M4 4v6h6M4.5 10A8 8 0 114 13";
const LENS: &str = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21";

#[component]
pub fn Dock() -> View {
    let page = use_page();
    view! {
        div(class="bottom") {
            div(class="dock") {
                div(class="slot") {
                    p(class="prompt until-over") { Text(of=move || page.read(wording::aim)) }
                    Outcome {}
                }
                Pager {}
                Tools {}
            }
        }
    }
}

#[component]
fn Outcome() -> View {
    let page = use_page();
    let solved = move || page.stage.get() == Some(Stage::Solved);
    let failed = move || page.has_failed();
    let is_daily = move || page.read(|it| it.task.date.is_some());
    let again = Action::new(failed, move || {
        page.change(&Attempt::retry);
        page.focus_board();
    });
    let step = Action::new(
        move || page.read(Attempt::has_more_to_show),
        move || page.change(&Attempt::step),
    );
    // It stays to the end of the line, as it may have the focus.
    let has_sequel = move || {
        failed()
            && page
                .read(|it| it.has_more_to_show() || it.exchange().is_some_and(|it| it.1.len() > 1))
    };
    let onward = move || {
        // After a day's puzzle, the numbered ones go on from where they were left.
        let (number, count) = (page.read(|it| it.task.number), page.pack().count());
        let next = page.progress.with(|progress| progress.next_after(number, count));
        if is_daily() { "#continue".to_owned() } else { format!("#n={next}") }
    };
    shortcut("n", Action::new(solved, move || address::go(&onward())));
    let [retry, next, today] = [(); 3].map(|()| create_node_ref());
    create_effect(on(page.stage, move || {
        let wanted = if failed() {
            retry
        } else if is_daily() {
            today
        } else {
            next
        };
        if (solved() || failed()) && page.beat.get() > 0 && !element::has_focus_within("[popover]")
        {
            on_mount(move || element::focus(wanted));
        }
    }));
    let headline = move || word(if solved() { "solved" } else { "not-that" });
    let detail = move || {
        if solved() && page.beat.get() > 0 { page.read(wording::effort) } else { String::new() }
    };
    let label = word("result");
    view! {
        div(id="result", class="when-over", role="group", aria-label=label, data-mood=solved().then_some("win")) {
            div(class="verdict") { p(class="headline") { Text(of=headline) } p(class="detail") { Text(of=detail) } }
            div(class="ways") {
                Button(id="again", class="button primary", node=retry, action=shortcut("r", again), label="retry", hidden=move || !failed())
                Button(id="step", class="button", action=shortcut("s", step.repeating()), label="step", hidden=move || !has_sequel())
                a(id="to-today", class="button primary", r#ref=today, href="../index.html#today", hidden=!(solved() && is_daily())) { Word(key="to-today") }
                a(id="next", class=if is_daily() { "button" } else { "button primary" }, r#ref=next, href=onward, hidden=!solved()) {
                    Text(of=move || word(if is_daily() { "more-puzzles" } else { "next-puzzle" }))
                }
            }
        }
    }
}

#[component]
fn Pager() -> View {
    let page = use_page();
    let solved =
        move || page.read(|it| page.progress.with(|progress| progress.has_solved(&it.task)));
    view! {
        div(class="pager") {
            Neighbour(id="previous-puzzle", step=-1, outline=STEP_BACK)
            Opener(id="choose", class="button", panel="chooser", data-done=flag(solved())) {
                span(class="spoken") { Word(key="choose") ": " }
                Text(of=move || page.read(|it| wording::name(&it.task)))
                span(class="spoken", hidden=!solved()) { ", " Word(key="is-solved") }
            }
            Neighbour(id="next-puzzle", step=1, outline=STEP_FORWARD)
        }
    }
}

/// Its id is also the key of its name.
#[component(inline_props)]
fn Neighbour(id: &'static str, step: i32, outline: &'static str) -> View {
    let page = use_page();
    let task =
        create_selector(move || page.read(|it| page.pack().beside(&it.task, step, &intl::today())));
    let go = move || _ = task.get_clone().inspect(|task| address::go(&href(task)));
    let go = Action::new(move || task.with(Option::is_some), go).repeating();
    view! { Button(id=id, class="tool", action=go, label=id, icon=outline) }
}

#[component]
fn Tools() -> View {
    let (page, opponent) = (use_page(), use_context::<Opponent>());
    let restart = Action::new(
        move || page.read(|it| !it.is_untouched()),
        move || page.change(&Attempt::restart),
    );
    let (outbox, panel) = (Outbox::default(), create_node_ref());
    let share = Action::new(
        move || page.stage.get().is_some(),
        move || {
            element::pop(panel, true);
            let page_address = use_context::<Whereabouts>().address("puzzle.html");
            outbox.share(&(page_address + &page.read(|it| href(&it.task))));
        },
    );
    let [name, title] = [(); 2].map(|()| word("analyse"));
    let count_as_help = move || {
        if page.stage.get() != Some(Stage::Solved) {
            page.change(&|attempt| attempt.helped = true);
        }
    };
    view! {
        div(class="tools worded") {
            Button(id="restart-puzzle", class="tool", action=shortcut("r", restart), label="restart", icon=RESTART)
            Button(id="hint", class="tool", action=shortcut("h", opponent.hint()), label="hint", icon=BULB, data-thinking=flag(opponent.is_seeking()))
            a(id="analyse", class="tool", href=analysis(page), aria-label=name, title=title, on:click=move |_| count_as_help(), on:auxclick=move |_| count_as_help()) { Icon(outline=LENS) }
            Button(id="share", class="tool", action=share, label="share", icon=SHARE)
        }
        Popup(id="sharing", title="share", node=panel) {
            p { Word(key="share-note") }
            OutboxField(outbox=outbox, id="share-link", label="link")
        }
    }
}

fn analysis(page: PuzzlePage) -> String {
    let link = page.read(|attempt| {
        let mut link = Pairs::default();
        link.push(Position::KEY, &attempt.task.puzzle.position.text());
        link.push("moves", &attempt.moves());
        link.push("puzzle", &attempt.task.name());
        link.text()
    });
    ["analysis.html#", &link].concat()
}
