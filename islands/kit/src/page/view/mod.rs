//! A thin front on Sycamore's nodes.
//!
//! Sycamore's own builder is generic over every closure, so each use stamps out a copy of the
//! machinery behind it. This one boxes the closure first, and a module carries that machinery once.

#[cfg_attr(not(target_arch = "wasm32"), path = "at_build.rs")]
#[cfg_attr(target_arch = "wasm32", path = "in_browser.rs")]
mod element;

pub use element::El;

use super::signal::{Compute, Slot, untrack};
use crate::browser::handler;
use std::rc::Rc;
use sycamore_web::{HtmlNode, View, ViewHtmlNode};
use web_sys::Event;

/// An element from `tag#id.class names`: the id and the classes are optional.
pub fn el(selector: &'static str) -> El {
    let (rest, class) = selector.split_once('.').unwrap_or((selector, ""));
    let (tag, id) = rest.split_once('#').unwrap_or((rest, ""));
    let mut element = El::from_node(match tag {
        "svg" | "use" | "polygon" => {
            HtmlNode::create_element_ns("http://www.w3.org/2000/svg", tag.into())
        }
        _ => HtmlNode::create_element(tag.into()),
    });
    for (name, value) in [("id", id), ("class", class)] {
        if !value.is_empty() {
            element = element.attr(name, value);
        }
    }
    element
}

/// `Fn(&str) -> Vec<El>` for boxing, as [`Compute`] is.
trait Build {
    fn build(&self, key: &str) -> Vec<El>;
}

impl<F: Fn(&str) -> Vec<El>> Build for F {
    fn build(&self, key: &str) -> Vec<El> {
        self(key)
    }
}

impl El {
    /// An attribute that is absent while `value` gives `None`. It is written only when it changes.
    pub fn maybe(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> Self {
        self.follow_attr(name, Box::new(value))
    }

    pub fn attr_with(self, name: &'static str, value: impl Fn() -> String + 'static) -> Self {
        self.maybe(name, move || Some(value()))
    }

    /// An attribute that is present or absent.
    pub fn flag(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.switch(name, "", Box::new(on))
    }

    /// An ARIA state that is `true` or absent.
    pub fn aria(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.switch(name, "true", Box::new(on))
    }

    fn switch(self, name: &'static str, value: &'static str, on: Box<dyn Compute<bool>>) -> Self {
        self.maybe(name, move || on.compute().then(|| value.to_owned()))
    }

    pub fn on(self, name: &'static str, handle: impl Fn(&Event) + 'static) -> Self {
        self.listen(name, handler(handle))
    }

    pub fn child(self, child: Self) -> Self {
        self.append(child.into_node())
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn text(self, text: &str) -> Self {
        self.append(HtmlNode::create_text_node(text.to_owned().into()))
    }

    /// The interface string with this key.
    pub fn word(self, key: &str) -> Self {
        self.text(&crate::word(key))
    }

    /// Names the element, for those who do not see it, by the interface string with this key.
    pub fn label(self, key: &str) -> Self {
        self.attr("aria-label", &crate::word(key))
    }

    pub fn text_with(self, text: impl Fn() -> String + 'static) -> Self {
        self.follow_text(Box::new(text))
    }

    /// Children that are built afresh whenever `key` changes, and only then.
    pub fn rebuild(
        self,
        key: impl Fn() -> String + 'static,
        build: impl Fn(&str) -> Vec<Self> + 'static,
    ) -> Self {
        self.rebuild_boxed(Box::new(key), Box::new(build))
    }

    fn rebuild_boxed(self, key: Box<dyn Compute<String>>, build: Box<dyn Build>) -> Self {
        let slot = Rc::new(Slot::empty());
        Slot::derive(Rc::clone(&slot), move || key.compute(), String::eq);
        self.append_view(View::from_dynamic(move || {
            let key = slot.with(String::clone);
            let mut nodes = Vec::new();
            untrack(|| build.build(&key)).into_iter().for_each(|el| nodes.push(el.into_node()));
            View::from_nodes(nodes)
        }))
    }
}
