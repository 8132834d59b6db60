//! `localStorage` that cannot fail. What the browser refuses to keep is kept for as long as the page
//! lives, and the player is told once.

use crate::page::notice::{Notice, tell};
use rules::{Fault, Pairs, text};
use std::cell::RefCell;
use sycamore_web::window;
use web_sys::Storage;

pub const PREFIX: &str = "parlour.";
/// What stands in the key of a value that was set aside.
pub const UNREADABLE: &str = ".unreadable.";

thread_local! {
    static UNSAVED: RefCell<Pairs> = RefCell::default();
}

/// `parlour.<owner>.<name>`
pub fn key(owner: &str, name: &str) -> String {
    [PREFIX, owner, ".", name].concat()
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn unsaved(key: &str) -> Option<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.get(key).map(str::to_owned))
}

pub fn get(key: &str) -> Option<String> {
    unsaved(key).or_else(|| {
        local().and_then(|local| local.get_item(key).ok()).unwrap_or_else(|| {
            tell(Notice::NotSaving);
            None
        })
    })
}

/// Says whether the value reached storage.
pub fn set(key: &str, value: &str) -> bool {
    let stuck = UNSAVED.with_borrow(|unsaved| unsaved.get(&[key, UNREADABLE].concat()).is_some());
    let saved = !stuck && local().is_some_and(|local| local.set_item(key, value).is_ok());
    UNSAVED.with_borrow_mut(
        |unsaved| if saved { unsaved.remove(key) } else { unsaved.set(key, value) },
    );
    if !saved {
        tell(Notice::NotSaving);
    }
    saved
}

pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    if let Some(local) = local() {
        let _ = local.remove_item(key);
    }
}

/// The site's keys.
pub fn keys() -> Vec<String> {
    local().as_ref().map(keys_in).unwrap_or_default()
}

fn keys_in(storage: &Storage) -> Vec<String> {
    let all = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    all.filter(|key| key.starts_with(PREFIX)).collect()
}

/// Removes all that the site has stored, and nothing of any other site on the same host.
pub fn erase() {
    UNSAVED.take();
    for storage in [local(), window().session_storage().ok().flatten()].into_iter().flatten() {
        keys_in(&storage).iter().for_each(|key| _ = storage.remove_item(key));
    }
}

/// Reads and parses a value. One that cannot be parsed is set aside, and its fault returned.
pub fn load<T>(key: &str, parse: fn(&str) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
    get(key).map(|text| parse(&text).inspect_err(|_| set_aside(key, &text))).transpose()
}

fn set_aside(key: &str, text: &str) {
    tell(Notice::SetAside);
    let aside = [key, UNREADABLE].concat();
    if set(&text![aside, rules::mix(text) as u32], text) {
        remove(key);
    } else {
        // With no room for a copy, the value stays where it is and `set` leaves it alone.
        UNSAVED.with_borrow_mut(|unsaved| unsaved.set(&aside, ""));
    }
}

/// A value that this tab alone sees, on every page of the site.
pub(crate) fn get_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub(crate) fn set_for_tab(key: &str, value: &str) {
    if let Ok(Some(session)) = window().session_storage() {
        let _ = session.set_item(key, value);
    }
}
