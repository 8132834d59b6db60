//! Stylesheets, read as a browser's tokens.

use cssparser::{ParseError, Parser, Token};
use std::ops::Range;

/// Calls `visit` with each token, its place, and the name of the function that it stands directly in.
/// Closing brackets are tokens too, and the places leave no gaps.
pub fn tokens(css: &str, mut visit: impl FnMut(&Token, Range<usize>, &str)) {
    walk(&mut Parser::new(css), "", &mut 0, &mut visit);
}

fn walk(
    parser: &mut Parser,
    function: &str,
    done: &mut usize,
    visit: &mut dyn FnMut(&Token, Range<usize>, &str),
) {
    while let Ok(token) = parser.next_including_whitespace_and_comments().cloned() {
        let end = parser.position().byte_index();
        visit(&token, std::mem::replace(done, end)..end, function);
        let (name, close) = match &token {
            Token::Function(name) => (&**name, Token::CloseParenthesis),
            Token::ParenthesisBlock => ("", Token::CloseParenthesis),
            Token::SquareBracketBlock => ("", Token::CloseSquareBracket),
            Token::CurlyBracketBlock => ("", Token::CloseCurlyBracket),
            _ => continue,
        };
        let inside = parser.parse_nested_block(|parser| {
            walk(parser, name, done, visit);
            Ok::<(), ParseError<()>>(())
        });
        // A block past the parser's limit on nesting is passed over whole.
        if inside.is_err() {
            parser.skip_whitespace();
        }
        let end = parser.position().byte_index();
        visit(&close, std::mem::replace(done, end)..end, function);
    }
}

/// An address in a stylesheet.
pub struct Named {
    pub address: String,
    /// The token that holds it.
    pub place: Range<usize>,
    /// That token is a whole `url(…)`, and not a string.
    pub is_url: bool,
    /// It is written in a plain `url()`, and not in `@import` or `image-set()`.
    pub is_plain: bool,
}

pub fn addresses(css: &str) -> Vec<Named> {
    let (mut found, mut is_import) = (Vec::new(), false);
    tokens(css, |token, place, function| {
        let is_in = |name: &str| function.eq_ignore_ascii_case(name);
        match token {
            Token::UnquotedUrl(address) => {
                let is_plain = css[place.start..].starts_with("url(");
                found.push(Named { address: address.to_string(), place, is_url: true, is_plain });
            }
            Token::QuotedString(address) if is_import || is_in("url") || is_in("image-set") => {
                let is_plain = function == "url";
                found.push(Named { address: address.to_string(), place, is_url: false, is_plain });
            }
            Token::WhiteSpace(_) | Token::Comment(_) => return,
            _ => {}
        }
        is_import = matches!(token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
    });
    found
}
