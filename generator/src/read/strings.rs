//! A language's interface strings: an owner's, checked and laid over the built-in ones.

use super::releases;
use super::toml_file::toml_problem;
use crate::digest::digest;
use crate::problem::{Lines, Problem, Problems, Remarks, did_you_mean};
use kit::words::Words;
use std::collections::{BTreeMap, BTreeSet};
use toml::de::{DeTable, DeValue};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone)]
struct Entry {
    line: usize,
    /// Each plural form and its text. A plain string is one form with no name.
    forms: Vec<(String, String)>,
}

#[derive(Default)]
struct Section {
    line: usize,
    entries: BTreeMap<String, Entry>,
}

pub struct Strings(BTreeMap<String, Section>);

/// The built-in strings under an owner's file.
pub struct Beneath<'a> {
    /// Which strings there are, and their placeholders.
    pub english: &'a Strings,
    /// The file's language if that is built in, else English.
    pub today: &'a Strings,
    /// The tag of that language.
    pub language: &'a str,
    pub is_same_language: bool,
    /// The sections that the site does not show, and that so need no translation.
    pub unused: &'a BTreeSet<String>,
}

impl Strings {
    pub fn parse(text: &str, name: &str) -> Result<Self, Problems> {
        let table =
            DeTable::parse(text).map_err(|error| toml_problem(name, text, 1, &error))?.into_inner();
        let (mut sections, mut problems) = (BTreeMap::new(), Problems::default());
        let lines = Lines::of(text);
        for (title, section) in table {
            let line = lines.at(title.span().start);
            let DeValue::Table(section) = section.into_inner() else {
                problems.push(Problem::at(
                    name,
                    line,
                    format!("`{title}` must stand under a [section]"),
                ));
                continue;
            };
            let mut entries = BTreeMap::new();
            for (key, value) in section {
                let line = lines.at(key.span().start);
                let wrong = || {
                    let forms = PLURAL_FORMS.join(", ");
                    Problem::at(
                        name,
                        line,
                        format!(
                            "`{key}` must be a string, or a table of plural forms ({forms}) that has `other`"
                        ),
                    )
                };
                if let Some(forms) = problems.keep(forms(value.get_ref()).ok_or_else(wrong)) {
                    entries.insert(key.get_ref().to_string(), Entry { line, forms });
                }
            }
            sections.insert(title.get_ref().to_string(), Section { line, entries });
        }
        problems.or(Self(sections))
    }

    fn entry(&self, section: &str, key: &str) -> Option<&Entry> {
        self.0.get(section)?.entries.get(key)
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &str, &Entry)> {
        self.0.iter().flat_map(|(title, section)| {
            section.entries.iter().map(move |(key, entry)| (title.as_str(), key.as_str(), entry))
        })
    }

    /// Each string's name and digest, for the list of what has been released in this language.
    pub fn digests(&self, language: &str) -> impl Iterator<Item = (String, String)> {
        self.entries().map(|(title, key, entry)| (format!("{title}.{key}"), entry.digest(language)))
    }

    /// Every string of the site: the owner's where they have worded one, and else the built-in one.
    pub fn lay_over(&self, beneath: &Beneath, name: &str) -> Result<(Self, Remarks), Problems> {
        let (mut problems, mut remarks) = (self.strangers(beneath, name), Remarks::default());
        let mut laid = BTreeMap::new();
        for (title, wanted) in &beneath.english.0 {
            let (mut section, mut missing) = (Section::default(), Vec::new());
            for (key, english) in &wanted.entries {
                let translated = beneath.today.entry(title, key);
                let own = self.entry(title, key);
                if own.or(translated.filter(|_| beneath.is_same_language)).is_none() {
                    missing.push(format!("`{key}`"));
                }
                let edited = own.filter(|own| !beneath.was(title, key, own));
                let entry = edited.or(translated).unwrap_or(english);
                problems.extend(entry.mismatch(english).map(|cause| {
                    Problem::at(name, entry.line, format!("`{key}` in [{title}] {cause}"))
                }));
                section.entries.insert(key.clone(), entry.clone());
            }
            if !missing.is_empty() && !beneath.unused.contains(title) {
                let line = self.0.get(title).map_or(1, |section| section.line);
                let cause = format!("[{title}] lacks {}; English is shown", missing.join(", "));
                remarks.problems.push(Problem::at(name, line, cause).warning());
            }
            laid.insert(title.clone(), section);
        }
        let retired = self.entries().filter(|(title, key, own)| {
            beneath.english.entry(title, key).is_none() && !beneath.was(title, key, own)
        });
        remarks.behind.extend(retired.map(|(title, key, own)| {
            Problem::at(name, own.line, format!("`{key}` in [{title}] is no longer used"))
        }));
        problems.or((Self(laid), remarks))
    }

    /// The sections and strings that no release has had.
    fn strangers(&self, beneath: &Beneath, name: &str) -> Problems {
        let (mut problems, english) = (Problems::default(), &beneath.english.0);
        for (title, section) in &self.0 {
            if !english.contains_key(title) && !releases::had_section(title) {
                let hint = did_you_mean(title, english.keys().map(String::as_str));
                let cause = format!("unknown section [{title}]{hint}");
                problems.push(Problem::at(name, section.line, cause));
                continue;
            }
            for (key, entry) in &section.entries {
                if beneath.english.entry(title, key).is_none()
                    && !releases::had(&format!("{title}.{key}"))
                {
                    let keys = english.get(title).into_iter().flat_map(|near| near.entries.keys());
                    let hint = did_you_mean(key, keys.map(String::as_str));
                    let cause = format!("unknown string `{key}` in [{title}]{hint}");
                    problems.push(Problem::at(name, entry.line, cause));
                }
            }
        }
        problems
    }

    /// Drops the strings of a section whose keys begin in one of these ways.
    pub fn forget(&mut self, section: &str, starts: &[&str]) {
        if let Some(section) = self.0.get_mut(section) {
            section.entries.retain(|key, _| !starts.iter().any(|start| key.starts_with(start)));
        }
    }

    /// A plain string. Every language has all that English has.
    pub fn get(&self, section: &str, key: &str) -> &str {
        &self.0[section].entries[key].forms[0].1
    }

    /// Some sections as an island takes them. Where keys repeat, the later section counts.
    pub fn words(&self, sections: &[&str]) -> Words {
        let entries = sections
            .iter()
            .filter_map(|&title| self.0.get(title))
            .flat_map(|section| &section.entries);
        let forms =
            entries.flat_map(|(key, entry)| entry.forms.iter().map(move |form| (key, form)));
        forms
            .map(|(key, (form, text))| {
                (if form.is_empty() { key.clone() } else { format!("{key}.{form}") }, text.clone())
            })
            .collect()
    }
}

impl Beneath<'_> {
    /// Whether a release had this very wording.
    fn was(&self, title: &str, key: &str, entry: &Entry) -> bool {
        releases::had_as(&format!("{title}.{key}"), &entry.digest(self.language))
    }
}

fn forms(value: &DeValue) -> Option<Vec<(String, String)>> {
    let DeValue::Table(table) = value else {
        return Some(vec![(String::new(), value.as_str()?.to_owned())]);
    };
    let form = |(form, text): (&toml::Spanned<toml::de::DeString>, &toml::Spanned<DeValue>)| {
        PLURAL_FORMS
            .contains(&form.get_ref().as_ref())
            .then_some((form.get_ref().to_string(), text.get_ref().as_str()?.to_owned()))
    };
    table
        .iter()
        .map(form)
        .collect::<Option<Vec<_>>>()
        .filter(|forms| forms.iter().any(|form| form.0 == "other"))
}

/// `None` if a brace has no partner.
fn placeholders(text: &str) -> Option<BTreeSet<&str>> {
    let mut parts = text.split('{');
    parts.next().filter(|before| !before.contains('}'))?;
    parts
        .map(|part| {
            part.split_once('}').filter(|(_, after)| !after.contains('}')).map(|(name, _)| name)
        })
        .collect()
}

impl Entry {
    fn digest(&self, language: &str) -> String {
        let forms = self.forms.iter().flat_map(|(form, text)| ["\n", form, "=", text]);
        digest([language].into_iter().chain(forms).collect::<String>().as_bytes())
    }

    fn is_plural(&self) -> bool {
        !self.forms[0].0.is_empty()
    }

    fn mismatch(&self, wanted: &Self) -> Option<String> {
        if self.is_plural() && !wanted.is_plural() {
            return Some("counts nothing, so it must be a plain string".to_owned());
        }
        let expected: BTreeSet<&str> =
            wanted.forms.iter().filter_map(|form| placeholders(&form.1)).flatten().collect();
        let listed =
            expected.iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(", ");
        self.forms.iter().find_map(|(form, text)| {
            let Some(found) = placeholders(text) else {
                return Some("has a brace with no partner".to_owned());
            };
            // A form for one particular number may spell that number out.
            let needed = |name: &&&str| **name != "count" || matches!(form.as_str(), "" | "other");
            let unknown = found.difference(&expected).next().map(|name| match listed.as_str() {
                "" => format!("has the placeholder {{{name}}}, but takes none"),
                _ => format!("has the placeholder {{{name}}}, but takes {listed}"),
            });
            let lacking = expected
                .difference(&found)
                .find(needed)
                .map(|name| format!("lacks the placeholder {{{name}}}"));
            unknown.or(lacking).or_else(|| text.trim().is_empty().then(|| "is empty".to_owned()))
        })
    }
}
