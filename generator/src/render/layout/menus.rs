//! The links and the logo that `site.toml` puts in the header and the footer.

use crate::origin::{Link, Origin};
use crate::paths::{self, HOME};
use crate::problem::Problem;
use crate::read::resolve::{Target, from_top, outside_fault};
use crate::read::{self, Content, Role};
use kit::words::fill;
use std::collections::HashMap;

/// What a list or a menu says of a page.
pub struct Summary {
    pub title: String,
    pub description: String,
    pub date: Option<read::Date>,
}

pub struct Menus {
    pub header: Vec<Item>,
    pub footer: Vec<Item>,
}

pub struct Item {
    pub text: String,
    /// Its path in the site, unless it leads outside.
    pub file: Option<String>,
    /// What follows that path, or else the whole address.
    pub rest: String,
}

impl Menus {
    pub fn new(
        content: &Content,
        language: usize,
        summaries: &HashMap<String, Summary>,
        origin: &mut Origin,
    ) -> Self {
        let identity = &content.settings.identities[language];
        let mut items = |links: &[read::MenuLink]| {
            let item = |link: &read::MenuLink| {
                item(content, language, link, summaries, origin).unwrap_or_else(|cause| {
                    origin.problems.push(Problem::at(&origin.file, link.line, cause));
                    None
                })
            };
            links.iter().filter_map(item).collect()
        };
        Self { header: items(&identity.header_links), footer: items(&identity.footer_links) }
    }
}

/// A page that a language lacks is the first language's, or the translation of that.
fn nearest<'a>(content: &Content, language: usize, to: &'a str) -> Result<Target<'a>, String> {
    let is_there = |file: &str| content.is_owners(file) || content.asset(file).is_some();
    let found = match (from_top(content, language, to), from_top(content, 0, to)) {
        (Ok(Target::File(own, address)), _) if is_there(&own) => Target::File(own, address),
        (_, Ok(Target::File(first, address))) if is_there(&first) => Target::File(first, address),
        (own, _) => own?,
    };
    Ok(match found {
        Target::File(file, address) if address.fragment.is_empty() && content.is_owners(&file) => {
            let translated = content.version(&content.languages[0], &file, language);
            Target::File(translated.unwrap_or(file), address)
        }
        found => found,
    })
}

/// `None` for a link to what is not published.
fn item(
    content: &Content,
    language: usize,
    link: &read::MenuLink,
    summaries: &HashMap<String, Summary>,
    origin: &mut Origin,
) -> Result<Option<Item>, String> {
    let read::MenuLink { text, to, line } = link;
    let untitled =
        || format!(r#"`{to}` has no title to show; write {{ text = "…", to = "{to}" }}"#);
    let (file, address) = match nearest(content, language, to)
        .map_err(|cause| format!("broken link `{to}`: {cause}"))?
    {
        Target::File(file, address) => (file, address),
        Target::LeftOut(source) => {
            let why = source.and_then(|source| content.why_left_out(&source));
            origin.problems.extend(why.map(|(why, severity)| {
                Problem::at(&origin.file, *line, format!("the link `{to}` is not shown: {why}"))
                    .with(severity)
            }));
            return Ok(None);
        }
        Target::External => {
            outside_fault(to).map_or(Ok(()), |cause| Err(format!("`{to}` {cause}")))?;
            return Ok(Some(Item {
                text: text.clone().ok_or_else(untitled)?,
                file: None,
                rest: to.clone(),
            }));
        }
    };
    let fragment = address.fragment.get(1..).unwrap_or("").to_owned();
    origin.links.push(Link {
        written: to.clone(),
        line: *line,
        target: file.clone(),
        fragment,
        is_warning_only: false,
    });
    let text =
        text.clone().or_else(|| title(content, language, &file, summaries)).ok_or_else(untitled)?;
    Ok(Some(Item { text, file: Some(file), rest: [address.query, address.fragment].concat() }))
}

fn title(
    content: &Content,
    language: usize,
    file: &str,
    summaries: &HashMap<String, Summary>,
) -> Option<String> {
    let read::Language { prefix, strings, .. } = &content.languages[language];
    let (folder, page) =
        file.strip_prefix(prefix).and_then(|local| local.split_once('/')).unwrap_or_default();
    match (
        content.games().find(|game| game.slug == folder),
        content.published.pages.get(file).map(|page| page.role),
    ) {
        (Some(game), Some(Role::Rules)) => Some(fill(
            strings.get("site", "rules-title"),
            &[("game", strings.get(game.slug, "title"))],
        )),
        (Some(game), _) if page == HOME => Some(strings.get(game.slug, "title").to_owned()),
        (_, Some(Role::Home)) => Some(strings.get("menu", "home").to_owned()),
        // The menus stand on every page, and so outside any guard.
        _ if !content.may_show("", file) => Some(paths::title(file)),
        _ => Some(summaries.get(file)?.title.clone()),
    }
}

/// The logo's path in the site.
pub fn logo(content: &Content, origin: &mut Origin) -> Option<String> {
    let (written, line) = content.settings.logo.as_ref()?;
    let is_picture = |file: &str| {
        mime_guess::from_path(file).first().is_some_and(|kind| kind.type_() == "image")
    };
    match from_top(content, 0, written) {
        Ok(Target::File(file, _)) if is_picture(&file) && content.asset(&file).is_some() => {
            Some(file)
        }
        Ok(Target::LeftOut(Some(source))) => {
            let cause = format!("the logo is missing: {}", content.why_left_out(&source)?.0);
            origin.problems.push(Problem::at(&origin.file, *line, cause).warning());
            None
        }
        _ => {
            let cause =
                format!("`logo` must be the path of a picture in the content, not \"{written}\"");
            origin.problems.push(Problem::at(&origin.file, *line, cause));
            None
        }
    }
}
