//! Which pages are the same page in different languages.

use super::places::{Page, Place};
use crate::paths;
use crate::problem::Problem;
use std::collections::{BTreeMap, HashMap};

type Pages = BTreeMap<String, Page>;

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
    pub fn gather(
        pages: &Pages,
        places: &BTreeMap<String, Place>,
        languages: usize,
        name: impl Fn(&str) -> String,
        warnings: &mut Vec<Problem>,
    ) -> Self {
        let mut found = Self::default();
        for (path, page) in pages {
            for (code, written, line) in &page.text.matter.translations {
                let joined =
                    find(pages, places, page, code.as_deref(), written).and_then(|other| {
                        other.map_or(Ok(()), |other| found.join(pages, languages, [path, other]))
                    });
                warnings.extend(joined.err().map(|cause| {
                    let cause = format!("the translation `{written:.200}` {cause}");
                    Problem::at(&name(&page.source), *line, cause).warning()
                }));
            }
        }
        // Files with one name are translations, wherever they have been moved to.
        let filed: HashMap<(usize, &str), &String> = pages
            .iter()
            .filter(|_| languages > 1)
            .map(|(path, page)| ((page.language, &*page.filed_as), path))
            .collect();
        for (path, page) in pages.iter().filter(|(_, page)| page.path != page.filed_as) {
            for other in
                (0..languages).filter_map(|language| filed.get(&(language, &page.filed_as)))
            {
                // Front matter that names another translation has the last word.
                let _ = found.join(pages, languages, [path, other]);
            }
        }
        found
    }

    pub fn of(&self, path: &str, language: usize) -> Option<&str> {
        self.groups[*self.group_of.get(path)?][language].as_deref()
    }

    fn join(&mut self, pages: &Pages, languages: usize, pair: [&String; 2]) -> Result<(), String> {
        let [mut kept, other] = pair.map(|path| {
            let mut alone = vec![None; languages];
            alone[pages[path].language] = Some(path.clone());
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
    pages: &Pages,
    places: &'a BTreeMap<String, Place>,
    page: &Page,
    code: Option<&str>,
    written: &str,
) -> Result<Option<&'a String>, String> {
    let written = paths::decode(written.trim_start_matches('/'));
    let in_language = code.map(|code| format!("{code}/{written}"));
    let sources =
        in_language.into_iter().chain([paths::join(&page.source, &written), written.clone()]);
    let mut found =
        sources.filter(|source| *source != page.source).filter_map(|source| places.get(&source));
    match found.next() {
        Some(Place::Published { path, .. }) if pages.contains_key(path) => Ok(Some(path)),
        Some(Place::LeftOut(_)) => Ok(None),
        _ => Err("is not a page of the content".to_owned()),
    }
}
