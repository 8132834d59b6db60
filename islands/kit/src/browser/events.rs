//! What calls back later: the window's events, timers and promises.

use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, ms: u32) -> i32;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: i32);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &JsValue);
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_listener(name: &str, callback: &JsValue, capture: bool);
    #[wasm_bindgen(js_name = removeEventListener)]
    fn remove_listener(name: &str, callback: &JsValue, capture: bool);

    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

/// A JavaScript function that runs `handle` in the island's root scope, and frees it when it is collected.
pub(crate) fn callback(handle: Box<dyn Fn(JsValue)>) -> JsValue {
    let root = use_global_scope();
    Closure::<dyn Fn(JsValue)>::new(move |value| root.run_in(|| handle(value))).into_js_value()
}

/// Listens on the window for as long as the calling component stands.
pub fn on_window(name: &'static str, handle: impl Fn(&Event) + 'static) {
    if is_not_ssr!() {
        listen(name, Box::new(move |event| handle(event.unchecked_ref())), false);
    }
}

/// Like [`on_window`], but before any element hears of the event.
pub(crate) fn on_window_first(name: &'static str, handle: impl Fn(&Event) + 'static) {
    if is_not_ssr!() {
        listen(name, Box::new(move |event| handle(event.unchecked_ref())), true);
    }
}

fn listen(name: &'static str, handle: Box<dyn Fn(JsValue)>, capture: bool) {
    let listener = callback(handle);
    add_listener(name, &listener, capture);
    on_cleanup(move || remove_listener(name, &listener, capture));
}

/// Runs `read` once the island is live, and again whenever storage may have changed behind its back.
pub fn on_storage(read: impl Fn() + Clone + 'static) {
    on_mount(read.clone());
    for event in ["storage", "pageshow"] {
        let read = read.clone();
        on_window(event, move |_| read());
    }
}

/// One timeout at a time, which ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Timer(Signal<Option<i32>>);

pub fn create_timer() -> Timer {
    let timer = Timer(create_signal(None));
    on_cleanup(move || timer.stop());
    timer
}

impl Timer {
    pub fn start(self, ms: u32, then: impl Fn() + 'static) {
        self.stop();
        self.0.set(Some(set_timeout(&callback(Box::new(move |_| then())), ms)));
    }

    pub fn stop(self) {
        if let Some(id) = self.0.take() {
            clear_timeout(id);
        }
    }
}

/// About how long a frame takes to reach the screen, once the page has drawn it.
const COMPOSITING_MS: u32 = 25;

/// Runs `then` once what has changed is on the screen. A page that is out of view does not wait for that, and drops it.
pub(crate) fn after_paint(then: impl Fn() + 'static) {
    if !super::is_hidden() {
        let then = callback(Box::new(move |_| then()));
        request_frame(&callback(Box::new(move |_| _ = set_timeout(&then, COMPOSITING_MS))));
    }
}

/// Calls `then` with the promise's value, or with `None` if it is rejected.
pub fn when_settled(promise: &js_sys::Promise, then: impl Fn(Option<JsValue>) + Copy + 'static) {
    let kept = callback(Box::new(move |value| then(Some(value))));
    let broken = callback(Box::new(move |_| then(None)));
    promise.unchecked_ref::<Thenable>().then(&kept, &broken);
}
