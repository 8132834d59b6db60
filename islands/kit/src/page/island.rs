//! An island's two lives: rendered to markup at build time, and hydrated from that markup.

use super::view::El;
use super::words::{Words, speak};
use serde::{Deserialize, Serialize};

/// What an island is told. `T` is whatever is particular to it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Props<T> {
    pub language: String,
    pub words: Words,
    /// The way from the page to the top of the site, ending in `/`, or empty.
    pub root: String,
    pub data: T,
    #[serde(skip)]
    pub baked: Baked,
}

/// What only baked markup needs, and so is not sent to the browser.
#[derive(Clone, Default)]
pub struct Baked {
    pub words: Words,
    /// The page in each published language.
    pub languages: Vec<Translation>,
}

#[derive(Clone)]
pub struct Translation {
    pub code: String,
    pub name: String,
    pub href: String,
}

/// What a view gets once the strings are installed.
pub struct Setup<T> {
    pub root: String,
    pub data: T,
    pub languages: Vec<Translation>,
}

impl<T> Props<T> {
    fn install(mut self) -> Setup<T> {
        if cfg!(not(target_arch = "wasm32")) {
            self.words.splice(..0, self.baked.words);
        }
        speak(self.language, self.words);
        Setup { root: self.root, data: self.data, languages: self.baked.languages }
    }
}

/// The island's container, holding its markup and its props.
#[cfg(not(target_arch = "wasm32"))]
pub fn render<T: Serialize>(props: Props<T>, view: fn(Setup<T>) -> El) -> String {
    use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
    // Most of the props is text, which compresses far better as it is than as base64.
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'"').add(b'&').add(b'<').add(b'>');
    let bytes = postcard::to_allocvec(&props).expect("props are plain data");
    // Sycamore's empty comment is not valid HTML, though it parses to the same node as one that is.
    let markup = sycamore_web::render_to_string(|| view(props.install()).into_node().into())
        .replace("<!-->", "<!---->");
    let props = percent_encode(&bytes, ESCAPED);
    format!(r#"<div id="island" data-props="{props}">{markup}</div>"#)
}

/// Brings the served markup to life. Returns false if the container holds no readable props.
#[cfg(target_arch = "wasm32")]
pub fn hydrate<T: serde::de::DeserializeOwned>(
    container: &web_sys::Element,
    view: fn(Setup<T>) -> El,
) -> bool {
    let text = container.get_attribute("data-props").unwrap_or_default();
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(&text).collect();
    let Ok(props) = postcard::from_bytes::<Props<T>>(&bytes) else {
        return false;
    };
    sycamore_web::hydrate_to(|| view(props.install()).into_node().into(), container);
    true
}

/// Exports a module's `hydrate`, which the loader calls with the island's container.
#[macro_export]
macro_rules! island {
    ($view:expr) => {
        #[cfg(target_arch = "wasm32")]
        #[$crate::wasm_bindgen::prelude::wasm_bindgen(wasm_bindgen = $crate::wasm_bindgen)]
        pub fn hydrate(container: &$crate::wasm_bindgen::JsValue) -> bool {
            $crate::page::island::hydrate(
                $crate::wasm_bindgen::JsCast::unchecked_ref(container),
                $view,
            )
        }
    };
}
