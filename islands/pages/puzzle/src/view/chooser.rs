//! The way to any puzzle: a theme, a sheet of numbers with ticks, a number to go to, and a day.

use super::state::use_page;
use super::wording;
use kit::browser::{address, element, input, intl};
use kit::controls::{Popup, TextField, bind_typed};
use kit::{Action, Button, Region, Text, Word, count, flag, say, word};
use rules::puzzle::Theme;
use rules::{day_number, parse_digits, to_half_width};
use sycamore::prelude::*;
use web_sys::{MouseEvent, SubmitEvent};

/// How many numbers a sheet has.
const SHEET: u32 = 30;

#[component]
pub fn Chooser() -> View {
    let (page, panel) = (use_page(), create_node_ref());
    let close = move || {
        element::pop(panel, false);
        page.focus_board();
    };
    let go = move |fragment: String| {
        close();
        address::go(&fragment);
    };
    let chosen = move |event: MouseEvent| _ = input::within(&event, "a").map(|_| close());
    let tally = move || {
        let solved = page.progress.with(|progress| progress.solved().count() as u32);
        say(
            "tally",
            &[("solved", &intl::number(solved)), ("all", &intl::number(page.pack().count()))],
        )
    };
    let rating = move || {
        say("rating-is", &[("points", &page.progress.with(|it| it.rating().points.to_string()))])
    };
    let worksheet =
        move || ["worksheet.html#theme=", page.theme.get().map_or("any", Theme::name)].concat();
    view! {
        Popup(id="chooser", title="choose", node=panel) {
            div(on:click=chosen) {
                a(id="mistakes", class="button primary", href="#mistake=due", hidden=page.due.get() == 0) {
                    Text(of=move || count("mistakes-due", page.due.get(), &[]))
                }
                p(id="rating") { Text(of=rating) " " small { Word(key="rating-note") } }
                Themes {}
                p(id="tally") { Text(of=tally) }
                Sheet {}
                a(class="button", href="#daily=today") { Word(key="todays-puzzle") }
                a(id="to-worksheet", class="button", href=worksheet) { Word(key="to-worksheet") }
            }
            ByNumber(go=go)
            ByDay(go=go)
        }
    }
}

/// Each leads to the puzzle of its theme that fits best, and the next ones keep to it.
#[component]
fn Themes() -> View {
    let (page, label) = (use_page(), word("themes"));
    let link = move |theme: Option<Theme>| {
        let (href, name) =
            (["#theme=", theme.map_or("any", Theme::name)].concat(), wording::theme(theme));
        view! { a(href=href, aria-current=(page.theme.get() == theme).then_some("true")) { (name) } }
    };
    let themes = [None].into_iter().chain(page.pack().all_themes().into_iter().map(Some));
    let links: Vec<View> = themes.map(link).collect();
    view! { nav(id="themes", aria-label=label) { (links) } }
}

#[component]
fn Sheet() -> View {
    let (page, sheet) = (use_page(), create_signal(0));
    let current = create_selector(move || {
        page.read(|it| Some(it.task.number).filter(|&number| number > 0 && it.task.date.is_none()))
    });
    create_effect(move || sheet.set(current.get().map_or(0, |number| (number - 1) / SHEET)));
    let count = page.pack().count();
    let numbers = move || sheet.get() * SHEET + 1..=count.min((sheet.get() + 1) * SHEET);
    let solved = create_selector(move || {
        let solved = page.progress.get_clone();
        solved
            .solved()
            .map(|solved| solved.0)
            .filter(|it| numbers().contains(it))
            .collect::<Vec<_>>()
    });
    let link = move |number: u32| {
        let (is_solved, text) = (solved.with(|it| it.contains(&number)), number.to_string());
        let (href, here) =
            (format!("#n={number}"), (current.get() == Some(number)).then_some("true"));
        let (done, said) = (
            flag(is_solved),
            is_solved.then(|| view! { span(class="spoken") { ", " Word(key="is-solved") } }),
        );
        view! { li { a(href=href, data-done=done, aria-current=here) { (text) (said) } } }
    };
    let links = move || {
        numbers()
            .filter(|_| page.stage.with(Option::is_some))
            .map(link)
            .collect::<Vec<View>>()
            .into()
    };
    let easier = Action::new(move || sheet.get() > 0, move || sheet.set(sheet.get() - 1));
    let harder = Action::new(move || *numbers().end() < count, move || sheet.set(sheet.get() + 1));
    view! {
        ol(id="numbers") { Region(of=links) }
        div(class="choices") {
            Button(id="easier", class="button", action=easier.repeating(), label="easier")
            Button(id="harder", class="button", action=harder.repeating(), label="harder")
        }
    }
}

#[component(inline_props)]
fn ByNumber(go: impl Fn(String) + 'static) -> View {
    let (page, node) = (use_page(), create_node_ref());
    let (typed, error) = (create_signal(String::new()), create_signal(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let number = parse_digits(to_half_width(&typed.get_clone()).trim());
        match number.and_then(|number| page.pack().numbered(number)) {
            Some(task) => {
                error.take();
                go(super::opening::href(&task));
            }
            None => {
                error.set(count("numbers", page.pack().count(), &[]));
                element::focus(node);
            }
        }
    };
    view! {
        form(novalidate=true, on:submit=submit) {
            TextField(key="by-number", text=typed, error=*error, node=node, inputmode="numeric", autocomplete="off")
            button(class="button", r#type="submit") { Word(key="go") }
        }
    }
}

#[component(inline_props)]
fn ByDay(go: impl Fn(String) + 'static) -> View {
    let (typed, node, today) =
        (create_signal(String::new()), create_node_ref(), create_signal(None));
    bind_typed(node, typed);
    // The browser's own check refuses a blank or a later date, and says why.
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        day_number(&typed.get_clone()).inspect(|_| go(format!("#daily={}", typed.get_clone())));
    };
    view! {
        form(on:submit=submit, on:focusin=move |_| today.set(Some(intl::today()))) {
            div(class="field") {
                label(r#for="by-day") { Word(key="by-day") }
                input(id="by-day", r#type="date", r#ref=node, required=true, min="1970-01-01", max=today.get_clone())
            }
            button(class="button", r#type="submit") { Word(key="go") }
        }
    }
}
