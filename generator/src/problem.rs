//! Errors, warnings and notes: each names a file, a line where there is one, and a cause.

use crate::amounts::counted;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{self, Display};
use std::path::Path;

/// How many characters of a line a message quotes.
const QUOTED: usize = 160;
/// How many problems of one kind are shown before the rest are summed up.
const SHOWN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// It stops only `--strict`.
    Warning,
    /// It stops nothing.
    Note,
}

impl Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["error", "warning", "note"][*self as usize])
    }
}

impl Severity {
    pub fn warning_if(is_warning: bool) -> Self {
        if is_warning { Self::Warning } else { Self::Error }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    file: String,
    line: Option<usize>,
    cause: String,
    severity: Severity,
    /// The text of its line.
    quote: String,
}

impl Problem {
    pub fn new(file: &str, cause: impl Display) -> Self {
        let (file, cause) = (file.to_owned(), cause.to_string());
        Self { file, line: None, cause, severity: Severity::Error, quote: String::new() }
    }

    pub fn at(file: &str, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }

    pub fn path(path: &Path, cause: impl Display) -> Self {
        Self::new(&path.display().to_string(), cause)
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// Its cause without what is particular to it.
    fn kind(&self) -> String {
        let general = self.cause.split("; ").next().unwrap_or("");
        general.split('`').step_by(2).collect::<Vec<_>>().join("`…`")
    }

    pub fn warning(self) -> Self {
        self.with(Severity::Warning)
    }

    pub fn with(self, severity: Severity) -> Self {
        Self { severity, ..self }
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

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// With every warning made an error.
    pub fn strict(self) -> Self {
        let strict = |problem: Problem| match problem.severity {
            Severity::Warning => problem.with(Severity::Error),
            _ => problem,
        };
        Self(self.0.into_iter().map(strict).collect())
    }

    /// The notes, and the rest.
    pub fn notes_apart(self) -> (Self, Self) {
        let (notes, rest) = self.0.into_iter().partition(|it| it.severity == Severity::Note);
        (Self(notes), Self(rest))
    }

    /// In order, each once, and with the text of its line, from the files that `read` can give.
    pub fn quoted(mut self, read: impl Fn(&str) -> Option<String>) -> Self {
        // A page that is rendered in several places repeats its problems.
        self.0.sort();
        self.0.dedup();
        for of_file in self.0.chunk_by_mut(|one, other| one.file == other.file) {
            let has_lines = of_file.iter().any(|problem| problem.line.is_some());
            let text = has_lines.then(|| read(&of_file[0].file)).flatten().unwrap_or_default();
            let lines: Vec<&str> = text.lines().map(str::trim).collect();
            for problem in of_file {
                let line = problem.line.and_then(|line| lines.get(line.checked_sub(1)?));
                let shown = line.into_iter().flat_map(|line| line.chars()).take(QUOTED);
                problem.quote = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
            }
        }
        self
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

/// `{:#}` leaves none out.
impl Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kinds: BTreeMap<(Severity, String), Vec<&str>> = BTreeMap::new();
        for problem in &self.0 {
            let (severity, files) =
                (problem.severity, kinds.entry((problem.severity, problem.kind())).or_default());
            files.push(&problem.file);
            if files.len() > SHOWN && !out.alternate() {
                continue;
            }
            writeln!(out, "{severity}: {problem}")?;
            if let Some(line) = problem.line.filter(|_| !problem.quote.is_empty()) {
                writeln!(out, "{line:>5} | {}", problem.quote)?;
            }
        }
        let sums_up = !out.alternate();
        for ((severity, kind), mut files) in
            kinds.into_iter().filter(|it| sums_up && it.1.len() > SHOWN)
        {
            let more = files.len() - SHOWN;
            files.dedup();
            let files = counted(files.len(), "file");
            writeln!(
                out,
                "{severity}: {more} more of this kind, which is in {files}: {kind}. `parlour check --all` lists them."
            )?;
        }
        match self.0.iter().filter(|problem| problem.severity == Severity::Error).count() {
            0 => Ok(()),
            errors => write!(out, "Stopped on {}.", counted(errors, "error")),
        }
    }
}

impl Error for Problems {}

/// What is worth saying of content that builds.
#[derive(Clone, Default)]
pub struct Remarks {
    /// Warnings and notes.
    pub problems: Vec<Problem>,
    /// Edited strings that are no longer used. Only `check` lists them.
    pub behind: Vec<Problem>,
    pub files: Vec<FileNote>,
}

/// A file that is left out, or is published in a way that its owner should know of.
#[derive(Clone)]
pub struct FileNote {
    /// What a build says before it names all such files. With none, only `check` lists the file.
    pub heading: Option<&'static str>,
    pub file: String,
    pub why: String,
}

/// The line, counted from 1, of a byte of some text.
pub fn line_of(text: &[u8], offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count()
}

/// The same for many bytes of one text.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(memchr::memchr_iter(b'\n', text.as_bytes()).collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}

/// Of a long sorted list, a suggestion weighs this many names on either side of the wrong one.
pub const NEARBY: usize = 12;
const LONGEST_WEIGHED: usize = 200;

/// A suggestion to end a message with, if one of the `known` names is close to the wrong one.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let is_near =
        |name: &&str| name.len().abs_diff(wrong.len()) <= 2 && name.len() <= LONGEST_WEIGHED;
    let distance = |name: &str| strsim::osa_distance(&wrong.to_lowercase(), &name.to_lowercase());
    let closest = known.into_iter().filter(is_near).map(|name| (distance(name), name)).min();
    let closest = closest.filter(|closest| closest.0 <= 2 && closest.0 < wrong.len());
    closest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
