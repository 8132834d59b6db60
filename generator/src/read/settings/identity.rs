//! What `site.toml` may say apart for each language: the title, the footer and the links.

use crate::read::toml_file::TomlFile;
use serde::Deserialize;
use toml::{Spanned, Value};

#[derive(Clone)]
pub struct Identity {
    pub title: String,
    pub footer: String,
    pub header_links: Vec<MenuLink>,
    pub footer_links: Vec<MenuLink>,
}

/// A link of the header or the footer.
#[derive(Clone)]
pub struct MenuLink {
    /// Left out, it is the title of the page.
    pub text: Option<String>,
    /// As a page at the top of the language's folder would write it.
    pub to: String,
    pub line: usize,
}

pub type Links = Option<Vec<Spanned<Value>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    pub title: Option<Spanned<String>>,
    pub footer: Option<String>,
    pub header_links: Links,
    pub footer_links: Links,
}

impl Default for Identity {
    fn default() -> Self {
        let (header_links, footer_links) = Default::default();
        Self { title: "Parlour".to_owned(), footer: String::new(), header_links, footer_links }
    }
}

impl Identity {
    /// With what is written in place of what this has.
    pub(super) fn with(&self, written: Written, file: &mut TomlFile) -> Self {
        let title = file.checked(written.title, "`title` must have some text", |title| {
            (!title.is_empty()).then(|| title.to_owned())
        });
        let mut links = |links: Links, usual: &[MenuLink]| {
            let read = |item: Spanned<Value>| {
                let link = link(item.get_ref(), file.line(item.span().start));
                if link.is_none() {
                    let cause = r#"a link is a page, as "about.md", or { text = "…", to = "…" }"#;
                    file.refuse(item.span().start, cause);
                }
                link
            };
            links.map_or_else(
                || usual.to_vec(),
                |links| links.into_iter().filter_map(read).collect(),
            )
        };
        Self {
            title: title.unwrap_or_else(|| self.title.clone()),
            footer: written.footer.unwrap_or_else(|| self.footer.clone()),
            header_links: links(written.header_links, &self.header_links),
            footer_links: links(written.footer_links, &self.footer_links),
        }
    }
}

fn link(value: &Value, line: usize) -> Option<MenuLink> {
    let words =
        |value: &Value| Some(value.as_str()?.trim().to_owned()).filter(|text| !text.is_empty());
    let Some(table) = value.as_table() else {
        return Some(MenuLink { text: None, to: words(value)?, line });
    };
    let text = table.get("text").map(words).map_or(Some(None), |text| text.map(Some))?;
    let is_known = table.keys().all(|key| key == "text" || key == "to");
    is_known.then_some(MenuLink { text, to: words(table.get("to")?)?, line })
}
