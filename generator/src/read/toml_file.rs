//! A TOML file, and what is refused in it, by line.

use crate::problem::{Problem, Problems, line_of};
use std::fmt::Display;
use toml::Spanned;

/// `text` begins at `first_line` of the file.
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

pub struct TomlFile {
    pub text: String,
    pub name: String,
    pub problems: Problems,
}

impl TomlFile {
    pub fn line(&self, offset: usize) -> usize {
        line_of(self.text.as_bytes(), offset)
    }

    pub fn refuse(&mut self, offset: usize, cause: impl Display) {
        self.problems.push(Problem::at(&self.name, self.line(offset), cause));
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
}
