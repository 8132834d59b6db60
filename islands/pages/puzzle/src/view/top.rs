//! Above the board: the task, Othello's counts, and how the attempt stands.

use super::state::use_page;
use super::wording;
use kit::controls::{HomeTool, MenuButton};
use kit::words::{sentences, side_name};
use kit::{Action, Button, Region, Text, say, word};
use rules::Side;
use study::BoardGame;
use sycamore::prelude::*;

#[component]
pub fn Top() -> View {
    let page = use_page();
    let title = say("heading", &[("game", &word("title"))]);
    let counts = (page.kind == BoardGame::Othello)
        .then(|| view! { Count(side=Side::One) Count(side=Side::Two) });
    let token = (page.kind == BoardGame::Gomoku)
        .then(|| view! { span(data-side=page.read(|it| Some(it.task.side())).map_or("1", Side::digit), aria-hidden="true") { span(class="token") } });
    view! {
        div(class="top") {
            HomeTool {}
            div(class="heading") { div { span(class="title", role="heading", aria-level="1") { (title) } } }
            div(class="task") {
                (token)
                p(id="task") { Text(of=move || page.read(|it| wording::task(&it.task))) }
                (counts)
            }
            MenuButton {}
            Status {}
        }
    }
}

#[component(inline_props)]
fn Count(side: Side) -> View {
    let page = use_page();
    let (digit, name, id) = (side.digit(), side_name(side), ["count-", side.digit()].concat());
    let discs = move || page.read(|it| wording::pieces(it.board(), side).to_string());
    view! {
        span(data-side=digit) {
            span(class="token", role="img", aria-label=name)
            span(id=id, class="count") { Text(of=discs) }
        }
    }
}

#[component]
fn Status() -> View {
    let page = use_page();
    let told = move || match page.attempt() {
        None => word("loading"),
        Some(_) if page.engine.has_failed() => word("engine-failed"),
        Some(attempt) => sentences(&[wording::status(&attempt), page.remark.get_clone()]),
    };
    // The eye has the task and its name elsewhere on the page.
    let set = move || {
        let named = |task| [wording::name(task), wording::task(task), String::new()].join(". ");
        page.attempt()
            .filter(|it| it.is_untouched())
            .as_ref()
            .map(|it| named(&it.task))
            .unwrap_or_default()
    };
    let retry = move || {
        let retry = Action::always(move || {
            page.focus_board();
            page.engine.retry();
        });
        let button = || view! { Button(id="retry", class="button", action=retry, label="retry") };
        page.engine.has_failed().then(button).into()
    };
    view! {
        p(id="status", role="status", aria-live="polite", aria-atomic="true") {
            span { span(class="spoken") { Text(of=set) } Text(of=told) span(class="spoken") { " " Text(of=move || page.read(wording::why)) } Region(of=retry) }
        }
    }
}
