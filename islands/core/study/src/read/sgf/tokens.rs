//! The brackets, nodes and properties of SGF and GGF.

use crate::Cause;
use crate::cursor::{Cursor, Fault, plain};
use rules::Side;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// One with several values comes once for each.
    Property(Property<'a>),
}

#[derive(Clone, Copy)]
pub struct Property<'a> {
    /// Two capitals, or one and a space.
    pub name: [u8; 2],
    /// The name as it was written.
    word: &'a str,
    /// With its escapes.
    pub raw: &'a str,
    /// Where the value begins.
    pub at: usize,
}

impl Property<'_> {
    /// Its name, however long that is.
    pub fn full_name(&self) -> String {
        capitals(self.word).map(char::from).collect()
    }

    pub fn value(&self) -> String {
        let (mut value, mut chars) = (String::new(), self.raw.chars());
        while let Some(c) = chars.next() {
            // An escaped line break only folds the line.
            value.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
        }
        value
    }

    /// The side whose move it is, if it is one.
    pub fn mover(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| [*b"B ", *b"W "][side.index()] == self.name)
    }

    /// The whole of it, for a message.
    pub fn unsupported(&self) -> Fault {
        let name = self.name.map(char::from).into_iter().filter(|&c| c != ' ');
        let text: String = name.chain(['[']).chain(self.raw.chars()).chain([']']).collect();
        Cause::unsupported(&text).at(self.at)
    }
}

pub struct Tokens<'a> {
    pub text: Cursor<'a>,
    /// The property whose values are being read.
    word: Option<&'a str>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Cursor<'a>) -> Self {
        Self { text, word: None }
    }

    /// The next token, and the text from there on. That text is the error too, where it is no token.
    pub fn next(&mut self) -> Result<(Token<'a>, Cursor<'a>), Cursor<'a>> {
        self.text.skip_space();
        let (from, last) = (self.text, self.word.take());
        let token = match from.peek() {
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            _ => return Ok((Token::Property(self.property(last)?), from)),
        };
        self.text.bump();
        Ok((token, from))
    }

    fn property(&mut self, last: Option<&'a str>) -> Result<Property<'a>, Cursor<'a>> {
        let (from, text) = (self.text, &mut self.text);
        let word = text.take(|c| c.is_ascii_lowercase());
        let word = if word.is_empty() { last } else { Some(word) };
        text.skip_space();
        let close = match text.rest().chars().next() {
            Some('[') => ']',
            Some('［') => '］',
            None => return Err(*text),
            Some(_) => return Err(from),
        };
        text.bump();
        let (word, at) = (word.ok_or(from)?, text.at);
        loop {
            let raw = text.since(at);
            match text.bump().ok_or(*text)? {
                '\\' => _ = text.bump(),
                c if c == close => {
                    self.word = Some(word);
                    return Ok(Property { name: name(word), word, raw, at });
                }
                _ => {}
            }
        }
    }
}

/// Early versions of SGF spell names out, and only the capitals count: `AddBlack`.
fn capitals(word: &str) -> impl Iterator<Item = u8> {
    let is_spelt = word.chars().nth(2).is_some();
    let letters = word.chars().filter(move |c| !is_spelt || !c.is_ascii_lowercase());
    letters.map(|c| plain(c).to_ascii_uppercase() as u8)
}

fn name(word: &str) -> [u8; 2] {
    let mut letters = capitals(word);
    match [letters.next(), letters.next(), letters.next()] {
        [Some(first), second, None] => [first, second.unwrap_or(b' ')],
        _ => *b"??",
    }
}
