//! `site.toml`.

use super::defaults;
use super::identity::{self, Identity, Links};
use crate::problem::{Problem, Problems, did_you_mean, line_of};
use kit::listing::Listing;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use toml::Spanned;

pub const SETTINGS: &str = "site.toml";
const DEFAULT_ACCENT: [u8; 3] = [0xd2, 0xa5, 0x46];

pub struct Settings {
    pub accent: [u8; 3],
    /// A picture's path in the content, and the line that names it.
    pub logo: Option<(String, usize)>,
    /// Ends in `/`.
    pub base_url: Option<String>,
    /// Whether the site is also published as a zip.
    pub zip: bool,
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
    games: Choice,
    languages: Choice,
    zip: Option<bool>,
    #[serde(default)]
    language: BTreeMap<Spanned<String>, identity::Written>,
    #[serde(default)]
    defaults: defaults::Written,
}

pub fn toml_problem(name: &str, text: &str, first_line: usize, error: &toml::de::Error) -> Problem {
    let line = line_of(text.as_bytes(), error.span().map_or(0, |span| span.start));
    let unseen = text.lines().nth(line - 1).is_some_and(|line| line.contains('\u{a0}'));
    let hint = if unseen {
        "; this line has a no-break space, which TOML takes only inside quotes"
    } else {
        ""
    };
    Problem::at(name, first_line - 1 + line, [error.message().trim(), hint].concat())
}

/// The tags of a content's languages, English first.
pub struct Tags {
    /// All that `languages` may name.
    pub known: Vec<String>,
    /// Those published where it is left out.
    pub usual: Vec<String>,
}

/// The file, and what has been refused in it.
pub struct Reader<'a> {
    text: &'a str,
    name: &'a str,
    problems: Problems,
}

/// `listings` are all the games that can be chosen from, in their default order. They get their defaults.
pub fn parse(
    text: &str,
    name: &str,
    listings: &mut [Listing],
    tags: &Tags,
) -> Result<Settings, Problems> {
    let written: Written =
        toml::from_str(text).map_err(|error| toml_problem(name, text, 1, &error))?;
    let mut file = Reader { text, name, problems: Problems::default() };
    defaults::apply(written.defaults, listings, &mut file);
    let games: Vec<String> = listings.iter().map(|game| game.slug.to_owned()).collect();
    let languages = file.chosen("languages", written.languages, &tags.known);
    let languages = languages.unwrap_or_else(|| tags.usual.clone());
    let Written { title, footer, header_links, footer_links, .. } = written;
    let usual = identity::Written { title, footer, header_links, footer_links };
    let usual = Identity::default().with(usual, &mut file);
    let mut identities = vec![usual.clone(); languages.len()];
    for (code, own) in written.language {
        file.is_known("language", &code, &tags.known);
        let own = usual.with(own, &mut file);
        if let Some(place) = languages.iter().position(|published| published == code.get_ref()) {
            identities[place] = own;
        }
    }
    let accent = file.checked(written.accent, "`accent` must be a colour like \"#d2a546\"", colour);
    let address = "`base_url` must be an address like \"https://example.org/games/\"";
    let settings = Settings {
        accent: accent.unwrap_or(DEFAULT_ACCENT),
        logo: written
            .logo
            .map(|logo| (logo.get_ref().trim().to_owned(), file.line(logo.span().start))),
        base_url: file.checked(written.base_url, address, base_url),
        zip: written.zip.unwrap_or(true),
        games: file.chosen("games", written.games, &games).unwrap_or(games),
        languages,
        identities,
    };
    file.problems.or(settings)
}

impl Settings {
    /// The whole address of a file of the site. With no base URL, the site is taken to be at its host's top.
    pub fn address(&self, path: &str) -> String {
        [self.base_url.as_deref().unwrap_or("/"), &crate::paths::encode(path)].concat()
    }
}

impl Reader<'_> {
    pub fn line(&self, offset: usize) -> usize {
        line_of(self.text.as_bytes(), offset)
    }

    pub fn refuse(&mut self, offset: usize, cause: impl Display) {
        self.problems.push(Problem::at(self.name, self.line(offset), cause));
    }

    /// What `check` makes of a value. If nothing, the value is refused with what was `expected`.
    pub fn checked<T>(
        &mut self,
        value: Option<Spanned<String>>,
        expected: &str,
        check: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = value?;
        let checked = check(value.get_ref().trim());
        if checked.is_none() {
            self.refuse(value.span().start, format!("{expected}, not \"{value}\""));
        }
        checked
    }

    fn is_known(&mut self, key: &str, item: &Spanned<String>, known: &[String]) -> bool {
        let is_known = known.contains(item.get_ref());
        if !is_known {
            let hint = did_you_mean(item.get_ref(), known.iter().map(String::as_str));
            let cause =
                format!("`{key}` names `{item}`, which is not one of {}{hint}", known.join(", "));
            self.refuse(item.span().start, cause);
        }
        is_known
    }

    fn chosen(&mut self, key: &str, choice: Choice, known: &[String]) -> Option<Vec<String>> {
        let choice = choice?;
        if choice.get_ref().is_empty() {
            let cause = format!("`{key}` must name at least one of: {}", known.join(", "));
            self.refuse(choice.span().start, cause);
        }
        let mut chosen: Vec<String> = Vec::new();
        for item in choice.into_inner() {
            if chosen.contains(item.get_ref()) {
                self.refuse(item.span().start, format!("`{key}` names `{item}` twice"));
            } else if self.is_known(key, &item, known) {
                chosen.push(item.into_inner());
            }
        }
        Some(chosen)
    }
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
