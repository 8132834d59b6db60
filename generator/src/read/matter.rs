//! The keys and values of front matter, from TOML, YAML, or something in between.

use crate::problem::Lines;
use toml::de::{DeTable, DeValue};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

/// The keys whose meaning must not be lost to a slip in the syntax.
const KEYS: [&str; 5] = ["title", "description", "draft", "published", "date"];

pub struct Pair {
    pub key: String,
    /// Within the front matter, from 1.
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// Empty for YAML's null.
    Single(String),
    /// The texts directly in a list, or in a table with their keys.
    Several(Vec<(Option<String>, String)>),
}

pub fn toml(matter: &str) -> Result<Vec<Pair>, toml::de::Error> {
    let lines = Lines::of(matter);
    let mut pairs: Vec<_> = DeTable::parse(matter)?.into_inner().into_iter().collect();
    pairs.sort_by_key(|pair| pair.0.span().start);
    let pairs = pairs.into_iter().map(|(key, value)| {
        let text = |value: &toml::Spanned<DeValue>| Some(value.get_ref().as_str()?.to_owned());
        let value = match value.get_ref() {
            DeValue::String(text) => Value::Single(text.to_string()),
            DeValue::Array(items) => {
                Value::Several(items.iter().filter_map(|item| Some((None, text(item)?))).collect())
            }
            DeValue::Table(table) => Value::Several(
                table
                    .iter()
                    .filter_map(|(key, item)| Some((Some(key.to_string()), text(item)?)))
                    .collect(),
            ),
            _ => Value::Single(matter.get(value.span()).unwrap_or_default().to_owned()),
        };
        let line = lines.at(key.span().start);
        Pair { key: key.get_ref().to_string(), line, value }
    });
    Ok(pairs.collect())
}

/// Reads events and builds no tree, so aliases cannot multiply.
pub fn yaml(matter: &str) -> Result<Vec<Pair>, yaml_rust2::ScanError> {
    let mut parser = Parser::new_from_str(matter);
    let mut pairs: Vec<Pair> = Vec::new();
    let (mut key, mut inner_key, mut depth, mut is_table) = (None, None, 0, false);
    loop {
        let (event, mark) = parser.next_token()?;
        let at = depth;
        let value = match event {
            Event::StreamEnd => return Ok(pairs),
            Event::MappingEnd | Event::SequenceEnd => {
                depth -= 1;
                continue;
            }
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                if depth == 2 {
                    (is_table, inner_key) = (matches!(event, Event::MappingStart(..)), None);
                }
                Value::Several(Vec::new())
            }
            Event::Scalar(text, TScalarStyle::Plain, ..) if is_null(&text) => {
                Value::Single(String::new())
            }
            Event::Scalar(text, ..) => Value::Single(text),
            _ => Value::Several(Vec::new()),
        };
        let text = |value| if let Value::Single(text) = value { text } else { String::new() };
        match (at, pairs.last_mut()) {
            (1, _) => match key.take() {
                Some((key, line)) => pairs.push(Pair { key, line, value }),
                None => key = Some((text(value), mark.line())),
            },
            (2, _) if is_table && inner_key.is_none() => inner_key = Some(text(value)),
            (2, Some(Pair { value: Value::Several(items), .. })) => {
                items.push((inner_key.take(), text(value)))
            }
            _ => {}
        }
    }
}

fn is_null(text: &str) -> bool {
    ["~", "null", "Null", "NULL"].contains(&text)
}

/// One of our keys at the start of a line, and what follows it.
fn keyed(line: &str) -> Option<(&'static str, &str)> {
    let keyed = KEYS.into_iter().find_map(|key| Some((key, line.strip_prefix(key)?)));
    keyed.filter(|(_, rest)| rest.trim_start().starts_with([':', '=']))
}

/// The first line of what should be YAML that sets one of our keys in another way, and what is wrong with it.
pub fn slip(matter: &str) -> Option<(usize, &'static str)> {
    (1..).zip(matter.lines()).find_map(|(line, text)| {
        let cause = match keyed(text)?.1.trim_start().strip_prefix(':') {
            None => "this is TOML, which goes between `+++` lines; between `---` lines, write `key: value`",
            Some(value) if value.starts_with(|c: char| !c.is_ascii_whitespace()) => "YAML needs an ordinary space after the colon",
            Some(_) => return None,
        };
        Some((line, cause))
    })
}

/// Front matter with a [`slip`], as its writer meant it.
pub fn mended(matter: &str) -> Vec<Pair> {
    let spaced = matter.lines().map(|line| match keyed(line) {
        Some((key, rest)) => format!("{key}: {}\n", &rest.trim_start()[1..]),
        None => format!("{line}\n"),
    });
    let as_yaml = || yaml(&spaced.collect::<String>()).ok().filter(|pairs| !pairs.is_empty());
    toml(matter).ok().or_else(as_yaml).unwrap_or_else(|| lines(matter))
}

/// Our keys in front matter that is neither TOML nor YAML.
fn lines(matter: &str) -> Vec<Pair> {
    let pairs = (1..).zip(matter.lines()).filter_map(|(line, text)| {
        let (key, rest) = keyed(text)?;
        let text = rest.trim_start()[1..].trim();
        let quoted = ['"', '\'']
            .into_iter()
            .find_map(|mark| Some(text.strip_prefix(mark)?.rsplit_once(mark)?.0));
        let text = quoted.or(text.split(" #").next().filter(|text| !is_null(text)));
        Some(Pair {
            key: key.to_owned(),
            line,
            value: Value::Single(text.unwrap_or_default().to_owned()),
        })
    });
    pairs.collect()
}
