//! What a form holds, what is wrong with it, and the link that it makes.

use super::player::Player;
use crate::device::use_store;
use crate::field::{AGAINST, Control, Field, NO_TIME, OPPONENT, STARTS};
use crate::word;
use play::name::Name;
use play::store::Store;
use play::{FRIEND, MINUTES, SEATS};
use rules::Pairs;
use std::rc::Rc;
use sycamore::prelude::*;
use sycamore::web::wasm_bindgen::JsCast;

/// A field that a game draws and checks itself.
pub struct Own {
    pub id: &'static str,
    pub view: fn(Entry) -> View,
    /// What is wrong with its text, if anything.
    pub check: fn(&str, &Form) -> Option<String>,
    /// What its text puts in the link. With `None`, it never leaves the page.
    pub link: Option<fn(&str, &Form) -> String>,
}

/// A field and what is in it.
#[derive(Clone)]
pub struct Entry {
    pub field: Field,
    pub text: Signal<String>,
    /// The first wrong field takes the focus.
    pub node: NodeRef,
    pub(super) default: String,
    pub(super) own: Option<&'static Own>,
}

impl Entry {
    /// What to say beside it: nothing until Start has been pressed, and then what is wrong until it is right.
    pub fn error(&self) -> ReadSignal<String> {
        let (form, entry) = (use_context::<Form>(), self.clone());
        create_selector(move || form.check(&entry).filter(|_| form.tried.get()).unwrap_or_default())
    }

    /// Whether it is out of sight, as the other fields stand.
    pub fn hidden(&self) -> ReadSignal<bool> {
        let (form, entry) = (use_context::<Form>(), self.clone());
        create_selector(move || !form.applies(&entry))
    }

    /// Its place among the seats, if it is one.
    pub(super) fn seat(&self) -> Option<usize> {
        matches!(self.field.kind, Control::Seat).then(|| usize::from(self.field.id == SEATS[1]))
    }

    /// It is the choice of who you play.
    pub(super) fn is_opponent(&self) -> bool {
        [AGAINST, OPPONENT].contains(&&*self.field.id)
    }

    pub(super) fn can_hold(&self, value: &str) -> bool {
        matches!(self.field.kind, Control::Name)
            || self.field.values().iter().any(|known| known == value)
    }

    /// What a link means by leaving it out.
    pub(super) fn unsaid(&self) -> String {
        unsaid(&self.field)
    }

    /// Opens the fold that it stands in. The browser keeps that state, and no signal follows it.
    pub(super) fn unfold(&self) {
        let element =
            untrack(|| self.node.try_get()).map(JsCast::unchecked_into::<web_sys::Element>);
        if let Some(Ok(Some(fold))) = element.map(|element| element.closest("details")) {
            let _ = fold.set_attribute("open", "");
        }
    }
}

fn unsaid(field: &Field) -> String {
    match &field.kind {
        Control::Slider { default, .. } => default.to_string(),
        _ => field.values().into_iter().next().unwrap_or_default(),
    }
}

/// The form's components have it as a context.
#[derive(Clone)]
pub struct Form {
    /// The game's name in storage keys.
    pub(super) game: Rc<str>,
    /// Whose names the two seats' fields now hold.
    pub(super) seated: Signal<[Player; 2]>,
    pub(super) entries: Rc<[Entry]>,
    pub(super) tried: Signal<bool>,
    pub(super) has_relay: Signal<bool>,
    pub(super) store: Store,
}

impl Form {
    pub(super) fn new(game: String, fields: Vec<Field>, own: &'static [Own]) -> Self {
        let preset =
            |id| fields.iter().find(|field| field.id == id).and_then(|field| field.preset.clone());
        let players =
            Player::both(&preset(AGAINST).unwrap_or_default(), &preset(STARTS).unwrap_or_default());
        let entry = |field: Field| {
            let default = match field.kind {
                Control::Seat => players[usize::from(field.id == SEATS[1])].unnamed(),
                _ => field.preset.clone().unwrap_or_else(|| unsaid(&field)),
            };
            let own = own.iter().find(|own| own.id == field.id);
            let (text, node) = (create_signal(default.clone()), create_node_ref());
            Entry { field, text, node, default, own }
        };
        let entries = fields.into_iter().map(entry).collect();
        let seated = create_signal(players);
        Self {
            game: game.into(),
            seated,
            entries,
            tried: create_signal(false),
            has_relay: create_signal(false),
            store: use_store(),
        }
    }

    fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.field.id == id)
    }

    /// What is in a field.
    pub fn text(&self, id: &str) -> String {
        self.entry(id).map(|entry| entry.text.get_clone()).unwrap_or_default()
    }

    pub(super) fn set(&self, id: &str, text: String) {
        if let Some(entry) = self.entry(id) {
            entry.text.set(text);
        }
    }

    pub(super) fn players(&self) -> [Player; 2] {
        let against = if self.is_with_friend() { FRIEND.to_owned() } else { self.text(AGAINST) };
        Player::both(&against, &self.text(STARTS))
    }

    pub(super) fn is_with_friend(&self) -> bool {
        [AGAINST, OPPONENT].into_iter().any(|id| self.text(id) == FRIEND)
    }

    /// The name that was given for each seat, or nothing.
    pub(super) fn names(&self) -> [String; 2] {
        [0, 1].map(|seat| {
            let text = self.text(SEATS[seat]);
            if text == self.seated.get()[seat].unnamed() { String::new() } else { text }
        })
    }

    /// The settings, for the play page's fragment.
    pub fn link(&self) -> Pairs {
        let mut link = Pairs::default();
        for entry in self.entries.iter().filter(|entry| self.applies(entry)) {
            let (id, text) = (&entry.field.id, entry.text.get_clone());
            let (key, value) = match (entry.own.map(|own| own.link), entry.seat()) {
                (Some(Some(value)), _) => (id.clone(), value(&text, self)),
                (Some(None), _) => continue,
                // The table has its own word for a lone player who gives no name.
                (_, Some(seat)) if self.players()[seat] == Player::Alone => {
                    (id.clone(), self.names()[seat].trim().to_owned())
                }
                _ if id == AGAINST || text == NO_TIME && entry.unsaid() == NO_TIME => continue,
                _ if id == OPPONENT && text == FRIEND => (text, "2".to_owned()),
                _ if id == STARTS => (self.text(AGAINST), text),
                _ => (id.clone(), text.trim().to_owned()),
            };
            if !value.is_empty() {
                link.push(&key, &value);
            }
        }
        link
    }

    /// Whether a field matters as the others stand. One that does not is hidden, unchecked and left out.
    pub(super) fn applies(&self, entry: &Entry) -> bool {
        let only_if = entry.field.only_if.as_ref();
        let is_met = |(id, values): &(String, Vec<String>)| {
            self.entry(id).is_some_and(|other| {
                self.applies(other) && values.contains(&other.text.get_clone())
            })
        };
        // A clock makes no sense where each move is a link.
        let is_too_slow =
            entry.field.id == MINUTES && self.is_with_friend() && !self.has_relay.get();
        only_if.is_none_or(is_met)
            && !is_too_slow
            && entry.seat().is_none_or(|seat| self.players()[seat] != Player::Computer)
    }

    /// A name as a player gave it, or what is wrong with it.
    pub fn name(&self, text: &str) -> Result<Name, String> {
        Name::new(text, self.store.device()).map_err(|bad| word(bad.key()))
    }

    /// What is wrong with a seat's name, if anything.
    fn check_seat(&self, seat: usize) -> Option<String> {
        let (text, players) = (self.text(SEATS[seat]), self.players());
        if players[seat] == Player::Friend && text.trim().is_empty() {
            return None;
        }
        match (self.name(&text), self.name(&self.text(SEATS[0]))) {
            (Err(wrong), _) => Some(wrong),
            (Ok(name), Ok(first)) if seat == 1 && players[0] != Player::Computer => {
                name.is_same(&first, self.store.device()).then(|| word("name-taken"))
            }
            _ => None,
        }
    }

    /// What is wrong with a name that may be left blank, if anything.
    fn check_name(&self, entry: &Entry) -> Option<String> {
        let text = Some(entry.text.get_clone()).filter(|text| !text.trim().is_empty())?;
        let name = match self.name(&text) {
            Ok(name) => name,
            Err(wrong) => return Some(wrong),
        };
        let earlier = self.entries.iter().take_while(|other| other.field.id != entry.field.id);
        let names = earlier.filter(|other| matches!(other.field.kind, Control::Name));
        let mut names = names.filter_map(|other| self.name(&other.text.get_clone()).ok());
        names.any(|other| other.is_same(&name, self.store.device())).then(|| word("name-in-use"))
    }

    /// What is wrong with a field, if anything.
    pub(super) fn check(&self, entry: &Entry) -> Option<String> {
        match entry.own {
            _ if !self.applies(entry) => None,
            Some(own) => (own.check)(&entry.text.get_clone(), self),
            None if matches!(entry.field.kind, Control::Name) => self.check_name(entry),
            None => self.check_seat(entry.seat()?),
        }
    }
}
