//! A thin front on Sycamore's element builder.
//!
//! Sycamore's own methods are generic over every closure, so each use stamps out a copy of the
//! machinery behind it. These box the closure first, and a module carries that machinery once.

use std::borrow::Cow;
use sycamore::prelude::*;
use sycamore::web::{AsHtmlNode, HtmlNode, ViewHtmlNode, ViewNode};
use web_sys::Event;

pub struct El(HtmlNode);

/// An element from `tag#id.class names`: the id and the classes are optional.
pub fn el(selector: &'static str) -> El {
    let (rest, class) = selector.split_once('.').unwrap_or((selector, ""));
    let (tag, id) = rest.split_once('#').unwrap_or((rest, ""));
    let mut element = El(match tag {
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

/// Markup that never changes: it is written at build time and takes no room in the wasm. It must not
/// stand in a view that is rebuilt in the browser.
#[inline]
pub fn baked(build: impl FnOnce() -> El + 'static) -> View {
    if cfg!(target_arch = "wasm32") {
        View::new()
    } else {
        let children = Children::new(move || build().into());
        sycamore::web::NoHydrate(
            sycamore::web::NoHydrate_Props::builder().children(children).build(),
        )
    }
}

/// Runs `then` in the browser, once the view is in the page.
pub fn mounted(then: impl FnOnce() + 'static) {
    on_mount(Box::new(then) as Box<dyn FnOnce()>);
}

impl El {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        let value = Some(Cow::Owned(value.to_owned()));
        self.0.set_attribute(name.into(), MaybeDyn::Static(value));
        self
    }

    /// An attribute that is absent while `value` gives `None`. It is written only when it changes.
    pub fn maybe(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> Self {
        self.attr_boxed(name, Box::new(value))
    }

    pub fn attr_with(self, name: &'static str, value: impl Fn() -> String + 'static) -> Self {
        self.maybe(name, move || Some(value()))
    }

    /// An attribute that is present or absent.
    pub fn flag(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.maybe(name, move || on().then(String::new))
    }

    /// An ARIA state that is `true` or absent.
    pub fn aria(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.maybe(name, move || on().then(|| "true".to_owned()))
    }

    fn attr_boxed(mut self, name: &'static str, value: Box<dyn Fn() -> Option<String>>) -> Self {
        let value = create_selector(move || value().map(Cow::Owned));
        self.0.set_attribute(name.into(), MaybeDyn::Signal(value));
        self
    }

    /// Several attributes that follow the same state, for elements made in the browser by the hundred:
    /// they share one effect, where [`El::maybe`] takes two for each. Only what changes is written.
    pub fn attrs<const N: usize>(
        self,
        names: &'static [&'static str; N],
        values: impl Fn() -> [Option<String>; N] + 'static,
    ) -> Self {
        let element: web_sys::Element =
            wasm_bindgen::JsCast::unchecked_into(self.0.as_web_sys().clone());
        let mut written = [const { None }; N];
        create_effect(move || {
            for ((name, value), old) in names.iter().zip(values()).zip(&mut written) {
                if value != *old {
                    let _ = value.as_ref().map_or_else(
                        || element.remove_attribute(name),
                        |value| element.set_attribute(name, value),
                    );
                    *old = value;
                }
            }
        });
        self
    }

    /// Keeps an input's text equal to `value`, starting from whatever was typed before hydration.
    pub fn bind(self, value: Signal<String>) -> Self {
        let mut input = match value.get_clone_untracked().as_str() {
            "" => self,
            served => self.attr("value", served),
        };
        if cfg!(target_arch = "wasm32") {
            let node: web_sys::HtmlInputElement =
                wasm_bindgen::JsCast::unchecked_into(input.0.as_web_sys().clone());
            let typed = node.clone();
            crate::mounted(move || {
                value.set(node.value());
                create_effect(move || {
                    let text = value.get_clone();
                    if node.value() != text {
                        node.set_value(&text);
                    }
                });
            });
            input = input.on("input", move |_| value.set(typed.value()));
        }
        input
    }

    pub fn on(self, name: &'static str, handler: impl Fn(&Event) + 'static) -> Self {
        self.on_boxed(name, Box::new(handler))
    }

    fn on_boxed(mut self, name: &'static str, handler: Box<dyn Fn(&Event)>) -> Self {
        let scope = use_global_scope();
        let handler = move |event: Event| scope.run_in(|| handler(&event));
        self.0.set_event_handler(name.into(), handler);
        self
    }

    pub fn node_ref(self, node: NodeRef) -> Self {
        if cfg!(target_arch = "wasm32") {
            node.set(Some(self.0.as_web_sys().clone()));
        }
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.0.append_child(child.0);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn view(mut self, view: View) -> Self {
        self.0.append_view(view);
        self
    }

    pub fn text(self, text: &str) -> Self {
        self.child(Self(HtmlNode::create_text_node(text.to_owned().into())))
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
        self.text_boxed(Box::new(text))
    }

    fn text_boxed(self, text: Box<dyn Fn() -> String>) -> Self {
        let text = create_selector(text);
        self.view(View::from_dynamic(move || text.get_clone()))
    }

    /// Children that are built afresh whenever `key` changes, and only then.
    pub fn rebuild(
        self,
        key: impl Fn() -> String + 'static,
        build: impl Fn(&str) -> Vec<Self> + 'static,
    ) -> Self {
        self.rebuild_boxed(Box::new(key), Box::new(build))
    }

    fn rebuild_boxed(self, key: Box<dyn Fn() -> String>, build: Build) -> Self {
        let key = create_selector(key);
        self.view(View::from_dynamic(move || {
            let key = key.get_clone();
            View::from_nodes(untrack(|| build(&key)).into_iter().map(|el| el.0).collect())
        }))
    }
}

type Build = Box<dyn Fn(&str) -> Vec<El>>;

impl From<El> for View {
    fn from(element: El) -> Self {
        Self::from_node(element.0)
    }
}

impl AsHtmlNode for El {
    fn as_html_node(&mut self) -> &mut HtmlNode {
        &mut self.0
    }
}
