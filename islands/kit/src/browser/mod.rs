//! The browser, behind small functions that cannot fail. None may be called at build time, except
//! those of [`intl`]: views call them only from `on_mount`, effects made there, and handlers.

pub mod address;
pub mod element;
pub mod input;
pub mod intl;
pub mod sound;

use rand::{SeedableRng, rngs::SmallRng};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, ms: u32);
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_listener(name: &str, callback: &JsValue, capture: bool);

    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

/// A JavaScript function that runs `handler` in the island's root scope, and is freed with it.
pub fn callback(handler: Box<dyn Fn(JsValue)>) -> JsValue {
    let scope = use_global_scope();
    let handler = move |event: Event| scope.run_in(|| handler(event.into()));
    Closure::<dyn FnMut(Event)>::wrap(Box::new(handler)).into_js_value()
}

/// Listens on the window for as long as the page lives.
pub fn listen(name: &str, handler: impl Fn(&Event) + 'static) {
    add_listener(name, &callback(Box::new(move |event| handler(event.unchecked_ref()))), false);
}

/// Like [`listen`], but before any element hears of the event.
pub fn intercept(name: &str, handler: impl Fn(&Event) + 'static) {
    add_listener(name, &callback(Box::new(move |event| handler(event.unchecked_ref()))), true);
}

pub fn after(ms: u32, then: impl Fn() + 'static) {
    set_timeout(&callback(Box::new(move |_| then())), ms);
}

/// Calls `then` with the promise's value, or with `None` if it is rejected.
pub fn when_settled(promise: &js_sys::Promise, then: impl Fn(Option<JsValue>) + Copy + 'static) {
    let kept = callback(Box::new(move |value| then(Some(value))));
    let broken = callback(Box::new(move |_| then(None)));
    promise.unchecked_ref::<Thenable>().then(&kept, &broken);
}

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

/// Twelve random letters.
pub fn fresh_id() -> String {
    let mut rng = rng();
    (0..12).map(|_| char::from(b'a' + rules::below(&mut rng, 26) as u8)).collect()
}
