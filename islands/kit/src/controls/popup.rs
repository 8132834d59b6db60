//! Panels over the page.

use super::{Icon, Word, served_only};
use crate::browser::events::on_window_first;
use crate::browser::input;
use crate::words::word;
use sycamore::prelude::*;

pub const CROSS: &str = "M6 6l12 12M18 6L6 18";

/// A button that opens or closes the pop-up with the id `panel`.
#[component(inline_props)]
pub fn Opener(
    panel: &'static str,
    #[prop(attributes(html, button))] attributes: Attributes,
    children: Children,
) -> View {
    view! { button(..attributes, r#type="button", "popovertarget"=panel) { (children) } }
}

/// A panel over the page. The browser closes it on Escape or a click outside, and gives the focus back.
#[component(inline_props)]
pub fn Popup(
    id: &'static str,
    /// The key of its name.
    title: &'static str,
    /// For a panel that a handler opens or closes.
    node: Option<NodeRef>,
    children: Children,
) -> View {
    let (name, node) = (word(title), node.unwrap_or_default());
    view! {
        div(id=id, class="popup", popover="", role="dialog", tabindex="-1", autofocus=true, aria-label=name, r#ref=node) {
            PopupHead(panel=id, title=title)
            (children)
        }
    }
}

#[component(inline_props)]
fn PopupHead(panel: &'static str, title: &'static str) -> View {
    served_only(move || {
        view! {
            div(class="popup-head") {
                p { Word(key=title) }
                Opener(class="tool", panel=panel, "popovertargetaction"="hide", aria-label=word("close"), title=word("close")) {
                    Icon(outline=CROSS)
                }
            }
        }
    })
}

/// Keeps the click that closes a pop-up, and the second half of a double click in one, from also
/// acting on what lies beneath. Share's panel does not dim the page, and lets clicks by.
pub fn shield_from_popups() {
    // Whether a pop-up was open at the latest press, and at the one before.
    let open = create_signal([false; 2]);
    on_window_first("pointerdown", move |_| {
        let now = matches!(document().query_selector(":popover-open:not(#sharing)"), Ok(Some(_)));
        open.set([now, open.get()[0]]);
    });
    on_window_first("click", move |event| {
        let ([now, before], clicks) = (open.get(), input::clicks(event));
        if (now && clicks > 0 || before && clicks > 1)
            && input::within(event, "[popover],[popovertarget]").is_none()
        {
            event.stop_propagation();
        }
    });
}
