//! Below the board: the aim or the result, the way to other puzzles, and the tools.

use super::opening::href;
use super::outcome::Outcome;
use super::replying::Opponent;
use super::state::{PuzzlePage, use_page};
use super::wording;
use crate::model::{Attempt, Stage};
use kit::board::HintWords;
use kit::browser::{address, element, intl};
use kit::controls::{Icon, Opener, Outbox, OutboxField, Popup, shortcut};
use kit::island::Whereabouts;
use kit::table::{BULB, SHARE, STEP_BACK, STEP_FORWARD};
use kit::{Action, Button, Text, Word, flag, say, word};
use sycamore::prelude::*;

const RESTART: &str = "M4 4v6h6M4.5 10A8 8 0 114 13";
const LENS: &str = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21";

#[component]
pub fn Dock() -> View {
    let page = use_page();
    let theme = move || {
        let theme = page.pack().theme(page.read(|it| it.task.number));
        theme.map(|it| say("theme-is", &[("theme", &wording::theme(Some(it)))])).unwrap_or_default()
    };
    view! {
        div(class="bottom") {
            div(class="dock") {
                div(class="slot") {
                    div(class="prompt until-over") {
                        p { Text(of=move || page.read(wording::aim)) " " span(id="theme-name") { Text(of=theme) } }
                        HintWords(hints=page.hints)
                    }
                    Outcome {}
                }
                Pager {}
                Tools {}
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
        move || page.read(|it| it.task.mistake.is_none()),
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
            Button(id="hint", class="tool", action=shortcut("h", opponent.hint().repeating()), label="hint", icon=BULB, data-thinking=flag(opponent.is_seeking()))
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
        let mut link = attempt.task.position_link(&attempt.moves());
        link.push("puzzle", &attempt.task.name());
        link.text()
    });
    ["analysis.html#", &link].concat()
}
