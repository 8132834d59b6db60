//! Where each source goes in the site, if it is published.

use super::front_matter::Text;
use super::languages::STRINGS;
use super::reason::Reason;
use super::settings::{SETTINGS, Settings};
use super::sources::DICE;
use crate::paths::{self, HOME, NOT_FOUND};
use kit::listing::Listing;

pub const CUSTOM_STYLES: &str = "custom.css";
/// The site's own stylesheets in the content.
pub const STYLES: [&str; 3] = ["style/base.css", "style/pages.css", "style/prose.css"];

/// What became of a source.
pub enum Place {
    Published { path: String },
    LeftOut(Reason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The top of the home page.
    Home,
    Rules,
    NotFound,
    Own,
}

/// A Markdown file.
pub struct Page {
    /// Its path in the content.
    pub source: String,
    pub role: Role,
    pub language: usize,
    /// Its path within its language's folder of the site.
    pub path: String,
    /// The same as its file's name gives it, before front matter has moved it. Lists and translations go by this.
    pub filed_as: String,
    pub text: Text,
}

pub enum Destination {
    /// The generator reads it, and does not copy it.
    Setting,
    /// It belongs to a game or a language that is not published.
    Nowhere,
    /// A path within a language's folder of the site, and for Markdown the page's role.
    Site { language: usize, local: String, role: Option<Role> },
}

/// `tags` are all the languages whose folders may be in the content.
pub fn destination(
    source: &str,
    settings: &Settings,
    games: &[Listing],
    tags: &[String],
) -> Destination {
    if let Some(die) = source.strip_prefix(DICE) {
        return Destination::Site { language: 0, local: format!("dice/{die}"), role: None };
    }
    let in_language = source.split_once('/').filter(|parts| tags.iter().any(|tag| tag == parts.0));
    if [SETTINGS, CUSTOM_STYLES].contains(&source)
        || STYLES.contains(&source)
        || in_language.is_some_and(|parts| parts.1 == STRINGS)
    {
        return Destination::Setting;
    }
    let (code, within) = in_language.unwrap_or((&settings.languages[0], source));
    let Some(language) = settings.languages.iter().position(|published| published == code) else {
        return Destination::Nowhere;
    };
    let (role, local) = match paths::page_stem(within).as_deref() {
        None => (None, within.to_owned()),
        Some("index") => (Some(Role::Home), HOME.to_owned()),
        Some("404") => (Some(Role::NotFound), NOT_FOUND.to_owned()),
        Some(slug) if settings.games.iter().any(|game| game == slug) => {
            (Some(Role::Rules), format!("{slug}/rules.html"))
        }
        Some(slug) if games.iter().any(|game| game.slug == slug) => return Destination::Nowhere,
        Some(stem) => (Some(Role::Own), format!("{stem}.html")),
    };
    Destination::Site { language, local, role }
}
