//! An island's two lives: rendered to markup at build time, and hydrated from that markup.

use crate::browser::address;
use crate::device;
use crate::words::{Words, speak};
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

/// What an island is told. `T` is whatever is particular to it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Props<T> {
    pub language: String,
    pub words: Words,
    pub place: Whereabouts,
    pub data: T,
}

/// Where the page stands in the site. Every island has it as a context.
#[derive(Clone, Serialize, Deserialize)]
pub struct Whereabouts {
    /// The way from the page to the top of the site, ending in `/`, or empty.
    pub root: String,
    /// The address of the page's folder, where the owner has said where the site is published.
    pub published: Option<String>,
    /// The page in each published language.
    pub translations: Vec<Translation>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Translation {
    pub code: String,
    pub name: String,
    pub href: String,
}

impl Whereabouts {
    /// The address of a file beside this page, for others to open. One on a disk works only there.
    pub fn address(&self, file: &str) -> String {
        let here = address::beside(file);
        let published = self.published.as_ref().filter(|_| here.starts_with("file:"));
        published.map_or(here, |folder| [folder, file].concat())
    }
}

impl<T> Props<T> {
    fn show(self, view: fn(T) -> View) -> View {
        speak(self.language, self.words);
        provide_context(self.place);
        device::provide();
        view(self.data)
    }
}

/// The island's container, holding its markup and its props.
#[cfg(not(target_arch = "wasm32"))]
pub fn render<T: Serialize>(props: Props<T>, view: fn(T) -> View) -> String {
    contain(r#"id="island""#, props, |props| props.show(view))
}

/// A container for any props. `name` is the attribute that it is found by.
#[cfg(not(target_arch = "wasm32"))]
pub fn contain<T: Serialize>(name: &str, props: T, view: impl FnOnce(T) -> View) -> String {
    use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
    // Most of the props is text, which compresses far better as it is than as base64.
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'"').add(b'&').add(b'<').add(b'>');
    let bytes = postcard::to_allocvec(&props).expect("props are plain data");
    // Sycamore's empty comment is not valid HTML, though it parses to the same node as one that is.
    let markup = sycamore::render_to_string(|| view(props)).replace("<!-->", "<!---->");
    let props = percent_encode(&bytes, ESCAPED);
    format!(r#"<div {name} data-props="{props}">{markup}</div>"#)
}

/// Brings the served markup to life. Returns false if the container holds no readable props.
#[cfg(target_arch = "wasm32")]
pub fn hydrate<T: serde::de::DeserializeOwned>(
    container: &web_sys::Element,
    view: fn(T) -> View,
) -> bool {
    hydrate_with(container, |props: Props<T>| props.show(view))
}

/// The same for a container of any props.
#[cfg(target_arch = "wasm32")]
pub fn hydrate_with<T: serde::de::DeserializeOwned>(
    container: &web_sys::Element,
    view: impl FnOnce(T) -> View,
) -> bool {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| sycamore::web::console_error!("{panic}")));
    }
    let text = container.get_attribute("data-props").unwrap_or_default();
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(&text).collect();
    let Ok(props) = postcard::from_bytes::<T>(&bytes) else {
        return false;
    };
    sycamore::hydrate_to(|| view(props), container);
    true
}

/// The name of the island in a container, by which its module's entry point chooses a view.
#[cfg(target_arch = "wasm32")]
pub fn name(container: &web_sys::Element) -> Option<String> {
    container.closest("[data-island]").ok()??.get_attribute("data-island")
}
