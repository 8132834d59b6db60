//! The game's moves with their errors marked, and the variations between them.

use super::state::{Page, use_page};
use super::wording;
use crate::model::Analysis;
use kit::browser::events::create_timer;
use kit::browser::{element, input};
use kit::controls::shortcut;
use kit::{Action, Button, Region, Word, word};
use rules::{Event, whole};
use study::{NodeId, Outline, Study};
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// Variations that lie deeper are listed one under another, as there is no room to indent them.
const DEEPEST: usize = 8;

/// The list is one tab stop, and the arrow keys step through it.
#[component]
pub fn Moves() -> View {
    // Only the element itself can scroll.
    let (page, list, timer) = (use_page(), create_node_ref(), create_timer());
    let shape = create_selector(move || page.analysis().shape());
    let current = create_selector(move || page.analysis().study().current());
    let exploring = create_selector(move || page.is_exploring());
    on_mount(move || {
        let scroll = move || timer.start(0, move || element::scroll_to_current(list));
        create_effect(on((current, shape, exploring), scroll));
    });
    let click = move |event: MouseEvent| {
        let item = input::within(&event, "[data-node]");
        item.and_then(|item| whole(&item.get_attribute("data-node")?)).inspect(|&id| page.go(id));
    };
    let (label, tree) = (word("tree"), on(shape, move || tree(page, current)));
    let tree = std::cell::RefCell::new(tree);
    view! {
        div(id="tree", role="group", tabindex="0", aria-label=label, r#ref=list, on:click=click) {
            Region(of=move || tree.borrow_mut()())
            p(hidden=shape.get().1 > 0) { Word(key="no-moves") }
        }
        Pruning {}
    }
}

fn tree(page: Page, current: ReadSignal<NodeId>) -> View {
    let analysis = page.analysis();
    let study = analysis.study();
    let variation = |items: Vec<View>| view! { li(class="variation") { ol { (items) } } };
    // The items of the game, and of each variation that is open.
    let (mut lines, mut depth) = (vec![Vec::new()], 0);
    for piece in study.outline() {
        let closes = piece == Outline::Close || piece == Outline::Open && depth >= DEEPEST;
        if closes && let Some(items) = lines.pop() {
            let item = (!items.is_empty()).then(|| variation(items));
            lines.last_mut().map(|above| above.extend(item));
        }
        match piece {
            Outline::Move(id) => {
                _ = lines.last_mut().map(|line| line.push(item(study, id, depth == 0, current)))
            }
            Outline::Open => depth += 1,
            Outline::Close => depth -= 1,
        }
        lines.resize_with(depth.min(DEEPEST) + 1, Vec::new);
    }
    let game = lines.pop().filter(|items| !items.is_empty());
    game.map(|items| view! { ol { (items) } }).into()
}

fn item(study: &Study, id: NodeId, in_game: bool, current: ReadSignal<NodeId>) -> View {
    let (page, node) = (use_page(), study.node(id));
    let (name, step) = (node.cell().map(Event::text).unwrap_or_default(), node.number.to_string());
    let (is_current, id) = (create_selector(move || current.get() == id), id.to_string());
    let place = node.number.checked_sub(1).filter(|_| in_game);
    let error = create_selector(move || {
        let (place, review) = (place?, page.review.get_clone());
        let judgement = review.judgements().get(place)?;
        Some((judgement.grade()?, judgement.cost(), wording::fault(judgement)?))
    });
    let mark = move || {
        let (grade, cost, words) = error.get_clone()?;
        let (mark, cost) = (wording::mark(grade), format!("−{cost}"));
        Some(
            view! { span(aria-hidden="true") { (mark) small { (cost) } } span(class="spoken") { " " (words) } },
        )
    };
    let mark = in_game.then(|| view! { Region(of=move || mark().into()) });
    let grade = move || error.get_clone().map(|error| wording::grade_digit(error.0));
    view! {
        li(data-node=id, data-step=step, data-grade=grade, aria-current=is_current.get().then_some("true")) { (name) (mark) }
    }
}

/// What can be done with the variation on show.
#[component]
fn Pruning() -> View {
    let page = use_page();
    let action = move |usable: fn(&Analysis) -> bool, act: fn(&mut Analysis)| {
        Action::new(
            move || page.is_exploring() && usable(&page.analysis()),
            move || page.change(act),
        )
    };
    let delete = shortcut("Delete", action(|it| it.deletable().is_some(), Analysis::delete));
    let promote = action(|it| !it.is_in_game(), Analysis::promote);
    let undo = shortcut("u", action(Analysis::can_undo, Analysis::undo).repeating());
    view! {
        div(class="pruning") {
            Button(id="promote", class="button", action=promote, label="promote")
            Button(id="delete", class="button", action=delete, label="delete")
            Button(id="restore", class="button", action=undo, label="restore")
        }
    }
}
