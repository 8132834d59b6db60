//! The page's address and its history entry.

use sycamore::web::window;

/// What follows `#`, as written.
pub fn fragment() -> String {
    split().1
}

/// The page's address without its fragment.
pub fn page() -> String {
    split().0
}

fn split() -> (String, String) {
    let href = window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.to_owned(), fragment.to_owned())
}

/// The full address of a file in this page's folder.
pub fn beside(file: &str) -> String {
    web_sys::Url::new_with_base(file, &page()).map_or_else(|_| file.to_owned(), |url| url.href())
}

/// What this history entry was last told to remember.
pub fn remembered() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Has this history entry remember `text`, and removes the fragment.
pub fn remember(text: &str) {
    // Browsers refuse this when it comes too often. Storage then holds the later revision.
    let _ = (window().history())
        .and_then(|history| history.replace_state_with_url(&text.into(), "", Some(&page())));
}

/// Has this history entry's address end in this fragment.
pub fn show(fragment: &str) {
    let address = [&page(), "#", fragment].concat();
    let _ = (window().history())
        .and_then(|history| history.replace_state_with_url(&"".into(), "", Some(&address)));
}

pub fn go(address: &str) {
    let _ = window().location().assign(address);
}

/// Goes on without leaving this page in the history.
pub(crate) fn redirect(address: &str) {
    let _ = window().location().replace(address);
}
