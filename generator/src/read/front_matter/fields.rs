//! Front matter in TOML, YAML or JSON, as one flat list of values.

use crate::problem::{Lines, Problem};
use crate::read::toml_file::toml_problem;
use toml::de::{DeTable, DeValue};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

/// No key that is read lies deeper, and the limit keeps a file that nests without end cheap.
const DEEPEST: usize = 5;

/// One value that holds no others.
pub struct Field {
    /// The keys that lead to it. That of an item in a list is empty.
    pub keys: Vec<String>,
    /// Its line in the file.
    pub line: usize,
    /// Empty for null.
    pub text: String,
}

/// The text between the fences, and where it stands.
pub struct Matter<'a> {
    pub text: &'a str,
    pub file: &'a str,
    /// The line of the file that comes before it.
    pub after_line: usize,
}

fn deeper(keys: &[String], key: &str) -> Vec<String> {
    keys.iter().cloned().chain([key.to_owned()]).take(DEEPEST).collect()
}

impl Matter<'_> {
    pub fn toml(&self) -> Result<Vec<Field>, Problem> {
        let table = DeTable::parse(self.text)
            .map_err(|error| toml_problem(self.file, self.text, self.after_line + 1, &error))?;
        let (lines, mut fields) = (Lines::of(self.text), Vec::new());
        let tops = table.get_ref().iter().map(|(key, value)| (deeper(&[], key.get_ref()), value));
        let mut open: Vec<_> = tops.rev().collect();
        while let Some((keys, value)) = open.pop() {
            match value.get_ref() {
                DeValue::Array(items) => {
                    open.extend(items.iter().rev().map(|item| (deeper(&keys, ""), item)));
                }
                DeValue::Table(table) => {
                    open.extend(
                        table.iter().map(|(key, item)| (deeper(&keys, key.get_ref()), item)),
                    );
                }
                single => {
                    let text = single.as_str().or(self.text.get(value.span())).unwrap_or("");
                    let line = self.after_line + lines.at(value.span().start);
                    fields.push(Field { keys, line, text: text.to_owned() });
                }
            }
        }
        Ok(fields)
    }

    /// `value` is what the text was read as. It keeps no lines, so each key is sought in the text.
    pub fn json(&self, value: &serde_json::Value) -> Vec<Field> {
        use serde_json::Value;
        let (lines, mut fields) = (Lines::of(self.text), Vec::new());
        let mut open = vec![(Vec::new(), 0, value)];
        while let Some((keys, offset, value)) = open.pop() {
            let text = match value {
                Value::Array(items) => {
                    open.extend(items.iter().rev().map(|item| (deeper(&keys, ""), offset, item)));
                    continue;
                }
                Value::Object(table) => {
                    open.extend(table.iter().map(|(key, item)| {
                        let at = self.text.find(&format!("\"{key}\""));
                        (deeper(&keys, key), at.unwrap_or(offset), item)
                    }));
                    continue;
                }
                Value::Null => String::new(),
                Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            fields.push(Field { keys, line: self.after_line + lines.at(offset), text });
        }
        fields
    }

    /// Reads events and builds no tree, so aliases cannot multiply.
    pub fn yaml(&self) -> Result<Vec<Field>, Problem> {
        let problem = |line: usize, cause: &str| {
            let hint = "between `---` lines, write each as `key: value`, with an ordinary space after the colon, and quotes around a value that has one";
            Problem::at(self.file, self.after_line + line, format!("{cause}; {hint}"))
        };
        let (mut parser, mut fields) = (Parser::new_from_str(self.text), Vec::new());
        // For each open list or table, the key and line of the value that is due. `None` when a key is due.
        let mut open: Vec<(bool, Option<(String, usize)>)> = Vec::new();
        let mut anchors = std::collections::HashMap::new();
        loop {
            let (event, mark) = parser.next_token().map_err(|error| {
                // The parser misses a key's colon only once it is on the next line.
                let is_late = error.info().starts_with("simple key");
                problem(error.marker().line() - usize::from(is_late), error.info())
            })?;
            let text = match event {
                Event::StreamEnd => return Ok(fields),
                Event::MappingStart(..) => {
                    open.push((true, None));
                    continue;
                }
                Event::SequenceStart(..) if !open.is_empty() => {
                    open.push((false, Some((String::new(), mark.line()))));
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => {
                    open.pop();
                    None
                }
                Event::Scalar(text, style, anchor, _) => {
                    let is_null = style == TScalarStyle::Plain
                        && ["~", "null", "Null", "NULL"].contains(&&*text);
                    let text = if is_null { String::new() } else { text };
                    anchors
                        .extend((anchor > 0).then(|| (anchor, text.chars().take(500).collect())));
                    Some(text)
                }
                Event::Alias(anchor) => {
                    Some(anchors.get(&anchor).cloned().unwrap_or("*".to_owned()))
                }
                Event::SequenceStart(..) => Some("[".to_owned()),
                _ => continue,
            };
            let keys = open.iter().take(DEEPEST).map(|level| Some(level.1.clone()?.0));
            let keys: Option<Vec<String>> = keys.collect();
            match (open.last_mut(), text) {
                (None, Some(text)) if !text.is_empty() => {
                    return Err(problem(mark.line(), "this is not YAML front matter"));
                }
                (None, _) => {}
                (Some((_, due @ None)), key) => *due = Some((key.unwrap_or_default(), mark.line())),
                (Some((is_table, due)), text) => {
                    let line = self.after_line + due.as_ref().map_or(0, |due| due.1);
                    fields.extend(keys.zip(text).map(|(keys, text)| Field { keys, line, text }));
                    due.take_if(|_| *is_table);
                }
            }
        }
    }
}
