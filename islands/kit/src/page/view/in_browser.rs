//! An element in the browser: the served node while the island hydrates, and a new one after that.

use crate::browser::element::NodeRef;
use crate::browser::{self, Handler};
use crate::page::signal::Compute;
use crate::{Signal, effect};
use std::cell::RefCell;
use sycamore_web::{HtmlNode, View, ViewHtmlNode, ViewNode, is_hydrating};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

/// A single word, so that a chain of calls passes it along without touching memory.
pub struct El(HtmlElement);

/// What an attribute was last set to.
#[derive(Default)]
struct Written(RefCell<Option<String>>);

impl Written {
    fn update(&self, element: &HtmlElement, name: &str, value: Option<String>) {
        if *self.0.borrow() != value && !is_hydrating() {
            _ = match &value {
                Some(value) => element.set_attribute(name, value),
                None => element.remove_attribute(name),
            };
        }
        self.0.replace(value);
    }
}

impl El {
    pub(super) fn from_node(node: HtmlNode) -> Self {
        Self(node.as_web_sys().clone().unchecked_into())
    }

    pub(crate) fn into_node(self) -> HtmlNode {
        HtmlNode::from_web_sys(self.0.into())
    }

    pub(super) fn append(self, node: HtmlNode) -> Self {
        let mut parent = self.into_node();
        parent.append_child(node);
        Self::from_node(parent)
    }

    pub(super) fn append_view(self, view: View) -> Self {
        let mut parent = self.into_node();
        parent.append_view(view);
        Self::from_node(parent)
    }

    pub fn attr(self, name: &'static str, value: &str) -> Self {
        if !is_hydrating() {
            _ = self.0.set_attribute(name, value);
        }
        self
    }

    #[inline(always)]
    pub fn baked(self, _: impl FnOnce() -> Self + 'static) -> Self {
        self
    }

    pub(super) fn follow_attr(
        self,
        name: &'static str,
        value: Box<dyn Compute<Option<String>>>,
    ) -> Self {
        let (element, written) = (self.0.clone(), Written::default());
        effect(move || written.update(&element, name, value.compute()));
        self
    }

    /// Several attributes that follow the same state in one effect, for elements made by the hundred.
    pub(crate) fn attrs<const N: usize>(
        self,
        names: &'static [&'static str; N],
        values: impl Fn() -> [Option<String>; N] + 'static,
    ) -> Self {
        let (element, written) = (self.0.clone(), names.map(|_| Written::default()));
        effect(move || {
            for ((name, value), written) in names.iter().zip(&mut values()).zip(&written) {
                written.update(&element, name, value.take());
            }
        });
        self
    }

    pub(super) fn follow_text(self, text: Box<dyn Compute<String>>) -> Self {
        let node = HtmlNode::create_dynamic_text_node("".into());
        let (written, target) = (RefCell::new(String::new()), node.as_web_sys().clone());
        effect(move || {
            let text = text.compute();
            // A live region speaks whatever is written to it.
            if *written.borrow() != text {
                target.set_text_content(Some(&text));
                written.replace(text);
            }
        });
        self.append(node)
    }

    pub(super) fn listen(self, name: &'static str, handler: Box<dyn Handler>) -> Self {
        let callback = browser::callback(handler);
        _ = self.0.add_event_listener_with_callback(name, callback.unchecked_ref());
        self
    }

    pub fn node_ref(self, node: &NodeRef) -> Self {
        node.set(self.0.clone());
        self
    }

    pub fn bind(self, value: Signal<String>) -> Self {
        let input: &HtmlInputElement = Box::leak(Box::new(self.0.clone().unchecked_into()));
        crate::mounted(move || {
            value.set(input.value());
            effect(move || {
                let text = value.get();
                if input.value() != text {
                    input.set_value(&text);
                }
            });
        });
        self.on("input", move |_| value.set(input.value()))
    }
}
