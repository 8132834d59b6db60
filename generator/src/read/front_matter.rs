//! A page's front matter: TOML between `+++` lines, YAML between `---` lines, or none.

use super::settings::toml_problem;
use crate::problem::{Problem, line_of};
use toml::de::{DeTable, DeValue};
use yaml_rust2::parser::{Event, Parser};

#[derive(Default)]
pub struct Text {
    pub title: Option<String>,
    pub description: Option<String>,
    pub draft: bool,
    pub body: String,
    /// How many lines of the file come before the body.
    pub lines_before: usize,
}

/// A key, its line in the front matter, and its value if that is a single one.
type Pair = (String, usize, Option<String>);

pub fn split(text: &str, name: &str) -> Result<Text, Problem> {
    // On many keyboards the key that makes `#` also turns the next space into a no-break one.
    let text = &text.replace("#\u{a0}", "# ");
    let plain = || Ok(Text { body: text.to_owned(), ..Text::default() });
    let (opening, rest) = text.trim_start().split_once('\n').unwrap_or(("", ""));
    let (fence, start) = (opening.trim_end(), text.len() - rest.len());
    if !matches!(fence, "+++" | "---") {
        return plain();
    }
    let fence_line = line_of(text.as_bytes(), start) - 1;
    let length: usize =
        rest.split_inclusive('\n').take_while(|line| line.trim_end() != fence).map(str::len).sum();
    let (matter, after) = rest.split_at(length);
    let first = matter.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    // `---` also draws a rule, and a page may begin with one.
    if fence == "---" && first.is_some_and(|line| !line.contains(':'))
        || fence == "---" && first.is_none() && !matter.trim().is_empty()
    {
        return plain();
    }
    if after.is_empty() {
        return Err(Problem::at(
            name,
            fence_line,
            format!("the front matter opened here has no closing `{fence}`"),
        ));
    }
    let pairs = match fence {
        "+++" => toml_pairs(matter)
            .map_err(|error| toml_problem(name, matter, fence_line + 1, &error))?,
        _ => yaml_pairs(matter)
            .map_err(|error| Problem::at(name, fence_line + error.marker().line(), error.info()))?,
    };
    let body = after.split_once('\n').map_or("", |parts| parts.1);
    let mut page = Text {
        body: body.to_owned(),
        lines_before: fence_line + matter.lines().count() + 1,
        ..Text::default()
    };
    for (key, line, value) in pairs {
        page.take(&key, value).map_err(|cause| Problem::at(name, fence_line + line, cause))?;
    }
    Ok(page)
}

impl Text {
    /// Other tools' keys, such as `date`, are let be. One that is nearly ours is a slip.
    fn take(&mut self, key: &str, value: Option<String>) -> Result<(), String> {
        let value = value
            .map(|value| value.trim().to_owned())
            .ok_or_else(|| format!("`{key}` must be a single value"));
        match key {
            "title" => self.title = Some(value?).filter(|title| !title.is_empty()),
            "description" => {
                self.description = Some(value?).filter(|description| !description.is_empty())
            }
            "draft" => self.draft = value?.parse().map_err(|_| "`draft` must be true or false")?,
            _ => {
                let near = |&(known, slips): &(&str, usize)| {
                    strsim::osa_distance(&key.to_lowercase(), known) <= slips
                };
                if let Some((known, _)) =
                    [("title", 1), ("description", 2), ("draft", 1)].into_iter().find(near)
                {
                    return Err(format!("unknown key `{key}`; did you mean `{known}`?"));
                }
            }
        }
        Ok(())
    }
}

fn toml_pairs(matter: &str) -> Result<Vec<Pair>, toml::de::Error> {
    let pairs = DeTable::parse(matter)?.into_inner().into_iter().map(|(key, value)| {
        let value = match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Array(_) | DeValue::Table(_) => None,
            _ => matter.get(value.span()).map(str::to_owned),
        };
        (key.get_ref().to_string(), line_of(matter.as_bytes(), key.span().start), value)
    });
    Ok(pairs.collect())
}

/// Reads events and builds no tree, so aliases cannot multiply.
fn yaml_pairs(matter: &str) -> Result<Vec<Pair>, yaml_rust2::ScanError> {
    let mut parser = Parser::new_from_str(matter);
    let (mut pairs, mut key, mut depth) = (Vec::new(), None, 0);
    loop {
        let (event, mark) = parser.next_token()?;
        let (top, scalar) = match event {
            Event::StreamEnd => return Ok(pairs),
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                (depth == 2, None)
            }
            Event::MappingEnd | Event::SequenceEnd => {
                depth -= 1;
                continue;
            }
            Event::Scalar(text, ..) => (depth == 1, Some(text)),
            _ => (depth == 1, None),
        };
        if top {
            match key.take() {
                Some((key, line)) => pairs.push((key, line, scalar)),
                None => key = Some((scalar.unwrap_or_default(), mark.line())),
            }
        }
    }
}
