//! Finding and replacing runs of tokens. A pattern is its tokens' texts, with a space between each two.

use super::tokens::{self, Kind, Token};
use crate::Result;
use std::ops::Range;

pub struct Script {
    pub tokens: Vec<Token>,
}

impl Script {
    /// A token's text, or nothing beyond the end. A literal's text has its quotes, so no word or mark equals it.
    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    pub fn has_at(&self, at: usize, pattern: &str) -> bool {
        (at..).zip(pattern.split(' ')).all(|(at, text)| self.text(at) == text)
    }

    /// Each place that has the pattern, in order.
    pub fn find_all(&self, pattern: &str) -> Vec<Range<usize>> {
        let texts: Vec<&str> = pattern.split(' ').collect();
        let runs = self.tokens.windows(texts.len()).enumerate();
        runs.filter(|(_, run)| run[0].text == texts[0])
            .filter(|(_, run)| run.iter().zip(&texts).all(|(token, text)| token.text == *text))
            .map(|(at, _)| at..at + texts.len())
            .collect()
    }

    pub fn find(&self, pattern: &str) -> Option<Range<usize>> {
        self.find_all(pattern).into_iter().next()
    }

    /// The place of the first of these marks from `from` on that no further bracket encloses, or else of
    /// the bracket that encloses `from`.
    pub fn next_of(&self, marks: &[&str], from: usize) -> usize {
        let mut depth = 0;
        let found = (from..self.tokens.len()).find(|&at| {
            let found = depth == 0 && marks.contains(&self.text(at));
            match self.text(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            found || depth < 0
        });
        found.unwrap_or(self.tokens.len())
    }

    /// The place after the bracket that closes the one at `open`.
    pub fn after(&self, open: usize) -> usize {
        self.next_of(&[], open + 1) + 1
    }

    /// The whole of `head (…) {…}`, given the places of its start and of its `(`.
    pub fn with_block(&self, start: usize, parenthesis: usize) -> Option<Range<usize>> {
        let block = self.after(parenthesis);
        (self.text(parenthesis) == "(" && self.text(block) == "{").then(|| start..self.after(block))
    }

    pub fn starts_statement(&self, at: usize) -> bool {
        at == 0 || ["{", "}", ";"].contains(&self.text(at - 1))
    }

    pub fn is_quoted(&self, name: &str) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Literal && token.text.contains(name))
    }

    pub fn replace(&mut self, old: Range<usize>, code: &str) -> Result<()> {
        let mut new = tokens::read(code)?;
        if let Some(first) = new.first_mut() {
            first.gap = self.tokens[old.start].gap;
        }
        self.tokens.splice(old, new);
        Ok(())
    }
}
