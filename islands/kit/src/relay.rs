//! The relay, through the page's `relay.js`. That script seals and carries letters, and is loaded only for a live game.

use crate::browser::events::callback;
use sycamore::web::document;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// A subscription, which comes back by itself when it is lost.
    #[derive(Clone)]
    pub type Line;
    /// Keeps trying to send this letter until it is given another. An empty one is none.
    #[wasm_bindgen(method)]
    pub fn offer(this: &Line, letter: &str);
    #[wasm_bindgen(method)]
    pub fn close(this: &Line);

    type Told;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Told) -> String;
    #[wasm_bindgen(method, getter)]
    fn letter(this: &Told) -> String;
    #[wasm_bindgen(method, getter)]
    fn age(this: &Told) -> u32;

    #[wasm_bindgen(js_namespace = parlourRelay, js_name = listen)]
    fn subscribe(secret: &str, tell: &JsValue) -> Line;
    #[wasm_bindgen(js_namespace = parlourRelay, js_name = poll)]
    fn fetch_all(secret: &str, tell: &JsValue);
    /// Tries once.
    #[wasm_bindgen(js_namespace = parlourRelay)]
    pub fn post(secret: &str, letter: &str);
}

pub enum Heard {
    Opening,
    /// All that the relay holds follows.
    Opened,
    Connected,
    Lost,
    /// With the milliseconds for which it has lain there.
    Letter(String, u32),
}

fn tag() -> Option<Element> {
    document().query_selector("meta[name=relay]").ok()?
}

/// Whether the site names a relay.
pub fn exists() -> bool {
    tag().is_some()
}

/// Loads the script that the other functions need, and tells `then` whether it came.
pub fn load(then: impl Fn(bool) + Clone + 'static) {
    let source = tag().and_then(|tag| tag.get_attribute("data-script"));
    if let (Some(source), Ok(script), Some(root)) =
        (source, document().create_element("script"), document().document_element())
    {
        for (event, has_come) in [("load", true), ("error", false)] {
            let then = then.clone();
            let _ = script.add_event_listener_with_callback(
                event,
                callback(Box::new(move |_| then(has_come))).unchecked_ref(),
            );
        }
        let _ = script.set_attribute("src", &source).and_then(|()| root.append_child(&script));
    }
}

pub fn listen(secret: &str, hear: impl Fn(Heard) + 'static) -> Line {
    let tell = move |told: JsValue| {
        let told: Told = told.unchecked_into();
        hear(match &*told.kind() {
            "opening" => Heard::Opening,
            "opened" => Heard::Opened,
            "connected" => Heard::Connected,
            "lost" => Heard::Lost,
            _ => Heard::Letter(told.letter(), told.age()),
        });
    };
    subscribe(secret, &callback(Box::new(tell)))
}

/// Hands `then` all the letters that the relay holds, unless it cannot be reached.
pub fn poll(secret: &str, then: impl Fn(&[&str]) + 'static) {
    let tell = move |lines: JsValue| {
        then(&lines.as_string().unwrap_or_default().split('\n').collect::<Vec<_>>());
    };
    fetch_all(secret, &callback(Box::new(tell)));
}
