//! Errors: each names a file, a line where there is one, and a cause.

use crate::amounts::counted;
use std::error::Error;
use std::fmt::{self, Display};
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl Problem {
    pub fn new(file: &str, cause: impl Display) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    pub fn at(file: &str, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }

    pub fn path(path: &Path, cause: impl Display) -> Self {
        Self::new(&path.display().to_string(), cause)
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.file, self.cause)
    }
}

impl Error for Problem {}

/// Everything that is wrong, so that one run reports it all.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// The value of a step that succeeded. The problems of one that failed join these.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|problems| self.0.extend(problems.into().0)).ok()
    }

    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Extend<Problem> for Problems {
    fn extend<T: IntoIterator<Item = Problem>>(&mut self, problems: T) {
        self.0.extend(problems);
    }
}

impl Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A page that is rendered in several places repeats its problems.
        let problems: std::collections::BTreeSet<&Problem> = self.0.iter().collect();
        for problem in &problems {
            writeln!(out, "error: {problem}")?;
        }
        write!(out, "Stopped on {}.", counted(problems.len(), "error"))
    }
}

impl Error for Problems {}

/// What is worth saying of content that builds.
#[derive(Clone, Default)]
pub struct Remarks {
    /// `--strict` makes errors of these.
    pub warnings: Vec<Problem>,
    /// Edited copies of what has changed since. Only `check` lists them.
    pub behind: Vec<Problem>,
}

/// The line, counted from 1, of a byte of some text.
pub fn line_of(text: &[u8], offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count()
}

/// A suggestion to end a message with, if one of the `known` names is close to the wrong one.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let near = known.into_iter().filter(|name| name.len().abs_diff(wrong.len()) <= 2);
    let distance = |name: &str| strsim::osa_distance(&wrong.to_lowercase(), &name.to_lowercase());
    let closest = near.map(|name| (distance(name), name)).min();
    let closest = closest.filter(|closest| closest.0 <= 2 && closest.0 < wrong.len());
    closest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
