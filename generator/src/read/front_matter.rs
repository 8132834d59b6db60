//! A page's front matter: TOML between `+++` lines, YAML between `---` lines, or none.

use super::dates::{self, Date};
use super::matter::{self, Pair, Value};
use super::settings::toml_problem;
use crate::problem::{Problem, line_of};

/// The keys that every release has read, each with the slips of the pen that are taken for it.
const STRICT_KEYS: [(&str, usize); 3] = [("title", 1), ("description", 2), ("draft", 1)];

#[derive(Default)]
pub struct Text {
    pub title: Option<String>,
    pub description: Option<String>,
    pub date: Option<Date>,
    /// The paths of this page in other languages, each with its language where that is given.
    pub translations: Vec<(Option<String>, String)>,
    pub translations_line: usize,
    /// Where it says that it is a draft, as the problem that this is for a page that cannot be one.
    pub draft: Option<Problem>,
    pub body: String,
    /// How many lines of the file come before the body.
    pub lines_before: usize,
    pub warnings: Vec<Problem>,
}

pub fn split(mut text: String, name: &str) -> Result<Text, Problem> {
    // On many keyboards the key that makes `#` also turns the next space into a no-break one.
    if !text.is_ascii() {
        text = text.replace("#\u{a0}", "# ");
    }
    let (opening, rest) = text.trim_start().split_once('\n').unwrap_or(("", ""));
    let (fence, start) = (opening.trim_end(), text.len() - rest.len());
    if !matches!(fence, "+++" | "---") {
        return Ok(Text { body: text, ..Text::default() });
    }
    let fence_line = line_of(text.as_bytes(), start) - 1;
    let length: usize =
        rest.split_inclusive('\n').take_while(|line| line.trim_end() != fence).map(str::len).sum();
    let (matter, after) = rest.split_at(length);
    let slip = matter::slip(matter).filter(|_| fence == "---" && !after.is_empty());
    let first = matter.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    // `---` also draws a rule, and a page may begin with one.
    let is_rule = first.map_or(!matter.trim().is_empty(), |line| !line.contains(':'));
    let opens_with_pair = first
        .and_then(|line| line.split_once('='))
        .is_some_and(|(key, _)| !key.trim().contains(' '));
    if fence == "---" && is_rule && !(opens_with_pair && slip.is_some()) {
        return Ok(Text { body: text, ..Text::default() });
    }
    if after.is_empty() {
        let cause = format!("the front matter opened here has no closing `{fence}`");
        return Err(Problem::at(name, fence_line, cause));
    }
    let pairs = match fence {
        "+++" => matter::toml(matter)
            .map_err(|error| toml_problem(name, matter, fence_line + 1, &error))?,
        _ if slip.is_some() => matter::mended(matter),
        _ => matter::yaml(matter)
            .map_err(|error| Problem::at(name, fence_line + error.marker().line(), error.info()))?,
    };
    let mut page =
        Text { lines_before: fence_line + matter.lines().count() + 1, ..Text::default() };
    page.warnings.extend(slip.map(|(line, cause)| Problem::at(name, fence_line + line, cause)));
    for Pair { key, line, value } in pairs {
        let is_lenient = slip.is_some() || ["date", "translations", "published"].contains(&&*key);
        let problem =
            |cause: &str| Problem::at(name, fence_line + line, cause).warning_if(is_lenient);
        match page.take(&key, value, fence_line + line) {
            Ok(true) => {
                page.draft = Some(problem(
                    "a game's rules cannot be a draft; to leave the game out, take it from `games` in site.toml",
                ))
            }
            Ok(false) => {}
            Err(cause) if is_lenient => page.warnings.push(problem(&cause)),
            Err(cause) => return Err(problem(&cause)),
        }
    }
    let body = text.len() - after.split_once('\n').map_or(0, |parts| parts.1.len());
    text.drain(..body);
    Ok(Text { body: text, ..page })
}

impl Text {
    /// Whether the pair makes the page a draft. Other tools' keys are let be, but one that is nearly ours
    /// is a slip.
    fn take(&mut self, key: &str, value: Value, line: usize) -> Result<bool, String> {
        let single = || match &value {
            Value::Single(text) => Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty())),
            Value::Several(_) => Err(format!("`{key}` must be a single value")),
        };
        match key {
            "title" => self.title = single()?,
            "description" => self.description = single()?,
            "draft" => {
                let is_draft = single()?.map_or(Some(false), |text| truth(&text));
                return Ok(is_draft.ok_or("`draft` must be true or false")?);
            }
            // Some tools keep a date under this key.
            "published" => return Ok(single()?.and_then(|text| truth(&text)) == Some(false)),
            "date" => self.date = single()?.map(|text| dates::parse(&text)).transpose()?,
            "translations" => {
                self.translations_line = line;
                self.translations = match value {
                    Value::Several(paths) => paths,
                    Value::Single(_) => Vec::from_iter(single()?.map(|path| (None, path))),
                }
            }
            _ => {
                let near = |&(known, slips): &(&str, usize)| {
                    strsim::osa_distance(&key.to_lowercase(), known) <= slips
                };
                if let Some((known, _)) = STRICT_KEYS.into_iter().find(near) {
                    return Err(format!("unknown key `{key}`; did you mean `{known}`?"));
                }
            }
        }
        Ok(false)
    }
}

fn truth(text: &str) -> Option<bool> {
    match &*text.to_lowercase() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}
