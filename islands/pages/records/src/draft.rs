//! A copy of what is stored, to change freely and then to store whole or not at all.

use play::store::Store;
use play::store::value::PREFIX;
use play::{Device, Notice, Refused};
use rand::rngs::SmallRng;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Each key with its new value, or `None` where it is to be removed.
pub type Changes = Vec<(String, Option<String>)>;

pub struct Draft {
    values: RefCell<BTreeMap<String, String>>,
    real: Store,
}

impl Draft {
    /// The draft, and a store over it.
    pub fn of(real: &Store) -> (Rc<Self>, Store) {
        let keys = real.device().keys(PREFIX).into_iter();
        let values = keys.filter_map(|key| real.get(&key).map(|value| (key, value)));
        let draft = Rc::new(Self { values: RefCell::new(values.collect()), real: real.clone() });
        (Rc::clone(&draft), Store::new(draft))
    }

    /// The writes come first, so that a game never goes before its further copy is there.
    pub fn changes(&self, real: &Store) -> Changes {
        let values = self.values.borrow();
        let written = values.iter().filter(|(key, value)| real.get(key).as_ref() != Some(value));
        let removed =
            real.device().keys(PREFIX).into_iter().filter(|key| !values.contains_key(key));
        let written = written.map(|(key, value)| (key.clone(), Some(value.clone())));
        written.chain(removed.map(|key| (key, None))).collect()
    }
}

/// Makes all of the changes or, if there is no room, none of them.
pub fn apply(changes: &Changes, store: &Store) -> Result<(), Refused> {
    let device = store.device();
    let write = |key: &str, value: &Option<String>| match value {
        Some(value) => device.set(key, value),
        None => {
            device.remove(key);
            Ok(())
        }
    };
    let mut undo = Vec::new();
    for (key, value) in changes {
        let before = store.get(key);
        if let Err(refused) = write(key, value) {
            // Going back step by step needs no more room than there was at each.
            undo.into_iter().rev().for_each(|(key, before)| _ = write(key, &before));
            return Err(refused);
        }
        undo.push((key, before));
    }
    Ok(())
}

impl Device for Draft {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let values = self.values.borrow();
        let from = values.range(prefix.to_owned()..).map(|pair| pair.0);
        from.take_while(|key| key.starts_with(prefix)).cloned().collect()
    }

    /// Nothing has happened to what is really stored.
    fn tell(&self, _: Notice) {}

    fn now(&self) -> u64 {
        self.real.device().now()
    }

    fn today(&self) -> String {
        self.real.device().today()
    }

    fn rng(&self) -> SmallRng {
        self.real.device().rng()
    }

    fn characters(&self, text: &str) -> usize {
        self.real.device().characters(text)
    }

    fn composed(&self, text: &str) -> String {
        self.real.device().composed(text)
    }

    fn side_name(&self, side: rules::Side) -> String {
        self.real.device().side_name(side)
    }
}
