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

/// Drops comments and needless spaces.
pub fn tighten(css: &str) -> String {
    let mut tight = String::with_capacity(css.len());
    let (mut gap, mut semicolon, mut needs_gap) = ("", "", false);
    tokens(css, |token, place, _| match token {
        Token::WhiteSpace(_) => gap = " ",
        // With no space beside it, a comment still keeps two words apart.
        Token::Comment(_) if gap.is_empty() => gap = "/**/",
        Token::Comment(_) => {}
        Token::Semicolon => (gap, semicolon, needs_gap) = ("", ";", false),
        _ => {
            let is_brace = matches!(token, Token::CurlyBracketBlock | Token::CloseCurlyBracket);
            tight += if *token == Token::CloseCurlyBracket { "" } else { semicolon };
            tight += if needs_gap && !is_brace { gap } else { "" };
            tight += &css[place];
            (gap, semicolon) = ("", "");
            needs_gap = !is_brace && !matches!(token, Token::Comma | Token::Colon);
        }
    });
    tight + semicolon
}

#[cfg(test)]
mod tests {
    use super::tighten;

    #[test]
    fn tightening_keeps_strings_escapes_and_the_spaces_that_mean_something() {
        for (css, tight) in [
            (
                "/* note */\na :hover,\nb {\n  content: \"a;  /* } */\\\"\";\n  margin: calc(1px + 2px) 0;\n}\n",
                "a :hover,b{content:\"a;  /* } */\\\"\";margin:calc(1px + 2px) 0}",
            ),
            (r#"a { content: "\\"; } /* " */ b { top: 0 }"#, r#"a{content:"\\"}b{top:0}"#),
            (r".a\: b { background: url(it's/*.png) }", r".a\: b{background:url(it's/*.png)}"),
            ("@layer a, b; a { margin: 1px/**/2px }", "@layer a,b;a{margin:1px/**/2px}"),
        ] {
            assert_eq!(tighten(css), tight);
        }
    }

    #[test]
    fn nesting_without_end_loses_nothing() {
        let css = ["a{".repeat(50_000), "}".repeat(50_000), "b{top:0}".to_owned()].concat();
        assert_eq!(tighten(&css), css);
    }
}
