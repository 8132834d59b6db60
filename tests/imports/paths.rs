//! The paths that a file of Rust mentions. Reading tokens finds those inside macros too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Mention {
    pub segments: Vec<String>,
    /// The name that a `use` would give it.
    pub name: String,
    /// How many `mod name { … }` it stands in.
    pub depth: usize,
}

pub fn mentions(source: &str) -> Vec<Mention> {
    let mut found = Vec::new();
    scan(source.parse().expect("the file is Rust"), &[], 0, &mut found);
    found
}

/// `prefix` is the path before the braces of `prefix::{…}`.
fn scan(tokens: TokenStream, prefix: &[String], depth: usize, found: &mut Vec<Mention>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |at: usize, text: &str| match tokens.get(at) {
        None | Some(TokenTree::Group(_)) => false,
        Some(token) => token.to_string() == text,
    };
    let mut segments = prefix.to_vec();
    for (at, token) in tokens.iter().enumerate() {
        let goes_on = at >= 2 && is(at - 2, ":") && is(at - 1, ":");
        if !goes_on && !is(at, ":") {
            segments = prefix.to_vec();
        }
        match token {
            TokenTree::Ident(word) => {
                segments.push(word.to_string());
                let renamed = tokens.get(at + 2).filter(|_| is(at + 1, "as"));
                let name = renamed.unwrap_or(token).to_string();
                found.push(Mention { segments: segments.clone(), name, depth });
            }
            TokenTree::Group(group) => {
                let is_module =
                    group.delimiter() == Delimiter::Brace && at >= 2 && is(at - 2, "mod");
                scan(group.stream(), &segments, depth + usize::from(is_module), found);
            }
            _ => {}
        }
    }
}
