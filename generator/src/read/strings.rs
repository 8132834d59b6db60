//! A language's interface strings, checked against the built-in English ones.

use super::settings::toml_problem;
use crate::problem::{Problem, Problems, did_you_mean, line_of};
use kit::words::Words;
use std::collections::{BTreeMap, BTreeSet};
use toml::de::{DeTable, DeValue};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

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

impl Strings {
    pub fn parse(text: &str, name: &str) -> Result<Self, Problems> {
        let table =
            DeTable::parse(text).map_err(|error| toml_problem(name, text, 1, &error))?.into_inner();
        let (mut sections, mut problems) = (BTreeMap::new(), Problems::default());
        for (title, section) in table {
            let line = line_of(text.as_bytes(), title.span().start);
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
                let line = line_of(text.as_bytes(), key.span().start);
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

    /// Finds every string that is missing, unknown, or has other placeholders than the `reference`.
    pub fn check(self, reference: &Self, name: &str) -> Result<Self, Problems> {
        let (mut problems, nothing) = (Problems::default(), Section::default());
        for (title, section) in self.0.iter().filter(|section| !reference.0.contains_key(section.0))
        {
            let hint = did_you_mean(title, reference.0.keys().map(String::as_str));
            problems.push(Problem::at(
                name,
                section.line,
                format!("unknown section [{title}]{hint}"),
            ));
        }
        for (title, wanted) in &reference.0 {
            let section = self.0.get(title).unwrap_or(&nothing);
            for key in wanted.entries.keys().filter(|key| !section.entries.contains_key(*key)) {
                problems.push(Problem::at(
                    name,
                    section.line.max(1),
                    format!("the string `{key}` is missing from [{title}]"),
                ));
            }
            for (key, entry) in &section.entries {
                let cause = match wanted.entries.get(key) {
                    Some(wanted) => {
                        entry.mismatch(wanted).map(|cause| format!("`{key}` in [{title}] {cause}"))
                    }
                    None => Some(format!(
                        "unknown string `{key}` in [{title}]{}",
                        did_you_mean(key, wanted.entries.keys().map(String::as_str))
                    )),
                };
                problems.extend(cause.map(|cause| Problem::at(name, entry.line, cause)));
            }
        }
        problems.or(self)
    }

    /// A plain string. Every language has been checked to have all that English has.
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
