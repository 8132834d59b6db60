//! `site.toml`.

use crate::problem::{Problem, Problems, did_you_mean, line_of};
use serde::Deserialize;
use toml::Spanned;

const DEFAULT_ACCENT: [u8; 3] = [0xd2, 0xa5, 0x46];

pub struct Settings {
    pub title: String,
    pub accent: [u8; 3],
    pub footer: String,
    /// Ends in `/`.
    pub base_url: Option<String>,
    pub games: Vec<String>,
    pub languages: Vec<String>,
}

type Choice = Option<Spanned<Vec<Spanned<String>>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    title: Option<Spanned<String>>,
    accent: Option<Spanned<String>>,
    footer: Option<String>,
    base_url: Option<Spanned<String>>,
    games: Choice,
    languages: Choice,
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

/// `games` are all that can be chosen from, in their default order.
pub fn parse(
    text: &str,
    name: &str,
    games: &[&str],
    languages: &Tags,
) -> Result<Settings, Problems> {
    let written: Written =
        toml::from_str(text).map_err(|error| toml_problem(name, text, 1, &error))?;
    let mut problems = Problems::default();
    let mut refuse = |offset: usize, cause: String| {
        problems.push(Problem::at(name, line_of(text.as_bytes(), offset), cause))
    };
    let mut read =
        |value: Option<Spanned<String>>, expected: &str, check: fn(&str) -> Option<String>| {
            let value = value?;
            let checked = check(value.get_ref().trim());
            if checked.is_none() {
                refuse(value.span().start, format!("{expected}, not \"{}\"", value.get_ref()));
            }
            checked
        };
    let title = read(written.title, "`title` must have some text", |title| {
        (!title.is_empty()).then(|| title.to_owned())
    });
    let accent = read(written.accent, "`accent` must be a colour like \"#d2a546\"", |text| {
        colour(text).map(|_| text.to_owned())
    });
    let base_url = read(
        written.base_url,
        "`base_url` must be an address like \"https://example.org/games/\"",
        base_url,
    );
    let mut choose = |key: &str, choice: Choice, known: &[&str]| {
        let choice = choice?;
        if choice.get_ref().is_empty() {
            refuse(
                choice.span().start,
                format!("`{key}` must name at least one of: {}", known.join(", ")),
            );
        }
        let mut chosen: Vec<String> = Vec::new();
        for item in choice.into_inner() {
            let (offset, item) = (item.span().start, item.into_inner());
            if !known.contains(&item.as_str()) {
                let hint = did_you_mean(&item, known.iter().copied());
                refuse(
                    offset,
                    format!(
                        "`{key}` names `{item}`, which is not one of {}{hint}",
                        known.join(", ")
                    ),
                );
            } else if chosen.contains(&item) {
                refuse(offset, format!("`{key}` names `{item}` twice"));
            }
            chosen.push(item);
        }
        Some(chosen)
    };
    let known: Vec<&str> = languages.known.iter().map(String::as_str).collect();
    let settings = Settings {
        title: title.unwrap_or_else(|| "Parlour".to_owned()),
        accent: accent.as_deref().and_then(colour).unwrap_or(DEFAULT_ACCENT),
        footer: written.footer.unwrap_or_default(),
        base_url,
        games: choose("games", written.games, games)
            .unwrap_or_else(|| games.iter().map(|&game| game.to_owned()).collect()),
        languages: choose("languages", written.languages, &known)
            .unwrap_or_else(|| languages.usual.clone()),
    };
    problems.or(settings)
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
