//! What only an element itself can do: take the focus, open, scroll and be measured.

use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

#[wasm_bindgen]
extern "C" {
    type Scrollable;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &JsValue);
    #[wasm_bindgen(method)]
    fn focus(this: &Scrollable, options: &JsValue);
}

/// The element that a reference holds. Reading it here is not tracked.
pub(crate) fn of(node: NodeRef) -> Option<HtmlElement> {
    untrack(|| node.try_get()).map(JsCast::unchecked_into)
}

pub fn focus(node: NodeRef) {
    of(node).map(|element| element.focus());
}

/// Takes the focus, and leaves the page scrolled as it is.
pub fn focus_in_place(node: NodeRef) {
    let options = super::object("preventScroll", "true");
    of(node).inspect(|element| element.unchecked_ref::<Scrollable>().focus(&options));
}

pub fn has_focus(node: NodeRef) -> bool {
    of(node).is_some_and(|element| element.matches(":focus") == Ok(true))
}

/// Selects an input's text.
pub fn select(node: NodeRef) {
    focus(node);
    of(node).inspect(|element| element.unchecked_ref::<HtmlInputElement>().select());
}

/// Opens or closes a pop-up.
pub fn pop(node: NodeRef, open: bool) {
    of(node).map(|element| element.toggle_popover_with_force(open));
}

pub(crate) fn close_popups() {
    while let Ok(Some(open)) = document().query_selector(":popover-open")
        && open.unchecked_ref::<HtmlElement>().toggle_popover_with_force(false).is_ok()
    {}
}

/// Scrolls into view. `block` is `start`, `center` or `nearest`. That scrolls a page around this one too, so a
/// game in a frame does it only while it is being played.
pub fn reveal(node: NodeRef, block: &str) {
    let framed = window().top().ok().flatten().is_none_or(|top| top != window());
    if let Some(element) = of(node).filter(|_| !framed || document().has_focus() == Ok(true)) {
        element.unchecked_ref::<Scrollable>().scroll_into_view(&super::object("block", block));
    }
}

/// Scrolls a positioned list, and nothing around it, until its current item is in the middle.
pub fn scroll_to_current(list: NodeRef) {
    if let Some(list) = of(list)
        && let Ok(Some(item)) = list.query_selector("[aria-current]")
    {
        let item: HtmlElement = item.unchecked_into();
        let left = item.offset_left() - (list.offset_width() - item.offset_width()) / 2;
        let top = item.offset_top() - list.offset_height() / 2;
        list.scroll_to_with_x_and_y(left.into(), top.into());
    }
}

pub fn has_focus_within(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

/// An element's centre in the window, and its width.
pub(crate) fn measure(element: &Element) -> (i32, i32, i32) {
    let rect = element.get_bounding_client_rect();
    let (x, y) = (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
    (x as i32, y as i32, rect.width() as i32)
}
