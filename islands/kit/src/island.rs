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
    pub place: Place,
    pub data: T,
}

/// Where the page stands in the site. Every island has it as a context.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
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

impl Place {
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

/// For [`islands!`](crate::islands).
#[cfg(target_arch = "wasm32")]
pub fn name(container: &web_sys::Element) -> Option<String> {
    container.closest("[data-island]").ok()??.get_attribute("data-island")
}

/// Exports a module's `hydrate`, which the loader calls with the island's container.
#[macro_export]
macro_rules! island {
    ($view:expr) => {
        #[cfg(target_arch = "wasm32")]
        #[$crate::wasm_bindgen::prelude::wasm_bindgen(wasm_bindgen = $crate::wasm_bindgen)]
        pub fn hydrate(container: &$crate::wasm_bindgen::JsValue) -> bool {
            $crate::island::hydrate($crate::wasm_bindgen::JsCast::unchecked_ref(container), $view)
        }
    };
}

/// [`island!`] for a module that serves several, which then share one copy of Sycamore and the kit. The
/// `data-island` around the container names the one to hydrate, and `ISLANDS` has all their names.
#[macro_export]
macro_rules! islands {
    ($($name:literal => $view:expr),+ $(,)?) => {
        pub const ISLANDS: &[&str] = &[$($name),+];

        #[cfg(target_arch = "wasm32")]
        #[$crate::wasm_bindgen::prelude::wasm_bindgen(wasm_bindgen = $crate::wasm_bindgen)]
        pub fn hydrate(container: &$crate::wasm_bindgen::JsValue) -> bool {
            let container = $crate::wasm_bindgen::JsCast::unchecked_ref(container);
            match $crate::island::name(container).as_deref() {
                $(Some($name) => $crate::island::hydrate(container, $view),)+
                _ => false,
            }
        }
    };
}
