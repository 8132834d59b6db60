//! Reading events.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, UiEvent};

/// The key code of whatever an input method takes for itself.
const COMPOSING: u32 = 229;

/// Which click in a quick series this is; 0 where a key or an assistive tool made it.
pub fn clicks(event: &Event) -> i32 {
    event.unchecked_ref::<UiEvent>().detail()
}

/// The key's name, with letters in lower case. Where a layout or an input method gives no Latin letter
/// or digit, it is the one in that place on a US keyboard. Empty while Control, Alt or Meta is held,
/// and for the keys that steer an input method, such as the Enter that accepts its text.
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
    let (mut key, code) = (rules::to_half_width(&event.key()), event.code());
    let composing = event.is_composing() || event.key_code() == COMPOSING;
    let character = key.chars().count() == 1;
    if composing || character && !key.as_bytes()[0].is_ascii_alphanumeric() {
        // Greek has its question mark where Q is, and French has signs on the unshifted digits.
        let foreign = composing || !key.is_ascii() || key == ";" && code == "KeyQ";
        let letter = code.strip_prefix("Key").filter(|_| foreign);
        match letter.or(code.strip_prefix("Digit").filter(|_| !event.shift_key())) {
            Some(place) => key = place.to_owned(),
            None if composing => key.clear(),
            None => {}
        }
    }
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
