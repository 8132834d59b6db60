//! JavaScript as tokens, so that no edit can reach into a string, a template or a regular expression.

use crate::{Result, Unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string, a regular expression, or the text of a template up to a `${` or from a `}`.
    Literal,
    /// One character of punctuation.
    Mark,
}

/// What stood between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub gap: Gap,
}

/// The keywords that an expression may follow.
const BEFORE_EXPRESSION: [&str; 14] = [
    "await",
    "case",
    "delete",
    "do",
    "else",
    "in",
    "instanceof",
    "new",
    "of",
    "return",
    "throw",
    "typeof",
    "void",
    "yield",
];

/// A bracket that is yet to be closed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    /// With the character that closes it.
    Bracket(char),
    /// The `(` of an `if`, `for` or `while`. A statement follows its `)`.
    Condition,
    /// The `${` of a template.
    Substitution,
}

/// The script's tokens, without its comments. Their brackets match.
pub fn read(script: &str) -> Result<Vec<Token>> {
    let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
    let (mut rest, mut gap, mut closed) = (script, Gap::None, None);
    while let Some(first) = rest.chars().next() {
        if let Some(length) = blank_length(rest)? {
            gap = gap.max(if rest[..length].contains('\n') { Gap::Line } else { Gap::Space });
            rest = &rest[length..];
            continue;
        }
        let resumes = first == '}' && open.pop_if(|open| *open == Open::Substitution).is_some();
        let (kind, length) = match first {
            '"' | '\'' => (Kind::Literal, quoted_length(rest, first)?),
            '/' if starts_pattern(&tokens, closed)? => (Kind::Literal, pattern_length(rest)?),
            _ if first == '`' || resumes => {
                let length = template_length(rest)?;
                open.extend(rest[..length].ends_with('{').then_some(Open::Substitution));
                (Kind::Literal, length)
            }
            _ if is_letter(first) => (Kind::Word, word_length(rest)),
            _ if first.is_ascii_punctuation() && first != '\\' => {
                closed = follow_brackets(first, tokens.last(), &mut open)?;
                (Kind::Mark, 1)
            }
            _ => return Err(Unknown::new(format!("the glue has a stray {first:?}"))),
        };
        tokens.push(Token { kind, text: rest[..length].to_owned(), gap });
        (rest, gap) = (&rest[length..], Gap::None);
    }
    if open.is_empty() { Ok(tokens) } else { Err("the glue leaves a bracket open".into()) }
}

/// The script, with only the gaps that may have a meaning.
pub fn write(tokens: &[Token]) -> String {
    let mut script = String::new();
    let mut previous: Option<&Token> = None;
    for token in tokens {
        script += previous.map_or("", |previous| needed_gap(previous, token));
        script += &token.text;
        previous = Some(token);
    }
    script + "\n"
}

fn needed_gap(before: &Token, after: &Token) -> &'static str {
    let is = |token: &Token, marks: &str| token.kind == Kind::Mark && marks.contains(&token.text);
    // Two marks may join into one operator, a dot may join a number, and a slash may start a comment.
    let one_mark = (before.kind == Kind::Mark) != (after.kind == Kind::Mark);
    let apart = [before, after].iter().any(|token| is(token, "()[]{},;:"))
        || one_mark && !is(before, "./") && !is(after, "./");
    match after.gap {
        // The end of a line may end a statement.
        Gap::Line if !is(before, "([{,;") && !is(after, ")]}") => "\n",
        Gap::Space if !apart => " ",
        _ if before.kind == Kind::Word && after.kind == Kind::Word => " ",
        _ => "",
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_letter(c)).unwrap_or(text.len())
}

/// The length of the white space or the comment that the text starts with.
fn blank_length(text: &str) -> Result<Option<usize>> {
    Ok(if text.starts_with("//") {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if let Some(comment) = text.strip_prefix("/*") {
        Some(comment.find("*/").ok_or("the glue leaves a comment open")? + "/**/".len())
    } else {
        Some(text.len() - text.trim_start().len()).filter(|&length| length > 0)
    })
}

/// The characters after the first, with their places, but for those that are escaped.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().skip(1).filter(move |&(_, c)| {
        let plain = !escaped;
        escaped = plain && c == '\\';
        plain
    })
}

fn quoted_length(text: &str, quote: char) -> Result<usize> {
    let end = unescaped(text).take_while(|&(_, c)| c != '\n').find(|&(_, c)| c == quote);
    Ok(end.ok_or("the glue leaves a string open")?.0 + 1)
}

fn template_length(text: &str) -> Result<usize> {
    let end = unescaped(text).find_map(|(at, _)| {
        ["`", "${"].iter().find(|end| text[at..].starts_with(**end)).map(|end| at + end.len())
    });
    Ok(end.ok_or("the glue leaves a template open")?)
}

fn pattern_length(text: &str) -> Result<usize> {
    let mut in_class = false;
    let end = unescaped(text).take_while(|&(_, c)| c != '\n').find(|&(_, c)| {
        in_class = c == '[' || in_class && c != ']';
        c == '/' && !in_class
    });
    let end = end.ok_or("the glue leaves a regular expression open")?.0 + 1;
    Ok(end + word_length(&text[end..]))
}

/// Whether a slash after these tokens starts a regular expression, and is not a division. `closed` is
/// the bracket that the last mark closed.
fn starts_pattern(before: &[Token], closed: Option<Open>) -> Result<bool> {
    let text = |back: usize| before.iter().nth_back(back).map_or("", |token| &*token.text);
    Ok(match (before.last().map(|token| token.kind), text(1), text(0)) {
        (Some(Kind::Word), before, word) => before != "." && BEFORE_EXPRESSION.contains(&word),
        (Some(Kind::Literal), _, literal) => literal.ends_with("${"),
        (_, _, "}" | ".") | (_, "+", "+") | (_, "-", "-") => {
            return Err("the glue has a slash that only a parser could place".into());
        }
        (_, _, ")" | "]") => closed == Some(Open::Condition),
        _ => true,
    })
}

/// Notes a bracket that opens, and returns one that closes.
fn follow_brackets(
    mark: char,
    before: Option<&Token>,
    open: &mut Vec<Open>,
) -> Result<Option<Open>> {
    let is_condition = before.is_some_and(|word| ["if", "for", "while"].contains(&&*word.text));
    match mark {
        '(' if is_condition => open.push(Open::Condition),
        '(' => open.push(Open::Bracket(')')),
        '[' => open.push(Open::Bracket(']')),
        '{' => open.push(Open::Bracket('}')),
        ')' | ']' | '}' => {
            let fits = |open: &mut Open| {
                *open == Open::Bracket(mark) || *open == Open::Condition && mark == ')'
            };
            return Ok(Some(open.pop_if(fits).ok_or("the glue's brackets do not match")?));
        }
        _ => {}
    }
    Ok(None)
}
