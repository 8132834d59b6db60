//! Which pages are the same page in different languages.

use super::{Content, Page, Place};
use crate::paths;
use crate::problem::Problem;
use std::collections::HashMap;

/// The groups of pages that front matter has named as translations of each other.
#[derive(Default)]
pub struct Translations {
    /// By a page's path in the site.
    group_of: HashMap<String, usize>,
    /// Each group's page in each language.
    groups: Vec<Vec<Option<String>>>,
}

impl Translations {
    /// It is enough for one page of a pair to name the other.
    pub fn gather(content: &Content, warnings: &mut Vec<Problem>) -> Self {
        let mut found = Self::default();
        for (path, page) in &content.pages {
            for (code, written) in &page.text.translations {
                let joined = find(content, page, code.as_deref(), written).and_then(|other| {
                    other.map_or(Ok(()), |other| found.join(content, [path, other]))
                });
                warnings.extend(joined.err().map(|cause| {
                    let cause = format!("the translation `{written:.200}` {cause}");
                    Problem::at(
                        &content.folder.name(&page.source),
                        page.text.translations_line,
                        cause,
                    )
                }));
            }
        }
        found
    }

    pub fn of(&self, path: &str, language: usize) -> Option<&str> {
        self.groups[*self.group_of.get(path)?][language].as_deref()
    }

    fn join(&mut self, content: &Content, pair: [&String; 2]) -> Result<(), String> {
        let [mut kept, other] = pair.map(|path| {
            let mut alone = vec![None; content.languages.len()];
            alone[content.pages[path].language] = Some(path.clone());
            self.group_of.get(path).map_or(alone, |&group| self.groups[group].clone())
        });
        for (kept, other) in kept.iter_mut().zip(other) {
            match (&kept, other) {
                (Some(one), Some(other)) if *one != other => {
                    return Err(format!(
                        "would make `{one}` and `{other}` the same page in one language"
                    ));
                }
                (_, other) => *kept = other.or(kept.take()),
            }
        }
        self.group_of.extend(kept.iter().flatten().map(|path| (path.clone(), self.groups.len())));
        self.groups.push(kept);
        Ok(())
    }
}

/// The path in the site of a page that is named from its language's folder, or from the page that names it.
/// `None` for one that is not published.
fn find<'a>(
    content: &'a Content,
    page: &Page,
    code: Option<&str>,
    written: &str,
) -> Result<Option<&'a String>, String> {
    let written = paths::decode(written.trim_start_matches('/'));
    let in_language = code.map(|code| format!("{code}/{written}"));
    let sources =
        in_language.into_iter().chain([paths::join(&page.source, &written), written.clone()]);
    let mut places = sources
        .filter(|source| *source != page.source)
        .filter_map(|source| content.places.get(&source));
    match places.next() {
        Some(Place::Published { path, .. }) if content.pages.contains_key(path) => Ok(Some(path)),
        Some(Place::Withheld) => Ok(None),
        _ => Err("is not a page of the content".to_owned()),
    }
}
