//! Turns an address as an owner writes it into one in the built site.

use super::content::{Content, Published};
use super::languages::Language;
use super::places::{Page, Place};
use crate::paths::{self, Address, HOME};
use crate::problem::{NEARBY, did_you_mean};
use crate::site::ZIP;
use std::ops::Bound::{Excluded, Unbounded};

pub const BLOCKED: &str = "would be blocked, as only pictures, sound, video and frames may come from other sites; put it in the content";

/// Where an address is written.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub language: &'a Language,
    /// The page's path in the content.
    pub source: &'a str,
    /// Its path within its language's folder of the site.
    pub local: &'a str,
    /// The same before front matter moved it.
    pub filed_as: &'a str,
}

impl<'a> Written<'a> {
    pub fn on(page: &'a Page, content: &'a Content) -> Self {
        let Page { source, path, filed_as, language, .. } = page;
        Self { language: &content.languages[*language], source, local: path, filed_as }
    }
}

pub enum Target<'a> {
    External,
    /// A file of the site, and the query and fragment that were written after it.
    File(String, Address<'a>),
    /// Something that is not published, with its source if it has one. The link becomes plain text.
    LeftOut(Option<String>),
}

/// A path is first sought beside the page's source, as an editor would follow it. Failing that it
/// is taken as a path in the site: from the top of the page's language if it starts with `/`, else
/// from the built page. The link checker judges those.
pub fn resolve<'a>(
    content: &Content,
    from: Written,
    written: &'a str,
) -> Result<Target<'a>, String> {
    let Some(address) = Address::internal(written) else {
        return Ok(Target::External);
    };
    let Language { code, prefix, .. } = from.language;
    let (built, path) = ([prefix, from.local].concat(), paths::decode(address.path));
    if path.is_empty() {
        return Ok(Target::File(built, address));
    }
    let sources = match path.strip_prefix('/') {
        Some(path) => [format!("{code}/{path}"), path.to_owned()],
        // A page at the top of the content is published among the first language's.
        None => [
            paths::join(from.source, &path),
            paths::join(&format!("{code}/{}", from.source), &path),
        ],
    };
    // Other tools publish `about.md` as `about/`. A game's name still leads to the game.
    let as_page = |source: &String| {
        let stem = source.trim_end_matches('/');
        let (folder, name) =
            (format!("{stem}/"), stem.strip_prefix(&format!("{code}/")).unwrap_or(stem));
        let is_folder = content
            .places
            .range(folder.clone()..)
            .next()
            .is_some_and(|it| it.0.starts_with(&folder));
        let page = if is_folder { folder + "index.md" } else { format!("{stem}.md") };
        content
            .places
            .get_key_value(&page)
            .filter(|_| content.listings.iter().all(|game| game.slug != name))
    };
    match sources
        .iter()
        .find_map(|source| content.place(source))
        .or_else(|| sources.iter().find_map(as_page))
    {
        Some((_, Place::Published { path })) => return Ok(Target::File(path.clone(), address)),
        Some((source, Place::LeftOut(_))) => return Ok(Target::LeftOut(Some(source.clone()))),
        None if paths::markdown_stem(&path).is_some() => {
            return Err(no_such_page(content, &sources[0]));
        }
        None => {}
    }
    // The dice stand beside the content, and at the top of the site.
    let die = path.trim_start_matches(['.', '/']).strip_prefix("dice/");
    let mut file = match (die, path.strip_prefix('/')) {
        (Some(die), _) => format!("dice/{die}"),
        (_, Some(ZIP)) => ZIP.to_owned(),
        (_, Some(path)) => paths::join(prefix, path),
        _ => paths::join(&[prefix, from.filed_as].concat(), &path),
    };
    // Those tools' links lead from that folder, or from the very top.
    let elsewhere = match path.strip_prefix('/') {
        Some(path) => paths::join("", path),
        None => {
            paths::join(&[paths::without_html(&built).trim_end_matches('/'), "/"].concat(), &path)
        }
    };
    let is_bare = !elsewhere.is_empty() && !paths::is_html(&path);
    match owners_page(content, &file)
        .or_else(|| owners_page(content, &elsewhere).filter(|_| is_bare))
    {
        Some(page) => file = page,
        None if path.ends_with(['/', '.']) => file = paths::index_of(&file),
        None => {}
    }
    let folder = file.strip_prefix(prefix).and_then(|local| Some(local.split_once('/')?.0));
    let is_dropped = |slug: &str| {
        content.listings.iter().any(|game| game.slug == slug)
            && content.games().all(|game| game.slug != slug)
    };
    Ok(if folder.is_some_and(is_dropped) {
        Target::LeftOut(None)
    } else {
        Target::File(file, address)
    })
}

/// The owner's page, or the redirect to one, that a path with no ending stands for.
fn owners_page(content: &Content, path: &str) -> Option<String> {
    let forms = [paths::index_of(path), format!("{path}.html")];
    let Published { files, redirects, .. } = &content.published;
    let moved = || forms.iter().find(|form| redirects.contains_key(*form));
    let is_file = files.contains_key(path) || files.contains_key(&forms[0]);
    forms.iter().find(|form| content.is_owners(form)).or_else(moved).filter(|_| !is_file).cloned()
}

/// Follows an address from the top of a language's folder, or failing that from the top of the content.
pub fn from_top<'a>(content: &Content, language: usize, to: &'a str) -> Result<Target<'a>, String> {
    let language = &content.languages[language];
    let from = |source: &str| {
        resolve(content, Written { language, source, local: HOME, filed_as: HOME }, to)
    };
    from(&format!("{}/index.md", language.code))
        .or_else(|cause| from("index.md").map_err(|_| cause))
}

fn no_such_page(content: &Content, source: &str) -> String {
    let before = content.places.range::<str, _>((Unbounded, Excluded(source))).rev().take(NEARBY);
    let after = content.places.range::<str, _>((Excluded(source), Unbounded)).take(NEARBY);
    let hint = did_you_mean(source, before.chain(after).map(|place| place.0.as_str()));
    format!("there is no `{:.300}`{hint}", content.sources.name(source))
}

/// Why an address with a scheme or a host cannot work for a visitor, if it cannot.
pub fn outside_fault(address: &str) -> Option<&'static str> {
    match &*address.split_once(':')?.0.to_ascii_lowercase() {
        "javascript" => Some("would be blocked, as pages run only the site's own scripts"),
        scheme if scheme == "file" || scheme.len() == 1 => Some(
            "is a place on your computer, which visitors cannot reach; write its path from this page",
        ),
        _ => None,
    }
}
