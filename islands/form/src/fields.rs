//! Each kind of field: how it looks, what is wrong with it, and what it puts in the link.

use crate::{challenge, checks};
use kit::field::{Field, Kind};
use kit::name::Name;
use kit::page::controls::text_field;
use kit::page::words::find;
use kit::table::{SEATS, explain, side_name};
use kit::{El, NodeRef, Signal, el, memo, node_ref, signal, word};
use rules::othello::{Othello, tidy_transcript};
use rules::{Fault, Pairs, Record, Side, text};

pub struct Entry {
    pub field: Field,
    pub default: String,
    pub value: Signal<String>,
    /// The first wrong field takes the focus.
    pub node: &'static NodeRef,
}

impl Entry {
    pub fn is_extra(&self) -> bool {
        matches!(
            self.field.kind,
            Kind::Choice(_) | Kind::SubChoice(_) | Kind::Transcript | Kind::Challenge
        )
    }
}

pub struct Form {
    pub entries: Vec<Entry>,
    /// Start has been pressed, so what is wrong is shown until it is right.
    pub tried: Signal<bool>,
}

impl Form {
    /// There is one for the life of a page.
    pub fn new(fields: Vec<Field>) -> &'static Self {
        let entry = |field: Field| {
            let default = match field.kind {
                Kind::Slider { default, .. } => text![default],
                Kind::Seat => side_name(Side::BOTH[usize::from(field.id == SEATS[1])]),
                _ => String::new(),
            };
            Entry { value: signal(default.clone()), node: node_ref(), field, default }
        };
        let entries = fields.into_iter().map(entry).collect();
        Box::leak(Box::new(Self { entries, tried: signal(false) }))
    }

    fn value(&self, id: &str) -> String {
        let entry = self.entries.iter().find(|entry| entry.field.id == id);
        entry.map(|entry| entry.value.get()).unwrap_or_default()
    }

    /// The settings, for the play page's fragment. Private fields are never among them.
    pub fn link(&self) -> Pairs {
        let mut link = Pairs::default();
        for entry @ Entry { field, value, .. } in &self.entries {
            let value = match field.kind {
                Kind::Slider { .. } | Kind::Choice(_) | Kind::Seat => value.get().trim().to_owned(),
                Kind::SubChoice(_) if self.applies(entry) => value.get(),
                Kind::Transcript => tidy_transcript(&value.get()),
                _ => continue,
            };
            if !value.is_empty() {
                link.push(&field.id, &value);
            }
        }
        link
    }

    /// Whether the choice before this one has been moved off its default.
    fn applies(&self, entry: &Entry) -> bool {
        let before =
            self.entries.iter().take_while(|other| other.field.id != entry.field.id).last();
        before.is_some_and(|before| {
            let value = before.value.get();
            matches!(&before.field.kind, Kind::Choice(values) if !value.is_empty() && values.first() != Some(&value))
        })
    }

    /// What is wrong with a field, or nothing.
    pub fn error(&self, entry: &Entry) -> String {
        let text = entry.value.get();
        let key = match entry.field.kind {
            Kind::Seat | Kind::PrivateName => {
                match (Name::new(&text), Name::new(&self.value(SEATS[0]))) {
                    (Err(bad), _) => bad.key(),
                    (Ok(name), Ok(first)) if entry.field.id == SEATS[1] && name.is_same(&first) => {
                        "name-taken"
                    }
                    _ => return String::new(),
                }
            }
            Kind::Email if text.trim().is_empty() => "email-blank",
            Kind::Email if !checks::is_email(&text) => "email-wrong",
            Kind::Stake => match checks::stake_is_positive(&text) {
                Some(true) => return String::new(),
                Some(false) => "stake-too-low",
                None => "stake-wrong",
            },
            Kind::Transcript if text.len() > Pairs::LIMIT => return explain(&Fault::TooLong),
            Kind::Transcript if !text.trim().is_empty() && tidy_transcript(&text).is_empty() => {
                "moves-none"
            }
            Kind::Transcript => {
                return Record::<Othello>::read(&self.link())
                    .err()
                    .as_ref()
                    .map(explain)
                    .unwrap_or_default();
            }
            _ => return String::new(),
        };
        word(key)
    }

    pub fn view(&'static self, entry: &'static Entry) -> El {
        let id = entry.field.id.as_str();
        let control = |selector| el(selector).node_ref(entry.node).bind(entry.value);
        let text = |input: El| {
            let error = memo(|| if self.tried.get() { self.error(entry) } else { String::new() });
            text_field(id, input.attr("autocomplete", "off").attr("spellcheck", "false"), error)
        };
        match &entry.field.kind {
            &Kind::Slider { min, max, step, .. } => {
                let slider = [("min", min), ("max", max), ("step", step)]
                    .into_iter()
                    .fold(el("input").attr("type", "range"), |input, (name, value)| {
                        input.attr(name, &text![value])
                    });
                el("div.field slider wide")
                    .child(el("label").attr("for", id).word(id))
                    .child(slider.attr("id", id).bind(entry.value))
                    .child(
                        el("output")
                            .attr("for", id)
                            .attr("aria-live", "off")
                            .text_with(|| entry.value.get()),
                    )
            }
            Kind::Choice(values) | Kind::SubChoice(values) => {
                let option = |value: &String| {
                    el("option").attr("value", value).word(&[id, "-", value].concat())
                };
                let unused =
                    || matches!(entry.field.kind, Kind::SubChoice(_)) && !self.applies(entry);
                let note = find(&[id, "-note"].concat()).map(|note| el("p.aside").text(&note));
                el("div.field")
                    .flag("hidden", || values.len() < 2)
                    .child(el("label").attr("for", id).word(id))
                    .child(
                        control("select")
                            .attr("id", id)
                            .flag("disabled", unused)
                            .children(values.iter().map(option)),
                    )
                    .children(note)
            }
            Kind::Seat | Kind::PrivateName => text(control("input").attr("dir", "auto")),
            Kind::Email => {
                text(control("input").attr("inputmode", "email").attr("autocapitalize", "off"))
            }
            Kind::Stake => text(control("input").attr("inputmode", "decimal")),
            Kind::Transcript => el("div.wide").child(text(
                control("textarea").attr("rows", "2").attr("placeholder", "f5 d6 c3 …"),
            )),
            Kind::Challenge => challenge::view(self),
        }
    }
}
