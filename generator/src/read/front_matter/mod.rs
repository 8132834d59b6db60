//! A page's front matter: TOML between `+++` lines, YAML between `---` lines, a JSON object, or none.
//!
//! The first line chooses the parser, and what that parser cannot read is an error. A guess could publish a draft.

mod dates;
mod fields;
mod keys;

pub use dates::Date;
pub use keys::FrontMatter;

use crate::paths;
use crate::problem::{Problem, Problems, line_of};
use fields::{Field, Matter};

/// A page's file, taken apart.
#[derive(Default)]
pub struct Text {
    pub matter: FrontMatter,
    pub body: String,
    /// How many lines of the file come before the body.
    pub lines_before: usize,
}

enum Fence {
    Toml,
    Yaml,
    Json,
    /// Another tool's, such as `---js`.
    Unknown,
}

fn fence(text: &str) -> Option<Fence> {
    let text = text.trim_start();
    let line = text.lines().next()?.trim_end();
    let is_object = |rest: &str| line == "{" || rest.trim_start().starts_with('"');
    let is_language = |rest: &str| ["toml", "json", "js", "yaml"].contains(&rest.trim_start());
    match line {
        "+++" => Some(Fence::Toml),
        "---" => Some(Fence::Yaml),
        _ if text.strip_prefix('{').is_some_and(is_object) => Some(Fence::Json),
        _ if line == ";;;" || line.strip_prefix("---").is_some_and(is_language) => {
            Some(Fence::Unknown)
        }
        _ => None,
    }
}

pub fn is_at_start(text: &str) -> bool {
    fence(text).is_some()
}

/// `source` is the file's path in the content, which may give its date, and `file` its name in messages.
pub fn split(mut text: String, source: &str, file: &str) -> Result<Text, Problems> {
    let (fields, end) = match fence(&text) {
        Some(fence) => fields(&text, &fence, file)?,
        None => {
            refuse_late_fence(&text, file)?;
            (Vec::new(), 0)
        }
    };
    let mut matter = FrontMatter::of(&fields, file)?;
    let named = || dates::parse(paths::date_and_name(source).0?).ok();
    matter.date = matter.date.or(matter.publish_date).or_else(named);
    let lines_before = line_of(text.as_bytes(), end) - 1;
    text.drain(..end);
    Ok(Text { matter, body: text, lines_before })
}

/// Front matter below a comment would be published as text, with any `draft` in it unheeded.
fn refuse_late_fence(text: &str, file: &str) -> Result<(), Problem> {
    let rest = text
        .trim_start()
        .strip_prefix("<!--")
        .and_then(|rest| Some(rest.split_once("-->")?.1.trim_start()));
    let cause =
        "front matter must come first, so move the comment below it; for a rule, write `***`";
    let line = |rest: &str| line_of(text.as_bytes(), text.len() - rest.len());
    rest.filter(|rest| is_at_start(rest))
        .map_or(Ok(()), |rest| Err(Problem::at(file, line(rest), cause)))
}

/// The front matter's fields, and where the body begins.
fn fields(text: &str, fence: &Fence, file: &str) -> Result<(Vec<Field>, usize), Problem> {
    let start = text.len() - text.trim_start().len();
    let line = line_of(text.as_bytes(), start);
    let closers: &[&str] = match fence {
        Fence::Toml => &["+++"],
        Fence::Yaml => &["---", "..."],
        Fence::Json => {
            let mut values = serde_json::Deserializer::from_str(text).into_iter();
            let value = values.next().transpose().map_err(|error| {
                Problem::at(file, error.line(), format!("this is not JSON front matter: {error}"))
            })?;
            let matter = Matter { text: &text[..values.byte_offset()], file, after_line: 0 };
            return Ok((matter.json(&value.unwrap_or_default()), matter.text.len()));
        }
        Fence::Unknown => {
            let cause =
                "this fence is not read; put TOML between `+++` lines, or YAML between `---` lines";
            return Err(Problem::at(file, line, cause));
        }
    };
    let mut lines = text[start..].split_inclusive('\n');
    let first = start + lines.next().map_or(0, str::len);
    let inner = lines.take_while(|line| !closers.contains(&line.trim_end()));
    let end = first + inner.map(str::len).sum::<usize>();
    let Some(closer) = text[end..].split_inclusive('\n').next() else {
        let cause = format!(
            "the front matter opened here has no closing `{}`; to open a page with a rule, write `***`",
            closers[0]
        );
        return Err(Problem::at(file, line, cause));
    };
    let matter = Matter { text: &text[first..end], file, after_line: line };
    let fields = if matches!(fence, Fence::Toml) { matter.toml() } else { matter.yaml() };
    Ok((fields?, end + closer.len()))
}
