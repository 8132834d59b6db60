//! What the keys of front matter mean. They are Jekyll's, Hugo's and Zola's, in any letter case.

use super::dates::{self, Date};
use super::fields::Field;
use crate::paths::Address;
use crate::problem::{Problem, Problems};
use std::collections::HashSet;

/// The keys whose near misses are refused, each with how many slips of the pen are taken for it.
const GUARDED_KEYS: [(&str, usize); 6] = [
    ("title", 1),
    ("description", 2),
    ("draft", 1),
    ("published", 1),
    ("publishdate", 1),
    ("expirydate", 1),
];
/// A common key that is no slip.
const NEIGHBOUR: &str = "publisher";

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    pub date: Option<Date>,
    /// When it is published, if not on its date.
    pub publish_date: Option<Date>,
    pub expiry_date: Option<Date>,
    /// What makes it a draft, in words.
    pub draft: Option<String>,
    /// Hugo's `cascade` makes drafts of all the pages in its folder.
    pub has_draft_folder: bool,
    /// The paths of this page in other languages, each with its language where that is given, and its line.
    pub translations: Vec<(Option<String>, String, usize)>,
    /// Its name in place of its file's, and its whole address. Each has its line, as do its former addresses.
    pub slug: Option<(String, usize)>,
    pub address: Option<(String, usize)>,
    pub aliases: Vec<(String, usize)>,
    /// Every other value. Any of them may name a file that the page uses, such as its cover.
    pub others: Vec<String>,
}

impl FrontMatter {
    pub fn of(fields: &[Field], file: &str) -> Result<Self, Problems> {
        let (mut matter, mut problems) = (Self::default(), Problems::default());
        let mut seen = HashSet::new();
        for field in fields {
            let keys: Vec<String> =
                field.keys.iter().map(|key| key.to_lowercase().replace(['_', '-'], "")).collect();
            let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
            let is_repeated = keys.len() == 1 && !seen.insert(keys[0].to_owned());
            let cause = match matter.take(&keys, field) {
                Ok(true) if is_repeated => "is given twice".to_owned(),
                Ok(_) => continue,
                Err(cause) => cause,
            };
            let key = field.keys.first().map_or("", String::as_str);
            problems.push(Problem::at(file, field.line, format!("`{key:.40}` {cause}")));
        }
        problems.or(matter)
    }

    /// Whether the key is one of ours. Other tools' keys are let be, but one that is nearly ours is a slip.
    fn take(&mut self, keys: &[&str], field: &Field) -> Result<bool, String> {
        let text = Some(field.text.trim()).filter(|text| !text.is_empty());
        let (owned, date) = (text.map(str::to_owned), || text.map(dates::parse).transpose());
        if let Some(is_draft) = is_draft(keys, text)? {
            let mark = format!("`{}: {}`", field.keys.join("."), field.text);
            self.draft = self.draft.take().or(is_draft.then_some(mark));
            return Ok(true);
        }
        let placed = || text.map(|text| (text.to_owned(), field.line));
        match keys {
            ["title"] => self.title = owned,
            ["description"] => self.description = owned.or(self.description.take()),
            ["summary" | "excerpt"] => self.description = self.description.take().or(owned),
            ["date"] => self.date = date()?,
            ["publishdate" | "pubdate" | "published"] => self.publish_date = date()?,
            ["expirydate" | "unpublishdate"] => self.expiry_date = date()?,
            ["translations"] | ["translations", _] => {
                let code = field.keys.get(1).filter(|code| !code.is_empty()).cloned();
                self.translations.extend(owned.map(|path| (code, path, field.line)));
            }
            ["slug"] => self.slug = placed(),
            // In a Jekyll site, these may also name something elsewhere.
            ["permalink" | "url"] if text.is_none_or(|text| Address::internal(text).is_some()) => {
                self.address = placed().or(self.address.take());
            }
            ["aliases" | "redirectfrom"] | ["aliases" | "redirectfrom", ""] => {
                self.aliases.extend(placed())
            }
            ["cascade", "", inner @ ..] | ["cascade", inner @ ..] => {
                if is_draft(inner, text)? == Some(true) {
                    self.has_draft_folder = true;
                    self.draft.get_or_insert("its `cascade`".to_owned());
                }
            }
            ["<<", ..] => return Err("merges keys, which is not read; write them out".to_owned()),
            [key, ..] => {
                let is_near = |&(known, slips): &(&str, usize)| {
                    key.len().abs_diff(known.len()) <= slips
                        && strsim::osa_distance(key, known) <= slips
                };
                match GUARDED_KEYS.into_iter().find(is_near).map(|known| known.0) {
                    _ if ["date", "publish", "render"].contains(key) && keys.len() > 1 => {
                        return Err("must be a single value".to_owned());
                    }
                    Some(known) if known == *key => return Err("must be a single value".to_owned()),
                    Some(known) if *key != NEIGHBOUR => {
                        return Err(format!("is an unknown key; did you mean `{known}`?"));
                    }
                    _ => self.others.extend(owned),
                }
                return Ok(false);
            }
            [] => {}
        }
        Ok(true)
    }
}

/// For a key that says whether a page is published: whether it says no.
fn is_draft(keys: &[&str], text: Option<&str>) -> Result<Option<bool>, String> {
    let truth = match text.map(str::to_lowercase).as_deref() {
        Some("true" | "yes" | "on" | "1" | "always") => Ok(Some(true)),
        Some("false" | "no" | "off" | "0" | "never" | "link") => Ok(Some(false)),
        Some(_) => Err("must be true or false".to_owned()),
        None => Ok(None),
    };
    Ok(match keys {
        ["draft" | "headless" | "private"] => Some(truth? == Some(true)),
        // In Hugo this may be a date.
        ["published"] if truth.is_err() => None,
        ["published" | "publish" | "render"] | ["build", "render"] => Some(truth? == Some(false)),
        _ => None,
    })
}
