//! The browser, behind small functions that cannot fail. There is none at build time, so components
//! call these from handlers and `on_mount`. [`intl`] and the hooks in [`events`] work in both places.

pub mod address;
pub mod element;
pub mod events;
pub mod files;
pub mod input;
pub mod intl;
pub mod sound;

use rand::{SeedableRng, rngs::SmallRng};
use sycamore::web::{document, window};
use wasm_bindgen::JsValue;

/// An object with one property.
pub fn object(key: &str, value: &str) -> JsValue {
    let object = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&object, &key.into(), &value.into());
    object.into()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Tells the page, and whoever watches it, that the island is live.
pub fn announce_ready() {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-ready", "");
    }
}

/// A generator with a fresh seed from the system, so that no outcome says anything of the next.
pub fn rng() -> SmallRng {
    let mut seed = <SmallRng as SeedableRng>::Seed::default();
    if getrandom::fill(&mut seed).is_err() {
        wasm_bindgen::throw_str("no source of randomness");
    }
    SmallRng::from_seed(seed)
}
