//! Saving a file.

use super::Word;
use sycamore::prelude::*;
use web_sys::{MouseEvent, Url};

/// A link whose file is made as it is followed, so that it holds how things stand right then.
#[component(inline_props)]
pub fn SaveLink(
    #[prop(!optional, default, setter(into))] id: Option<&'static str>,
    /// The key of its words.
    label: &'static str,
    /// Gives the file's address and its name.
    file: impl Fn() -> Option<(String, String)> + 'static,
) -> View {
    let made = create_signal((String::from("#"), String::new()));
    let make = move |event: MouseEvent| match file() {
        Some(file) => _ = Url::revoke_object_url(&made.replace(file).0),
        None => event.prevent_default(),
    };
    view! {
        a(id=id, class="button", href=made.get_clone().0, download=made.get_clone().1, on:click=make) { Word(key=label) }
    }
}
