//! The browser as a [`Device`], and the [`Store`] over it that every island has as a context.

use crate::browser::{self, intl};
use play::store::Store;
use play::{Device, Notice, Refused};
use rand::rngs::SmallRng;
use std::cell::RefCell;
use std::rc::Rc;
use sycamore::prelude::*;
use web_sys::Storage;

/// The notice on show, if any.
#[derive(Clone, Copy)]
pub(crate) struct Shown(pub Signal<Option<Notice>>);

struct Browser {
    shown: Shown,
    /// A page gives each notice once.
    told: RefCell<Vec<Notice>>,
}

pub(crate) fn provide() {
    let shown = Shown(create_signal(None));
    provide_context(shown);
    let store = Store::new(Rc::new(Browser { shown, told: RefCell::default() }));
    provide_context(store.clone());
    on_mount(move || store.migrate());
}

/// Only handlers and `on_mount` may read or write it, as there is no storage at build time.
pub fn use_store() -> Store {
    use_context()
}

fn local() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

fn keys_in(storage: &Storage, prefix: &str) -> Vec<String> {
    let all = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}

/// Removes all that the site has stored, and nothing of any other site on the same host.
pub fn erase() {
    for storage in [local().ok(), crate::tab::storage()].into_iter().flatten() {
        for key in keys_in(&storage, play::store::value::PREFIX) {
            let _ = storage.remove_item(&key);
        }
    }
}

impl Device for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        local()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        local()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        let _ = local().map(|local| local.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        local().map(|local| keys_in(&local, prefix)).unwrap_or_default()
    }

    fn tell(&self, notice: Notice) {
        if !self.told.borrow().contains(&notice) {
            self.told.borrow_mut().push(notice);
            self.shown.0.set(Some(notice));
        }
    }

    fn now(&self) -> u64 {
        browser::now()
    }

    fn today(&self) -> String {
        intl::today()
    }

    fn rng(&self) -> SmallRng {
        browser::rng()
    }

    fn characters(&self, text: &str) -> usize {
        intl::characters(text)
    }

    fn composed(&self, text: &str) -> String {
        intl::composed(text)
    }

    fn side_name(&self, side: rules::Side) -> String {
        crate::words::plain_name(side)
    }
}
