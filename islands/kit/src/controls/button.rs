//! Buttons, and what they do.

use super::{flag, served_only, use_arrival};
use crate::words::word;
use std::rc::Rc;
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// A button's behaviour, which a key can share.
#[derive(Clone)]
pub struct Action {
    usable: Rc<dyn Fn() -> bool>,
    act: Rc<dyn Fn()>,
    repeats: bool,
}

impl Action {
    /// An action that a double click does once.
    pub fn new(usable: impl Fn() -> bool + 'static, act: impl Fn() + 'static) -> Self {
        Self { usable: Rc::new(usable), act: Rc::new(act), repeats: false }
    }

    /// An action that is always usable.
    pub fn always(act: impl Fn() + 'static) -> Self {
        Self::new(always, act)
    }

    /// Every click counts, however fast.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn is_usable(&self) -> bool {
        (self.usable)()
    }

    /// Acts if it is usable, and says whether it was.
    pub fn run(&self) -> bool {
        let usable = self.is_usable();
        if usable {
            (self.act)();
        }
        usable
    }
}

fn always() -> bool {
    true
}

/// While unusable it has `aria-disabled`, not `disabled`, so that it keeps the focus.
#[component(inline_props)]
pub fn Button(
    id: Option<&'static str>,
    class: &'static str,
    action: Action,
    /// The key of its words, which stand before the children.
    label: Option<&'static str>,
    /// A line drawing on a 24×24 grid. The label is then its name, which styles may show as well.
    #[prop(!optional, default, setter(into))]
    icon: Option<&'static str>,
    /// For a button that the focus is sent to.
    node: Option<NodeRef>,
    #[prop(attributes(html, button))] attributes: Attributes,
    children: Children,
) -> View {
    let (usable, node) = (Rc::clone(&action.usable), node.unwrap_or_default());
    let arrived = use_arrival();
    let disabled = create_selector(move || !usable() || arrived());
    let click = move |event: MouseEvent| {
        if !arrived() && (action.repeats || event.detail() < 2) {
            action.run();
        }
    };
    let (name, title) = (icon.and(label).map(word), icon.and(label).map(word));
    let face = match icon {
        Some(icon) => view! { Icon(outline=icon) },
        None => label.map(|label| word(label).into()).into(),
    };
    view! {
        button(
            ..attributes,
            id=id,
            class=class,
            r#type="button",
            r#ref=node,
            aria-label=name,
            title=title,
            aria-disabled=disabled.get().then_some("true"),
            data-arriving=flag(arrived()),
            on:click=click,
        ) { (face) (children) }
    }
}

/// A line drawing on a 24×24 grid.
#[component(inline_props)]
pub fn Icon(outline: &'static str) -> View {
    view! { svg(class="icon", viewBox="0 0 24 24", aria-hidden="true") { path(d=outline) } }
}

/// The way home from a game's folder.
#[component]
pub fn HomeTool() -> View {
    served_only(|| {
        view! {
            a(id="home", class="tool", href="../index.html", aria-label=word("home"), title=word("home")) {
                Icon(outline="M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10")
            }
        }
    })
}
