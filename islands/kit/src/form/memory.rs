//! What a form opens with: the settings in its address, else those it was left with, else the last used.
//! A game's own fields are never part of this.

use super::state::{Entry, Form};
use crate::browser::address;
use crate::field::{AGAINST, Control, OPPONENT, PERSON, STARTS};
use play::store::value::{VERSION, key, unwrap, wrap};
use play::{COMPUTER, FRIEND, LEVEL, SEATS};
use rules::Pairs;

fn parse(text: &str) -> Result<Pairs, rules::ReadError> {
    unwrap(text, VERSION)
}

impl Form {
    fn setup_key(&self) -> String {
        key(&self.game, "setup")
    }

    /// Play pages write this too, and home reads it.
    fn level_key(&self) -> String {
        key("switch", &format!("{}-{LEVEL}", self.game))
    }

    fn settings(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.own.is_none() && entry.seat().is_none())
    }

    /// Whether it shows required fields of the game's own.
    pub(super) fn asks_for_details(&self) -> bool {
        let is_detail = |entry: &Entry| matches!(entry.field.kind, Control::Own { extra: false });
        self.entries.iter().any(|entry| is_detail(entry) && self.applies(entry))
    }

    /// Every setting and name, those out of sight too.
    fn setup(&self) -> Pairs {
        let mut setup = Pairs::default();
        self.settings().for_each(|entry| setup.push(&entry.field.id, &entry.text.get_clone()));
        for (id, name) in SEATS
            .into_iter()
            .zip(self.names())
            .filter(|seat| self.has_seats() && !seat.1.is_empty())
        {
            setup.push(id, &name);
        }
        setup
    }

    /// Has this history entry keep the form as it stands, so that Back returns to it even with no storage.
    pub(super) fn leave(&self) {
        address::remember(&wrap(&self.setup()));
    }

    /// Keeps the settings of a game that is starting for the next visit.
    pub(super) fn keep(&self) {
        self.leave();
        self.store.set(&self.setup_key(), &wrap(&self.setup()));
        if let Some(level) = self.link().get(LEVEL) {
            self.store.set(&self.level_key(), level);
        }
        // Home then starts such a game without asking again. The link holds none of the details.
        if self.asks_for_details() {
            self.store.set(&key("switch", &format!("{}-passed", self.game)), &self.link().text());
        }
    }

    fn last_used(&self) -> Pairs {
        let mut setup =
            self.store.load(&self.setup_key(), parse).ok().flatten().unwrap_or_else(|| {
                // Those who played last are likely to play again.
                let (latest, mut names) =
                    (self.store.latest(&self.game).unwrap_or_default(), Pairs::default());
                SEATS.into_iter().zip(&latest.names).for_each(|(id, name)| names.push(id, name));
                names
            });
        if let Some(level) = self.store.get(&self.level_key()) {
            setup.set(LEVEL, &level);
        }
        setup
    }

    /// The settings in the address, if it has any. They are a play page's link, in which a key that is left
    /// out has its default.
    fn linked(&self) -> Option<Pairs> {
        let mut link = Pairs::parse(&address::fragment()).ok()?;
        // Home names only whom to play.
        if let Some(who) = link.get(AGAINST).filter(|_| link.iter().count() == 1) {
            let mut setup = self.last_used();
            [AGAINST, OPPONENT].into_iter().for_each(|id| setup.set(id, who));
            return Some(setup);
        }
        let is_setting = |key: &str| {
            [COMPUTER, FRIEND].contains(&key)
                || self.entries.iter().any(|entry| entry.field.id == key)
        };
        if !link.iter().any(|(key, value)| is_setting(key) && !value.is_empty()) {
            return None;
        }
        let away = [COMPUTER, FRIEND].into_iter().find_map(|who| {
            Some((who, ["1", "2"].into_iter().find(|&side| link.get(who) == Some(side))?))
        });
        let (who, side) = away.unwrap_or((PERSON, "2"));
        link.set(AGAINST, who);
        link.set(STARTS, side);
        if who == FRIEND {
            link.set(OPPONENT, who);
        }
        for entry in self.settings() {
            let is_idle = entry.field.id == LEVEL && who != COMPUTER;
            match self.store.get(&self.level_key()).filter(|_| is_idle) {
                Some(level) => link.set(LEVEL, &level),
                None if is_idle || link.get(&entry.field.id).is_some() => {}
                None => link.push(&entry.field.id, &entry.unsaid()),
            }
        }
        Some(link)
    }

    /// Fills the form once it is live. What was typed before then stays.
    pub(super) fn recall(&self) {
        let typed: Vec<_> = (self.entries.iter())
            .map(|entry| (entry, entry.text.get_clone()))
            .filter(|(entry, text)| *text != entry.default)
            .collect();
        let left = || parse(&address::remembered()?).ok();
        self.show(&self.linked().or_else(left).unwrap_or_else(|| self.last_used()));
        typed.into_iter().for_each(|(entry, text)| entry.text.set(text));
    }

    /// Follows a change of the address.
    pub(super) fn follow_link(&self) {
        self.linked().inspect(|link| self.show(link));
    }

    /// A value that its field cannot hold gives way to the default.
    fn show(&self, setup: &Pairs) {
        for entry in self.settings() {
            let held = matches!(entry.field.kind, Control::Slider { .. }) && !self.applies(entry);
            let value = setup.get(&entry.field.id).filter(|value| entry.can_hold(value) && !held);
            entry.text.set(value.unwrap_or(&entry.default).to_owned());
            if entry.text.get_clone() != entry.default {
                entry.unfold();
            }
        }
        self.set_names(SEATS.map(|id| setup.get(id).unwrap_or_default().to_owned()));
    }
}
