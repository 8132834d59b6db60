//! Reading events.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, UiEvent};

/// Which click in a quick series this is; 0 where a key or an assistive tool made it.
pub fn clicks(event: &Event) -> i32 {
    event.unchecked_ref::<UiEvent>().detail()
}

/// The key's name, with letters in lower case. Empty while Control, Alt or Meta is held.
pub fn key(event: &Event) -> String {
    let event: &KeyboardEvent = event.unchecked_ref();
    // Autofill sends key events that are no keyboard events.
    if !event.is_instance_of::<KeyboardEvent>()
        || event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
    {
        return String::new();
    }
    let mut key = event.key();
    if key.len() == 1 {
        key.make_ascii_lowercase();
    }
    key
}

/// The key is being held down.
pub fn is_repeat(event: &Event) -> bool {
    event.unchecked_ref::<KeyboardEvent>().repeat()
}

/// The event's target or its nearest ancestor that matches `selector`.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}
