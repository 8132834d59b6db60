//! Which of an owner's pages each folder lists, in what order, and on which pages of the site.

use super::guards::Guards;
use super::places::{Page, Role};
use super::settings::Settings;
use crate::paths::{HOME, parent};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

pub const PER_PAGE: usize = 50;
/// Home shows this many of the pages at the top. With more, they get a list of their own.
pub const ON_HOME: usize = 12;

pub struct List {
    pub language: usize,
    /// Within its language: empty, or like `news/`.
    pub folder: String,
    /// The pages that show it, within its language. For a folder, the first is its index.
    pub pages: Vec<String>,
    /// The indexes of its folders, by their paths in the site.
    pub folders: Vec<String>,
    /// Its pages, by their paths in the site: the dated ones, newest first, and then the rest by name.
    pub leaves: Vec<String>,
}

impl List {
    pub fn entries(&self) -> impl Iterator<Item = &String> {
        self.folders.iter().chain(&self.leaves)
    }
}

/// `published` has the path of every file of the content, in lower case: some disks tell no cases apart.
pub fn gather(
    all: &BTreeMap<String, Page>,
    guards: &Guards,
    settings: &Settings,
    language: usize,
    published: &HashSet<String>,
) -> Vec<List> {
    let prefix = &settings.prefix(language);
    let can_list = |folder: &str| {
        let (name, index) = (folder.trim_end_matches('/'), [prefix, folder, HOME].concat());
        let is_language = language == 0
            && settings.languages.iter().any(|code| name.split('/').next() == Some(code));
        let is_ours = is_language || settings.games.iter().any(|game| game == name);
        folder.is_empty()
            || !is_ours && (all.contains_key(&index) || !published.contains(&index.to_lowercase()))
    };
    let holder = |mut folder| {
        while !can_list(folder) {
            folder = parent(folder);
        }
        folder
    };
    let may_list = |folder: &str, path: &str| guards.allow(&[prefix, folder].concat(), path);
    let mut holders: BTreeMap<&str, &str> = BTreeMap::new();
    let mut held: BTreeMap<&str, Vec<(&String, &Page)>> = BTreeMap::from([("", Vec::new())]);
    let own = all.iter().filter(|(_, page)| page.language == language && page.role == Role::Own);
    for (path, page) in own {
        let folder = parent(page.filed_as.strip_suffix("/index.html").unwrap_or(&page.filed_as));
        let folder = *holders.entry(folder).or_insert_with(|| holder(folder));
        if may_list(folder, path) {
            held.entry(folder).or_default().push((path, page));
        }
    }
    let mut inner: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    let mut unplaced: Vec<&str> = held.keys().copied().collect();
    while let Some(folder) = unplaced.pop() {
        let (outer, index) = (holder(parent(folder)), [prefix, folder, HOME].concat());
        if !folder.is_empty() && may_list(outer, &index) {
            inner.entry(outer).or_default().push(index);
            held.entry(outer).or_insert_with(|| {
                unplaced.push(outer);
                Vec::new()
            });
        }
    }
    let list = |(folder, mut leaves): (&str, Vec<(&String, &Page)>)| {
        let mut folders = inner.remove(folder).unwrap_or_default();
        folders.sort();
        leaves.retain(|leaf| folders.binary_search(leaf.0).is_err());
        folders.sort_by_cached_key(|path| by_name(path));
        leaves.sort_by_cached_key(|(path, page)| (Reverse(page.text.matter.date), by_name(path)));
        let is_taken = |local: &str| published.contains(&[prefix, local].concat().to_lowercase());
        let pages = pages(folder, folders.len() + leaves.len(), is_taken);
        let leaves = leaves.into_iter().map(|leaf| leaf.0.clone()).collect();
        List { language, folder: folder.to_owned(), pages, folders, leaves }
    };
    held.into_iter().map(list).collect()
}

/// The pages of a list of `length` entries. Their names give way to an owner's files.
fn pages(folder: &str, length: usize, is_taken: impl Fn(&str) -> bool) -> Vec<String> {
    let count = if folder.is_empty() && length <= ON_HOME { 0 } else { length.div_ceil(PER_PAGE) };
    let page = |number| {
        let mut stem = match (folder, number) {
            ("", 1) => "pages".to_owned(),
            ("", _) => format!("pages-{number}"),
            (_, 1) => return [folder, HOME].concat(),
            _ => format!("{folder}index-{number}"),
        };
        while is_taken(&format!("{stem}.html")) {
            stem.push('_');
        }
        stem + ".html"
    };
    (1..=count).map(page).collect()
}

/// A key that sorts without regard to case, and puts `round-2` before `round-10`.
fn by_name(path: &str) -> Vec<u8> {
    let name = path.trim_end_matches(".html").to_lowercase();
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        if run[0].is_ascii_digit() {
            key.extend([b'0', (run.len() - zeros) as u8]);
        }
        key.extend(&run[zeros..]);
    }
    key
}
