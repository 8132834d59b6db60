//! What pages know of each other: their titles, their places in lists, and each language's own links.

use super::menus::{Menus, Summary};
use crate::origin::Origin;
use crate::paths::{self, HOME};
use crate::read::{Content, List, Page};
use crate::render::markdown::Rendered;
use std::collections::HashMap;

pub struct Catalogue<'a> {
    /// By path in the site, for every Markdown page and every folder's index.
    pub summaries: HashMap<String, Summary>,
    /// The list that has each page, and the page's place among its leaves.
    pub listed: HashMap<&'a str, (&'a List, usize)>,
    /// One for each language.
    pub menus: Vec<Menus>,
    /// The logo's path in the site.
    pub logo: Option<String>,
}

impl<'a> Catalogue<'a> {
    /// The links of `site.toml`, and what is wrong with them, go in `settings`.
    pub fn new(
        content: &'a Content,
        pages: &[(&String, &Page, Rendered)],
        settings: &mut Origin,
    ) -> Self {
        let mut summaries: HashMap<String, Summary> = HashMap::with_capacity(pages.len());
        for (path, page, Rendered { title, description, .. }) in pages {
            let description =
                if description == title { String::new() } else { description.clone() };
            summaries.insert(
                (*path).clone(),
                Summary { title: title.clone(), description, date: page.text.matter.date },
            );
        }
        for List { language, folder, .. } in
            content.lists.iter().filter(|list| !list.folder.is_empty())
        {
            let index = [&*content.languages[*language].prefix, folder, HOME].concat();
            let untitled =
                Summary { title: paths::title(&index), description: String::new(), date: None };
            summaries.entry(index).or_insert(untitled);
        }
        let leaves = content.lists.iter().flat_map(|list| {
            list.leaves.iter().enumerate().map(move |(place, path)| (path.as_str(), (list, place)))
        });
        Self {
            menus: (0..content.languages.len())
                .map(|language| Menus::new(content, language, &summaries, settings))
                .collect(),
            logo: super::menus::logo(content, settings),
            listed: leaves.collect(),
            summaries,
        }
    }
}
