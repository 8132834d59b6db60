//! What a form holds, what is wrong with it, and the link that it makes.

use kit::device::use_store;
use kit::field::{Field, Kind};
use kit::word;
use kit::words::side_name;
use play::SEATS;
use play::name::Name;
use play::store::Store;
use rules::{Pairs, Side};
use std::rc::Rc;
use sycamore::prelude::*;

/// A field that a game draws and checks itself.
pub struct Own {
    pub id: &'static str,
    pub view: fn(Entry) -> View,
    /// What is wrong with its text, if anything.
    pub check: fn(&str, &Form) -> Option<String>,
    /// What its text puts in the link. With `None`, it never leaves the page.
    pub link: Option<fn(&str) -> String>,
}

/// A field and what is in it.
#[derive(Clone)]
pub struct Entry {
    pub field: Field,
    pub text: Signal<String>,
    /// The first wrong field takes the focus.
    pub node: NodeRef,
    pub(crate) default: String,
    pub(crate) own: Option<&'static Own>,
}

impl Entry {
    /// What to say beside it: nothing until Start has been pressed, and then what is wrong until it is right.
    pub fn error(&self) -> ReadSignal<String> {
        let (form, entry) = (use_context::<Form>(), self.clone());
        create_selector(move || form.check(&entry).filter(|_| form.tried.get()).unwrap_or_default())
    }
}

/// The form's components have it as a context.
#[derive(Clone)]
pub struct Form {
    pub(crate) entries: Rc<[Entry]>,
    pub(crate) tried: Signal<bool>,
    pub(crate) store: Store,
}

impl Form {
    pub(crate) fn new(fields: Vec<Field>, own: &'static [Own]) -> Self {
        let entry = |field: Field| {
            let default = match &field.kind {
                Kind::Slider { default, .. } => default.to_string(),
                Kind::Seat => side_name(Side::BOTH[usize::from(field.id == SEATS[1])]),
                _ => String::new(),
            };
            let own = own.iter().find(|own| own.id == field.id);
            let (text, node) = (create_signal(default.clone()), create_node_ref());
            Entry { field, text, node, default, own }
        };
        let entries = fields.into_iter().map(entry).collect();
        Self { entries, tried: create_signal(false), store: use_store() }
    }

    fn text(&self, id: &str) -> String {
        let entry = self.entries.iter().find(|entry| entry.field.id == id);
        entry.map(|entry| entry.text.get_clone()).unwrap_or_default()
    }

    /// The settings, for the play page's fragment.
    pub fn link(&self) -> Pairs {
        let mut link = Pairs::default();
        for entry in self.entries.iter().filter(|entry| self.applies(entry)) {
            let value = match entry.own.map(|own| own.link) {
                Some(Some(value)) => value(&entry.text.get_clone()),
                Some(None) => continue,
                None => entry.text.get_clone().trim().to_owned(),
            };
            if !value.is_empty() {
                link.push(&entry.field.id, &value);
            }
        }
        link
    }

    /// A sub-choice applies only once the choice before it has been moved off its default.
    pub(crate) fn applies(&self, entry: &Entry) -> bool {
        if !matches!(entry.field.kind, Kind::SubChoice(_)) {
            return true;
        }
        let before =
            self.entries.iter().take_while(|other| other.field.id != entry.field.id).last();
        before.is_some_and(|before| {
            let value = before.text.get_clone();
            matches!(&before.field.kind, Kind::Choice(values) if !value.is_empty() && values.first() != Some(&value))
        })
    }

    /// A name as a player gave it, or what is wrong with it.
    pub fn name(&self, text: &str) -> Result<Name, String> {
        Name::new(text, self.store.device()).map_err(|bad| word(bad.key()))
    }

    /// What is wrong with a field, if anything.
    pub(crate) fn check(&self, entry: &Entry) -> Option<String> {
        let text = entry.text.get_clone();
        match (&entry.field.kind, entry.own) {
            (_, Some(own)) => (own.check)(&text, self),
            (Kind::Seat, _) => match (self.name(&text), self.name(&self.text(SEATS[0]))) {
                (Err(wrong), _) => Some(wrong),
                (Ok(name), Ok(first)) if entry.field.id == SEATS[1] => {
                    name.is_same(&first, self.store.device()).then(|| word("name-taken"))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
