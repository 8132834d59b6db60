//! What a page's Markdown must not have outside its code, and what is mended there before it is rendered.

use super::front_matter::Text;
use crate::problem::{Lines, Problem, Problems};
use pulldown_cmark::{Event, Options, Parser, Tag};
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

/// Markdown as GitHub has it, and `{#name}` after a heading.
pub const MARKDOWN: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

fn regex(text: &str) -> Regex {
    Regex::new(text).expect("a sound expression")
}

/// The tags, shortcodes and comments of Liquid, Hugo, Tera, kramdown and Obsidian.
static FOREIGN_TAG: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"\{%[^%{]|\{\{[<%-]|\{\{\s*[A-Za-z."'][^{}]*\}\}|\{#\s|\{::\w|%%[^%]+%%"#)
});
/// On many keyboards the key that makes `#` also turns the next space into a no-break one.
static UNBROKEN_HEADING: LazyLock<Regex> = LazyLock::new(|| regex("(?m)^[ >]*#{1,6}\u{a0}"));
static HEADING_ATTRIBUTES: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^\{\s*(#\S+|\.[A-Za-z]\S*)(\s+([#.]\S+|\S+=\S+))*\s*\}$"));

pub fn prepare(text: &mut Text, file: &str) -> Result<(), Problems> {
    let body = &text.body;
    if !body.contains('{') && !body.contains("%%") && !body.contains("#\u{a0}") {
        return Ok(());
    }
    let (code, mut edits) = code_and_edits(body);
    let is_prose = |at: usize| {
        let begun = code.partition_point(|range| range.start <= at);
        begun == 0 || code[begun - 1].end <= at
    };
    refuse_foreign_tags(text, file, is_prose)?;
    let unbroken = UNBROKEN_HEADING.find_iter(body).map(|found| found.end() - 2..found.end());
    edits.extend(unbroken.filter(|space| is_prose(space.start)).map(|space| (space, " ")));
    edits.sort_by_key(|edit| edit.0.start);
    let (mut mended, mut done) = (String::with_capacity(body.len()), 0);
    for (place, new) in edits {
        mended.extend([&body[done..place.start], new]);
        done = place.end;
    }
    text.body = mended + &body[done..];
    Ok(())
}

/// `is_prose` tells by its offset whether a place in the body is outside code.
pub fn refuse_foreign_tags(
    text: &Text,
    file: &str,
    is_prose: impl Fn(usize) -> bool,
) -> Result<(), Problems> {
    let (lines, mut problems) = (Lines::of(&text.body), Problems::default());
    let starts = FOREIGN_TAG.find_iter(&text.body).map(|found| found.start());
    let cause = "this is a tag of another tool, such as Jekyll, Hugo or Obsidian, and would be published as \
        text; remove it or, to show it literally, put it in `backticks` or write its first `{` as `&#123;`";
    let starts = starts.filter(|&at| is_prose(at) && !text.body[..at].ends_with('\\'));
    problems.extend(starts.map(|at| Problem::at(file, text.lines_before + lines.at(at), cause)));
    problems.or(())
}

type Edit = (Range<usize>, &'static str);

/// Where the code is, in order. And a backslash for each closing brace of a heading that the parser would
/// take for the end of its attributes, as in `The set {1, 2}`.
fn code_and_edits(body: &str) -> (Vec<Range<usize>>, Vec<Edit>) {
    let (mut code, mut edits, mut in_html_code) = (Vec::new(), Vec::new(), None);
    for (event, range) in Parser::new_ext(body, MARKDOWN).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) if in_html_code.is_none() => {
                code.push(range)
            }
            Event::Start(Tag::HtmlBlock) if body[range.clone()].starts_with("<pre") => {
                code.push(range)
            }
            Event::InlineHtml(tag) if tag.starts_with("<code") => in_html_code = Some(range.start),
            Event::InlineHtml(tag) if tag.starts_with("</code") => {
                code.extend(in_html_code.take().map(|start| start..range.end));
            }
            Event::Start(Tag::Heading { .. }) => {
                let line = body[range.clone()].lines().next().unwrap_or("").trim_end();
                let braces = line.rfind('{').map(|open| &line[open..]);
                let is_text = |braces: &str| {
                    braces.ends_with('}')
                        && !braces.contains('\\')
                        && !HEADING_ATTRIBUTES.is_match(braces)
                };
                let end = range.start + line.len();
                edits.extend(braces.is_some_and(is_text).then(|| (end - 1..end - 1, "\\")));
            }
            _ => {}
        }
    }
    (code, edits)
}
