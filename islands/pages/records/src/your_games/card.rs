//! One game or study in the list.

use super::about::{About, line};
use super::entry::{Entry, Shelf, Stored};
use super::saving::SaveLinks;
use kit::browser::{element, intl};
use kit::device::use_store;
use kit::{Action, Button, Region, Text, Word, flag, word};
use std::rc::Rc;
use sycamore::prelude::*;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

/// What a card's parts share.
#[derive(Clone, Copy)]
struct Listed {
    entry: Signal<Rc<Entry>>,
    title: Signal<String>,
}

#[component(inline_props)]
pub fn Card(entry: Rc<Entry>) -> View {
    let about = About::of(&entry);
    let (title, gone) =
        (create_signal(entry.title.borrow().clone()), create_signal(entry.is_removed()));
    let (slug, address, colour) =
        (entry.game.clone(), entry.address(), format!("--game:{}", entry.colour));
    let state = entry.saved().map(|saved| saved.standing.name());
    let guest = entry
        .saved()
        .is_some_and(|saved| saved.guest)
        .then(|| view! { " " small { Word(key="guest") } });
    let which =
        [": ", &line(&[&title.get_clone_untracked(), &about.game, &about.players])].concat();
    let listed = Listed { entry: create_signal(entry), title };
    let (picture, rules, score) =
        ((about.glance.picture)(), about.rules(), about.glance.score.clone());
    let About { game, players, standing, when, .. } = about;
    let (name, game) = (game.clone(), move || {
        if title.with(String::is_empty) { rules.clone() } else { line(&[&game, &rules]) }
    });
    let heading = move || {
        Some(title.get_clone()).filter(|title| !title.is_empty()).unwrap_or_else(|| name.clone())
    };
    let removed = {
        let heading = heading.clone();
        move || if gone.get() { [word("removed"), heading()].join(" ") } else { String::new() }
    };
    view! {
        li(style=colour, data-state=state, data-removed=flag(gone.get())) {
            a(data-game=(!gone.get()).then(|| slug.clone()), href=(!gone.get()).then(|| address.clone())) {
                span(class="picture", aria-hidden="true") { (picture) }
                span(class="about") {
                    strong { bdi { Text(of=heading) } (guest) }
                    span { (players) }
                    span(class="standing") { span(class="turn") { (standing) } " " span(class="score") { (score) } }
                    small { Text(of=game) }
                    small { (when) }
                }
            }
            p(role="status") { Text(of=removed) }
            Actions(listed=listed, gone=gone, which=which)
        }
    }
}

/// One button removes the game and brings it back, so the focus stays where it is. `which` tells a screen reader
/// what they are about.
#[component(inline_props)]
fn Actions(listed: Listed, gone: Signal<bool>, which: String) -> View {
    let (entry, open) = (listed.entry.get_clone_untracked(), create_signal(false));
    // Today's puzzle has one attempt, so removing it would be a way round that.
    let is_todays =
        entry.saved().is_some_and(|saved| saved.notes.get("daily") == Some(&intl::today()));
    let is_history = matches!(entry.stored, Stored::History(_));
    let has_more = !is_history || entry.board_game().is_some();
    let toggle = Action::always(move || {
        let (entry, store) = (listed.entry.get_clone(), use_store());
        if gone.get() {
            entry.restore(&store)
        } else {
            entry.remove(&store)
        }
        gone.set(entry.is_removed());
        open.set(false);
    });
    let [for_remove, for_more] = [which.clone(), which.clone()];
    let analyse = (entry.shelf() == Shelf::Finished).then(|| entry.analysis_address()).flatten().map(|address| {
        view! { a(class="button analyse", href=address) { Word(key="analyse") span(class="spoken") { (which) } } }
    });
    let fold = Action::always(move || open.set(!open.get())).repeating();
    view! {
        div(class="actions") {
            Button(class="button remove", hidden=is_todays || is_history, action=toggle) {
                Text(of=move || word(if gone.get() { "undo" } else { "remove" }))
                span(class="spoken") { (for_remove) }
            }
            Button(class="button unfold", hidden=!has_more, action=fold, label="more", aria-expanded=open.get().to_string()) {
                span(class="spoken") { (for_more) }
            }
            (analyse)
        }
        Region(of=move || open.get().then(|| untrack(|| view! { More(listed=listed) })).into())
    }
}

/// Renaming, which is saved as it is typed, and the files.
#[component(inline_props)]
fn More(listed: Listed) -> View {
    let (entry, panel) = (listed.entry.get_clone(), create_node_ref());
    let rename = move |event: Event| {
        let typed = event.target().map(|field| field.unchecked_ref::<HtmlInputElement>().value());
        let entry = listed.entry.get_clone();
        if entry.rename(&use_store(), &typed.unwrap_or_default()) {
            listed.title.set(entry.title.borrow().clone());
        }
    };
    on_mount(move || element::reveal(panel, "nearest"));
    let (title, longest) = (listed.title.get_clone(), study::limits::NAME.to_string());
    let is_fixed = matches!(entry.stored, Stored::History(_));
    let files = entry.board_game().map(|_| {
        let entries = *create_signal(vec![Rc::clone(&entry)]);
        view! { SaveLinks(entries=entries) }
    });
    let help = move |_| listed.entry.get_clone().note_help(&use_store());
    let analyse = entry.analysis_address().filter(|_| entry.shelf() == Shelf::Unfinished).map(|address| {
        view! { a(class="button", href=address, on:click=help, on:auxclick=help) { Word(key="analyse-now") } }
    });
    view! {
        div(class="more-panel", r#ref=panel) {
            label(hidden=is_fixed) { Word(key="rename") input(class="rename", dir="auto", maxlength=longest, value=title, on:input=rename) }
            (files)
            (analyse)
        }
    }
}
