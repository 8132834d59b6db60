//! Panels over the page.

use crate::browser::{self, input};
use crate::{El, NodeRef, el};
use std::cell::Cell;
use sycamore_web::document;

/// A button that opens or closes the pop-up with this id.
pub fn opener(selector: &'static str, panel: &str) -> El {
    el(selector).attr("type", "button").attr("popovertarget", panel)
}

/// A panel over the page. The browser closes it on Escape or a click outside, and gives the focus back.
pub fn popup(selector: &'static str, title: &'static str, node: &'static NodeRef) -> El {
    let id = selector.split(['#', '.']).nth(1).unwrap_or("");
    let close = move || {
        let button = opener("button.tool", id)
            .attr("popovertargetaction", "hide")
            .icon("close", "M6 6l12 12M18 6L6 18");
        el("div.popup-head").child(el("p").word(title)).child(button)
    };
    let panel = el(selector).attr("popover", "").attr("role", "dialog").attr("tabindex", "-1");
    panel.attr("autofocus", "").label(title).node_ref(node).baked(close)
}

/// Keeps the click that closes a pop-up, and the second half of a double click in one, from also
/// acting on what lies beneath. Share's panel does not dim the page, and lets clicks by.
pub(crate) fn shield_from_popups() {
    // Whether a pop-up was open at the latest press, and at the one before.
    let open: &Cell<[bool; 2]> = Box::leak(Box::default());
    browser::intercept("pointerdown", |_| {
        let now = matches!(document().query_selector(":popover-open:not(#sharing)"), Ok(Some(_)));
        open.set([now, open.get()[0]]);
    });
    browser::intercept("click", |event| {
        let ([now, before], clicks) = (open.get(), input::clicks(event));
        if (now && clicks > 0 || before && clicks > 1)
            && input::within(event, "[popover],[popovertarget]").is_none()
        {
            event.stop_propagation();
        }
    });
}
