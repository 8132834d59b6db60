//! An element at build time: markup of the state that the island starts in.

use crate::browser::Handler;
use crate::browser::element::NodeRef;
use crate::page::signal::Compute;
use std::borrow::Cow;
use sycamore_reactive::MaybeDyn;
use sycamore_web::rt::Props;
use sycamore_web::{Children, HtmlNode, NoHydrate, NoHydrate_Props, View, ViewHtmlNode, ViewNode};

pub struct El(HtmlNode);

impl El {
    pub(super) fn from_node(node: HtmlNode) -> Self {
        Self(node)
    }

    pub(crate) fn into_node(self) -> HtmlNode {
        self.0
    }

    pub(super) fn append(mut self, node: HtmlNode) -> Self {
        self.0.append_child(node);
        self
    }

    pub(super) fn append_view(mut self, view: View) -> Self {
        self.0.append_view(view);
        self
    }

    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.set_attribute(name.into(), MaybeDyn::Static(Some(Cow::Owned(value.to_owned()))));
        self
    }

    /// Markup that never changes: it is written at build time and takes no room in the wasm. It must not
    /// stand in a view that is rebuilt in the browser.
    pub fn baked(self, build: impl FnOnce() -> Self + 'static) -> Self {
        let children = Children::new(move || View::from_node(build().0));
        self.append_view(NoHydrate(NoHydrate_Props::builder().children(children).build()))
    }

    pub(super) fn follow_attr(
        self,
        name: &'static str,
        value: Box<dyn Compute<Option<String>>>,
    ) -> Self {
        value.compute().into_iter().fold(self, |element, value| element.attr(name, &value))
    }

    pub(crate) fn attrs<const N: usize>(
        self,
        names: &'static [&'static str; N],
        values: impl Fn() -> [Option<String>; N] + 'static,
    ) -> Self {
        let present = names.iter().zip(values()).filter_map(|(name, value)| Some((name, value?)));
        present.fold(self, |element, (name, value)| element.attr(name, &value))
    }

    pub(super) fn follow_text(self, text: Box<dyn Compute<String>>) -> Self {
        self.append(HtmlNode::create_dynamic_text_node(text.compute().into()))
    }

    pub(super) fn listen(self, _: &'static str, _: Box<dyn Handler>) -> Self {
        self
    }

    pub fn node_ref(self, _: &NodeRef) -> Self {
        self
    }

    /// Keeps an input's text equal to `value`, starting from whatever was typed before hydration.
    pub fn bind(self, value: crate::Signal<String>) -> Self {
        match value.get().as_str() {
            "" => self,
            served => self.attr("value", served),
        }
    }
}
