//! What starts, opens and saves an analysis. In most windows it is out of sight, so the menu leads to it.

use super::collection::Games;
use super::export::Export;
use super::import::Import;
use super::tools::Tools;
use kit::browser::element;
use kit::{Action, Button, Word};
use sycamore::prelude::*;

/// The keys of its parts' headings.
const PARTS: [&str; 3] = ["tools", "open-game", "export"];

/// The headings, which take the focus and are scrolled to.
#[derive(Clone, Copy, Default)]
pub struct Headings([NodeRef; 3]);

#[component(inline_props)]
pub fn FilePanel(headings: Headings) -> View {
    let part = |((key, heading), body): ((&'static str, NodeRef), fn() -> View)| {
        let body = body();
        view! { section { h2(tabindex="-1", r#ref=heading) { Word(key=key) } (body) } }
    };
    let bodies: [fn() -> View; 3] = [Tools, || view! { Import {} Games {} }, Export];
    let parts: Vec<View> = PARTS.into_iter().zip(headings.0).zip(bodies).map(part).collect();
    view! { div(class="bench") { (parts) } }
}

/// The menu's items, which close it.
#[component(inline_props)]
pub fn Jumps(headings: Headings, menu: NodeRef) -> View {
    let item = |(key, heading)| {
        let jump = Action::always(move || {
            element::pop(menu, false);
            element::focus(heading);
            element::reveal(heading, "start");
        });
        view! { Button(class="item", action=jump, label=key) }
    };
    let items: Vec<View> = PARTS.into_iter().zip(headings.0).map(item).collect();
    view! { div(class="jumps") { (items) } }
}
