//! What only an element itself can do: take the focus, open, scroll and be measured.

use std::cell::RefCell;
use sycamore_web::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

#[wasm_bindgen]
extern "C" {
    type Scrollable;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrollable, options: &JsValue);
}

/// A hold on the element that it was last given to. Before that, and at build time, it does nothing.
#[derive(Default)]
pub struct NodeRef(RefCell<Option<HtmlElement>>);

/// One that lasts as long as the page.
pub fn node_ref() -> &'static NodeRef {
    Box::leak(Box::default())
}

impl NodeRef {
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn set(&self, element: HtmlElement) {
        self.0.replace(Some(element));
    }

    /// The events that `act` sets off may give this to another element, so it is not borrowed meanwhile.
    fn with(&self, act: impl FnOnce(&HtmlElement)) {
        let element = self.0.borrow().clone();
        element.inspect(act);
    }

    pub fn focus(&self) {
        self.with(|element| _ = element.focus());
    }

    /// Selects an input's text.
    pub fn select(&self) {
        self.focus();
        self.with(|element| element.unchecked_ref::<HtmlInputElement>().select());
    }

    /// Opens or closes a pop-up.
    pub fn pop(&self, open: bool) {
        self.with(|element| _ = element.toggle_popover_with_force(open));
    }

    /// Scrolls into view. `block` is `center` or `nearest`.
    pub(crate) fn reveal(&self, block: &str) {
        let options = super::object("block", block);
        self.with(|element| element.unchecked_ref::<Scrollable>().scroll_into_view(&options));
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
