//! `site.toml`.

mod defaults;
mod identity;
mod relay;

pub use identity::{Identity, MenuLink};

use super::filter::{Filter, Pattern};
use super::sources::load;
use super::text::decode;
use super::toml_file::{TomlFile, toml_problem};
use crate::folders::Folders;
use crate::paths::{self, is_language_tag};
use crate::problem::{Problems, did_you_mean};
use identity::Links;
use kit::listing::Listing;
use relay::Relay;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

pub const SETTINGS: &str = "site.toml";
const DEFAULT_ACCENT: [u8; 3] = [0xd2, 0xa5, 0x46];

pub struct Settings {
    pub accent: [u8; 3],
    /// A picture's path in the content, and the line that names it.
    pub logo: Option<(String, usize)>,
    /// Ends in `/`.
    pub base_url: Option<String>,
    pub relay: Option<Relay>,
    /// Whether the site is also published as a zip.
    pub zip: bool,
    /// Whether pages that are dated in the future are published.
    pub future: bool,
    /// Whether the host drops `.html` from addresses.
    pub clean_urls: bool,
    /// Whether `about/` leads to `about.html`, for every page of the owner's.
    pub redirect_folders: bool,
    /// Whether a broken link is only a warning.
    pub spares_broken_links: bool,
    pub games: Vec<String>,
    pub languages: Vec<String>,
    /// One for each of the languages.
    pub identities: Vec<Identity>,
}

type Choice = Option<Spanned<Vec<Spanned<String>>>>;

// Flattening the identity's keys into this would lose their lines.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    title: Option<Spanned<String>>,
    accent: Option<Spanned<String>>,
    logo: Option<Spanned<String>>,
    footer: Option<String>,
    header_links: Links,
    footer_links: Links,
    base_url: Option<Spanned<String>>,
    relay: Option<Spanned<String>>,
    games: Choice,
    languages: Choice,
    zip: Option<bool>,
    future: Option<bool>,
    clean_urls: Option<bool>,
    redirect_folders: Option<bool>,
    broken_links: Option<Spanned<String>>,
    #[serde(default)]
    exclude: Vec<Spanned<String>>,
    #[serde(default)]
    include: Vec<Spanned<String>>,
    #[serde(default)]
    language: BTreeMap<Spanned<String>, identity::Written>,
    #[serde(default)]
    defaults: defaults::Written,
}

/// The file is read in two steps, as it says which files there are, and those say which languages it may name.
pub struct SettingsFile {
    written: Written,
    file: TomlFile,
    pub filter: Filter,
}

impl SettingsFile {
    pub fn read(folders: &Folders) -> Result<Self, Problems> {
        let [content, _] = folders.sources();
        let path = content.path.join(SETTINGS);
        let name = path.display().to_string();
        let text =
            if path.exists() { decode(&load(&path)?.read()?, &name)? } else { String::new() };
        let written: Written =
            toml::from_str(&text).map_err(|error| toml_problem(&name, &text, 1, &error))?;
        let mut file = TomlFile { text, name, problems: Problems::default() };
        let folder = content.path.to_string_lossy().replace('\\', "/");
        let [exclude, include] = [&written.exclude, &written.include].map(|patterns| {
            let pattern = |text: &Spanned<String>| {
                let pattern = Pattern::parse(text.get_ref(), file.line(text.span().start), &folder);
                pattern.map_err(|cause| file.refuse(text.span().start, cause)).ok()
            };
            patterns.iter().filter_map(pattern).collect()
        });
        Ok(Self { written, file, filter: Filter { exclude, include } })
    }

    /// `listings` are all the games, in their default order. They get their defaults. `tags` are all the
    /// languages, which are published unless some are chosen.
    pub fn check(
        self,
        listings: &mut [Listing],
        tags: &[String],
    ) -> Result<(Settings, Filter), Problems> {
        let Self { written, mut file, filter } = self;
        defaults::apply(written.defaults, listings, &mut file);
        let games: Vec<String> = listings.iter().map(|game| game.slug.to_owned()).collect();
        let languages = chosen(&mut file, "languages", written.languages, tags);
        let Written { title, footer, header_links, footer_links, .. } = written;
        let usual = identity::Written { title, footer, header_links, footer_links };
        let usual = Identity::default().with(usual, &mut file);
        let mut identities = vec![usual.clone(); languages.len()];
        for (code, own) in written.language {
            is_known(&mut file, "language", &code, tags);
            let own = usual.with(own, &mut file);
            if let Some(place) = languages.iter().position(|chosen| chosen == code.get_ref()) {
                identities[place] = own;
            }
        }
        let accent =
            file.checked(written.accent, "`accent` must be a colour like \"#d2a546\"", colour);
        let address = "`base_url` must be an address like \"https://example.org/games/\"";
        let settings = Settings {
            accent: accent.unwrap_or(DEFAULT_ACCENT),
            logo: written
                .logo
                .map(|logo| (logo.get_ref().trim().to_owned(), file.line(logo.span().start))),
            base_url: file.checked(written.base_url, address, base_url),
            relay: file.checked(written.relay, relay::EXPECTED, Relay::parse),
            zip: written.zip.unwrap_or(true),
            future: written.future.unwrap_or(false),
            clean_urls: written.clean_urls.unwrap_or(false),
            redirect_folders: written.redirect_folders.unwrap_or(false),
            spares_broken_links: file
                .checked(
                    written.broken_links,
                    "`broken_links` must be \"error\" or \"warn\"",
                    is_warn,
                )
                .unwrap_or(false),
            games: chosen(&mut file, "games", written.games, &games),
            languages,
            identities,
        };
        file.problems.or((settings, filter))
    }
}

impl Settings {
    /// The whole address of a file of the site. With no base URL, the site is taken to be at its host's top.
    pub fn address(&self, path: &str) -> String {
        self.file_address(if self.clean_urls { paths::without_html(path) } else { path })
    }

    /// The same with the file's whole name, which no change of host alters.
    pub fn file_address(&self, path: &str) -> String {
        [self.base_url.as_deref().unwrap_or("/"), &paths::encode(path)].concat()
    }

    /// The folder in the site of the language at this place.
    pub fn prefix(&self, language: usize) -> String {
        if language == 0 { String::new() } else { format!("{}/", self.languages[language]) }
    }
}

fn is_known(file: &mut TomlFile, key: &str, item: &Spanned<String>, known: &[String]) -> bool {
    if known.contains(item.get_ref()) {
        return true;
    }
    let cause = if key != "games" && is_language_tag(item.get_ref()) {
        format!(
            "but the content has no `{item}/strings.toml`; copy `en/strings.toml` there and translate it"
        )
    } else {
        let hint = did_you_mean(item.get_ref(), known.iter().map(String::as_str));
        format!("which is not one of {}{hint}", known.join(", "))
    };
    file.refuse(item.span().start, format!("`{key}` names `{item}`, {cause}"));
    false
}

/// With no choice, all that are `known`.
fn chosen(file: &mut TomlFile, key: &str, choice: Choice, known: &[String]) -> Vec<String> {
    let Some(choice) = choice else { return known.to_vec() };
    if choice.get_ref().is_empty() {
        let cause = format!("`{key}` must name at least one of: {}", known.join(", "));
        file.refuse(choice.span().start, cause);
    }
    let mut chosen: Vec<String> = Vec::new();
    for item in choice.into_inner() {
        if chosen.contains(item.get_ref()) {
            file.refuse(item.span().start, format!("`{key}` names `{item}` twice"));
        } else if is_known(file, key, &item, known) {
            chosen.push(item.into_inner());
        }
    }
    chosen
}

fn is_warn(text: &str) -> Option<bool> {
    ["error", "warn"].contains(&text).then_some(text == "warn")
}

/// `#rgb` or `#rrggbb`.
fn colour(text: &str) -> Option<[u8; 3]> {
    let digits: Vec<u8> = text
        .strip_prefix('#')?
        .chars()
        .map(|c| Some(c.to_digit(16)? as u8))
        .collect::<Option<_>>()?;
    match digits[..] {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r, s, g, h, b, c] => Some([r * 16 + s, g * 16 + h, b * 16 + c]),
        _ => None,
    }
}

fn base_url(text: &str) -> Option<String> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"))?;
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let sound = !host.is_empty()
        && !host.contains(char::is_whitespace)
        && !rest.contains(['?', '#', '"', '<', '>']);
    let origin = &text[..text.len() - rest.len() + host.len()];
    let path = path.replace(' ', "%20");
    let path = percent_encoding::utf8_percent_encode(
        path.trim_end_matches('/'),
        percent_encoding::CONTROLS,
    )
    .to_string();
    sound.then(|| format!("{origin}/{path}{}", if path.is_empty() { "" } else { "/" }))
}
