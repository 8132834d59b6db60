//! The browser, behind small functions that cannot fail. None may be called at build time, except
//! those of [`intl`]: views call them only from [`mounted`], effects made there, and handlers.

pub mod address;
pub mod element;
pub mod input;
pub mod intl;
pub mod sound;

use rand::{SeedableRng, rngs::SmallRng};
use sycamore_web::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, ms: u32);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &JsValue);
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(callback: &JsValue);
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_listener(name: &str, callback: &JsValue, capture: bool);

    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

/// `Fn(&JsValue)` for boxing, without the further copies of each closure that `dyn Fn` brings.
pub(crate) trait Handler {
    fn handle(&self, value: &JsValue);
}

impl<F: Fn(&JsValue)> Handler for F {
    fn handle(&self, value: &JsValue) {
        self(value);
    }
}

pub(crate) fn handler<T: JsCast>(handle: impl Fn(&T) + 'static) -> Box<dyn Handler> {
    Box::new(move |value: &JsValue| handle(value.unchecked_ref()))
}

/// A JavaScript function that runs `handler` in the island's root scope. The handler is freed with the function.
pub(crate) fn callback(handler: Box<dyn Handler>) -> JsValue {
    let scope = sycamore_reactive::use_global_scope();
    let run = move |value: JsValue| scope.run_in(|| handler.handle(&value));
    Closure::<dyn Fn(JsValue)>::wrap(Box::new(run)).into_js_value()
}

/// Listens on the window for as long as the page lives.
pub fn listen(name: &str, handle: impl Fn(&Event) + 'static) {
    add_handler(name, handler(handle), false);
}

/// Like [`listen`], but before any element hears of the event.
pub(crate) fn intercept(name: &str, handle: impl Fn(&Event) + 'static) {
    add_handler(name, handler(handle), true);
}

fn add_handler(name: &str, handler: Box<dyn Handler>, capture: bool) {
    add_listener(name, &callback(handler), capture);
}

/// Runs `then` in the browser, once what is being drawn is in the page. At build time it does nothing.
pub fn mounted(then: impl Fn() + 'static) {
    if cfg!(target_arch = "wasm32") {
        queue(handler(move |_: &JsValue| then()));
    }
}

fn queue(handler: Box<dyn Handler>) {
    queue_microtask(&callback(handler));
}

pub fn after(ms: u32, then: impl Fn() + 'static) {
    set_timeout(&callback(handler(move |_: &JsValue| then())), ms);
}

/// About how long a frame takes to reach the screen, once the page has drawn it.
const COMPOSITING_MS: u32 = 25;

/// Runs `then` once what has changed is on the screen. A page that is out of view does not wait for that, and drops it.
pub(crate) fn after_paint(then: impl Fn() + Copy + 'static) {
    if !is_hidden() {
        request_frame(&callback(handler(move |_: &JsValue| after(COMPOSITING_MS, then))));
    }
}

/// Calls `then` with the promise's value, or with `None` if it is rejected.
pub fn when_settled(promise: &js_sys::Promise, then: impl Fn(Option<&JsValue>) + Copy + 'static) {
    let kept = callback(handler(move |value| then(Some(value))));
    let broken = callback(handler(move |_: &JsValue| then(None)));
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
pub(crate) fn fresh_id() -> String {
    let mut rng = rng();
    (0..12).map(|_| char::from(b'a' + rules::below(&mut rng, 26) as u8)).collect()
}
