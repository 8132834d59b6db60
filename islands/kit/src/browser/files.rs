//! Files that a person chooses, and files that are made for them to save.

use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, HtmlInputElement, TextDecoder, Url};

/// The file that an input's `change` brings. The input is emptied, so that choosing it again is a change.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Bytes as text, by the label of their encoding.
pub fn decode(bytes: &[u8], charset: &str) -> Option<String> {
    TextDecoder::new_with_label(charset).ok()?.decode_with_u8_array(bytes).ok()
}

/// The address of a new file of this media type.
pub fn holding(text: &str, kind: &str) -> Option<String> {
    let (parts, kind) = (js_sys::Array::of1(&text.into()), super::object("type", kind));
    let blob = Blob::new_with_str_sequence_and_options(&parts, kind.unchecked_ref()).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}
