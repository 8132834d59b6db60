//! Text that is fixed, text that follows the state, and markup that never changes.

use crate::words::word;
use sycamore::prelude::*;
use sycamore::web::{NoHydrate, is_hydrating};

/// The interface string with this key. Written as `(word(key))`, it would be a dynamic region.
#[component(inline_props)]
pub fn Word(key: &'static str) -> View {
    word(key).into()
}

#[derive(Props)]
pub struct TextProps {
    /// Boxed, so that a module holds one copy of the machinery behind it.
    #[prop(setter(transform = |of: impl Fn() -> String + 'static| Box::new(of) as _))]
    of: Box<dyn Fn() -> String>,
}

/// Text that is written only when it changes, as a live region speaks whatever is written to it. It is
/// replaced whole, so it goes on changing in a page that the browser has translated.
#[component]
pub fn Text(props: TextProps) -> View {
    let text = create_selector(props.of);
    view! { Region(of=move || text.get_clone().into()) }
}

#[derive(Props)]
pub struct RegionProps {
    #[prop(setter(transform = |of: impl Fn() -> View + 'static| Box::new(of) as _))]
    of: Box<dyn Fn() -> View>,
}

/// A view that is built afresh whenever a signal that `of` reads changes. It is Sycamore's own dynamic
/// region, boxed as [`Text`] is.
#[component]
pub fn Region(props: RegionProps) -> View {
    View::from_dynamic(props.of)
}

/// The value of an attribute that is present or absent.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("")
}

/// Markup that never changes. It is written at build time and left out of the wasm, so it cannot stand in
/// a view that the browser builds.
#[inline(always)]
pub fn served_only(markup: impl FnOnce() -> View + 'static) -> View {
    if is_not_ssr!() {
        debug_assert!(is_hydrating(), "`served_only` stands in a view that the browser builds");
        return View::new();
    }
    view! { NoHydrate(children=Children::new(markup)) }
}
