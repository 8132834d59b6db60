//! The game's moves with their errors and notes marked, and the variations between them.

use super::state::use_page;
use super::wording;
use crate::model::{Analysis, Listing, listed};
use kit::browser::events::create_timer;
use kit::browser::{element, input};
use kit::controls::{Opener, Popup, shortcut};
use kit::{Action, Button, Region, Text, Word, count, flag, word};
use rules::{Event, parse_digits};
use study::{NodeId, Outline, Study};
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// Variations that lie deeper stand in brackets, as there is no room to indent them.
const DEEPEST: usize = 8;

/// The list is one tab stop, and the arrow keys step through it.
#[component]
pub fn Moves() -> View {
    // Only the element itself can scroll.
    let (page, list, timer) = (use_page(), create_node_ref(), create_timer());
    let shape =
        create_selector(move || (page.analysis().edition(), listed(page.analysis().study())));
    let current = create_selector(move || page.analysis().study().current());
    let exploring = create_selector(move || page.is_exploring());
    on_mount(move || {
        let scroll = move || timer.start(0, move || element::scroll_to_current(list));
        create_effect(on((current, shape, exploring), scroll));
    });
    let click = move |event: MouseEvent| {
        let item = input::within(&event, "[data-node]");
        item.and_then(|item| parse_digits(&item.get_attribute("data-node")?))
            .inspect(|&id| page.go(id));
    };
    let tree = move || {
        let (_, listing) = shape.get_clone();
        untrack(|| tree(page.analysis().study(), listing, current))
    };
    let label = word("tree");
    view! {
        div(id="tree", role="group", tabindex="0", aria-label=label, r#ref=list, on:click=click) {
            Region(of=tree)
            p(hidden=page.analysis().study().move_count() > 0) { Word(key="no-moves") }
        }
        Pruning(list=list)
    }
}

fn tree(
    study: &Study,
    Listing { outline, folded, noted }: Listing,
    current: ReadSignal<NodeId>,
) -> View {
    let items = line(&mut outline.into_iter(), 0, &|id, depth| {
        let node = study.node(id);
        let (name, number) = (node.cell().map(Event::text).unwrap_or_default(), node.number);
        let (folded, noted) = (folded.contains(&id), noted.contains(&id));
        view! { Move(node=id, name=name, number=number, in_game=depth == 0, folded=folded, noted=noted, current=current) }
    });
    (!items.is_empty()).then(|| view! { ol { (items) } }).into()
}

/// The items of a line, as far as its closing bracket.
fn line(
    outline: &mut dyn Iterator<Item = Outline>,
    depth: usize,
    draw: &dyn Fn(NodeId, usize) -> View,
) -> Vec<View> {
    let (mut items, mut unindented) = (Vec::new(), 0);
    while let Some(piece) = outline.next() {
        items.push(match piece {
            Outline::Move(id) => draw(id, depth),
            Outline::Open if depth < DEEPEST => {
                let moves = line(outline, depth + 1, draw);
                view! { li(class="variation") { ol { (moves) } } }
            }
            Outline::Close if unindented == 0 => break,
            Outline::Open => {
                unindented += 1;
                view! { li { "(" } }
            }
            Outline::Close => {
                unindented -= 1;
                view! { li { ")" } }
            }
        });
    }
    items
}

#[component(inline_props)]
fn Move(
    node: NodeId,
    name: String,
    number: usize,
    in_game: bool,
    folded: bool,
    noted: bool,
    current: ReadSignal<NodeId>,
) -> View {
    let (id, step) = (node.to_string(), number.to_string());
    let is_current = create_selector(move || current.get() == node);
    let is_current = move || is_current.get().then_some("true");
    let note =
        noted.then(|| view! { span(class="has-note", role="img", aria-label=word("has-note")) });
    let noted = flag(noted);
    if !in_game {
        let folded = flag(folded);
        return view! { li(data-node=id, data-step=step, data-folded=folded, data-noted=noted, aria-current=is_current) { (name) (note) } };
    }
    let review = use_page().review;
    let error = create_selector(move || {
        let review = review.get_clone();
        let judgement = review.judgements().get(number - 1)?;
        Some((judgement.grade()?, judgement.cost(), wording::fault(judgement)?))
    });
    let mark = move || {
        let (grade, cost, words) = error.get_clone()?;
        let (mark, cost) = (wording::mark(grade), format!("−{cost}"));
        Some(
            view! { span(aria-hidden="true") { (mark) small { (cost) } } span(class="spoken") { " " (words) } },
        )
    };
    let grade = move || error.get_clone().map(|error| wording::grade_digit(error.0));
    view! {
        li(data-node=id, data-step=step, data-grade=grade, data-noted=noted, aria-current=is_current) { (name) Region(of=move || mark().into()) (note) }
    }
}

/// What can be done with the variation on show. A button is there only while it applies.
#[component(inline_props)]
fn Pruning(list: NodeRef) -> View {
    let page = use_page();
    // Notes cannot be played again as moves can, so deleting them takes a second yes.
    let (question, notes) = (create_node_ref(), create_signal(0));
    let change = move |act: fn(&mut Analysis), usable: Usable| {
        let had_focus = element::has_focus_within(".pruning");
        page.change(act);
        if had_focus && !usable(&page.analysis()) {
            element::focus_in_place(list);
        }
    };
    let button = move |id, key: Option<_>, usable: Usable, act: fn(&mut Analysis)| {
        let is_usable = move || page.is_exploring() && usable(&page.analysis());
        let action = Action::new(is_usable, move || {
            notes.set(if id == "delete" { page.analysis().deletable_notes() as u32 } else { 0 });
            if notes.get() > 0 { element::pop(question, true) } else { change(act, usable) }
        });
        key.inspect(|&key| _ = shortcut(key, action.clone()));
        let label = move || {
            word(if id == "delete" && page.analysis().is_in_game() { "delete-rest" } else { id })
        };
        view! { Button(id=id, class="button", action=action, hidden=move || !is_usable()) { Text(of=label) } }
    };
    let buttons = vec![
        button("promote", None, |it| !it.is_in_game(), Analysis::promote),
        button("delete", Some("Delete"), |it| it.deletable().is_some(), Analysis::delete),
        button("restore", Some("u"), Analysis::can_undo, Analysis::undo),
    ];
    let delete = Action::always(move || {
        element::pop(question, false);
        page.change(Analysis::delete);
        element::focus_in_place(list);
    });
    view! {
        div(class="pruning") { (buttons) }
        Popup(id="deleting", title="delete-rest", node=question) {
            p { Text(of=move || count("delete-notes", notes.get(), &[])) }
            div(class="choices") {
                Button(id="confirm-delete", class="button danger", action=delete, label="delete-all")
                Opener(class="button", panel="deleting") { Word(key="cancel") }
            }
        }
    }
}

type Usable = fn(&Analysis) -> bool;
