//! What a browser tab remembers of a page, so that the same page in another language opens as it stood.

use sycamore::web::window;
use web_sys::Storage;

/// The fragment of a link to the same page in another language.
pub const RESUME: &str = "resume=tab";

pub(crate) fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn remember(key: &str, text: &str) {
    storage().map(|tab| tab.set_item(key, text));
}

pub fn recall(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}
