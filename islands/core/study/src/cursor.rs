//! A place in a text that is being read.

use crate::{Cause, limits};

/// A cause, and the byte of the file where it lies.
pub struct Fault {
    pub cause: Cause,
    pub at: usize,
}

impl Cause {
    pub(crate) fn at(self, at: usize) -> Fault {
        Fault { cause: self, at }
    }
}

/// It gives characters as [`plain`] does, and slices as they were written.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The file, up to the end of what is to be read.
    text: &'a str,
    pub at: usize,
    /// The file has no more after that.
    pub ends_file: bool,
}

/// Lower case and narrow, with any dash as a hyphen and whatever cannot be seen as a space.
pub fn plain(c: char) -> char {
    match c {
        '\t' | '\u{b}' | '\u{c}' => ' ',
        '\0'..='\u{7f}' => c.to_ascii_lowercase(),
        '\u{2010}'..='\u{2015}' | '\u{2500}' => '-',
        '\u{ad}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{2060}' | '\u{feff}' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' => '"',
        _ => rules::half_width_char(c).to_ascii_lowercase(),
    }
}

/// A value as [`plain`] characters, with no space around it.
pub fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect::<String>().trim_ascii().to_owned()
}

pub fn ends_line(c: char) -> bool {
    plain(c) == '\n'
}

/// A name or a title on one line, and no longer than its limit. A lone `?` stands for none.
pub fn one_line(text: &str) -> String {
    let line: String = (text.trim_ascii().chars().take(limits::NAME))
        .map(|c| if c < ' ' || c == '\u{7f}' || ends_line(c) { ' ' } else { c })
        .collect();
    Some(line.trim_ascii()).filter(|&line| line != "?").unwrap_or("").to_owned()
}

pub fn is_space(c: char) -> bool {
    c == ' ' || c == '\n'
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { text: file, at: 0, ends_file: true }
    }

    /// The part of the file between two places.
    pub fn within(file: &'a str, at: usize, end: usize) -> Self {
        Self { text: file.get(..end).unwrap_or(file), at, ends_file: end >= file.len() }
    }

    pub fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or("")
    }

    /// What has been passed since an earlier place.
    pub fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or("")
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    /// Passes a character, and gives it as it was written.
    pub fn bump(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|c| self.at += c.len_utf8())
    }

    /// Passes this, if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let mut after = *self;
        let found = word.chars().all(|c| after.bump().map(plain) == Some(c));
        if found {
            *self = after;
        }
        found
    }

    pub fn take(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.peek().is_some_and(wanted) {
            self.bump();
        }
        self.since(start)
    }

    pub fn skip_space(&mut self) {
        self.take(is_space);
    }

    /// The rest of the line. The cursor is then on the next.
    pub fn line(&mut self) -> &'a str {
        let line = self.take(|c| c != '\n');
        self.bump();
        line
    }

    pub fn number(&mut self) -> Option<u32> {
        let digit = |c| plain(c).to_digit(10).unwrap_or(0);
        let digits = Some(self.take(|c| c.is_ascii_digit())).filter(|digits| !digits.is_empty())?;
        Some(digits.chars().fold(0, |sum: u32, c| sum.saturating_mul(10).saturating_add(digit(c))))
    }

    /// Whether nothing but space is left.
    pub fn is_done(mut self) -> bool {
        self.skip_space();
        self.peek().is_none()
    }

    /// Refuses the word that comes next, or the lack of one.
    pub fn unexpected(mut self) -> Fault {
        let at = self.at;
        if self.is_done() {
            return Cause::CutShort.at(at);
        }
        self.skip_space();
        let at = self.at;
        Cause::unexpected(self.take(|c| !is_space(c))).at(at)
    }
}
