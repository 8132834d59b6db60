//! An owner's stylesheet, and the files that it names.

use crate::css;
use crate::paths::{self, Address};
use crate::problem::{Lines, Problem, Problems};
use crate::read::Content;
use cssparser::Token;
use std::ops::Range;

const FILE: &str = "custom.css";

pub struct Custom {
    /// As written. It stands at the top of the site, so that its addresses lead where they do in the content.
    pub linked: String,
    /// With its pictures inside, for the pages that must stand alone.
    pub embedded: String,
}

/// An address in a stylesheet.
struct Named {
    address: String,
    /// The token that holds it.
    place: Range<usize>,
    /// That token is a whole `url(…)`, and not a string.
    is_url: bool,
    /// It is not written in a plain `url()`, and so once went unchecked.
    is_lenient: bool,
}

pub fn read(content: &Content, warnings: &mut Vec<Problem>) -> Result<Option<Custom>, Problems> {
    let Some(css) = content.folder.text(FILE)? else {
        return Ok(None);
    };
    let (mut problems, mut embedded, mut copied) = (Problems::default(), String::new(), 0);
    let lines = Lines::of(&css);
    for Named { address, place, is_url, is_lenient } in addresses(&css) {
        let found = match Address::internal(&address) {
            Some(Address { path: "", .. }) => continue,
            Some(Address { path, .. }) if path.starts_with('/') => {
                Err("must be relative, or it breaks in a sub-folder")
            }
            Some(Address { path, fragment, .. }) => content
                .asset(&paths::join(FILE, &paths::decode(path)))
                // A page that stands alone does without a large picture.
                .map(|body| {
                    body.data_address(path).unwrap_or("data:,".to_owned())
                        + &fragment.replace(['\'', '\\'], "")
                })
                .ok_or("is not a file of the site"),
            None => Err(super::BLOCKED),
        };
        let line = lines.at(place.start);
        let problem = |cause| {
            Problem::at(&content.folder.name(FILE), line, format!("`{address:.80}` {cause}"))
        };
        match found {
            Ok(data) => {
                let [open, close] = if is_url { ["url('", "')"] } else { ["'", "'"] };
                embedded.extend([&css[copied..place.start], open, &data, close]);
                copied = place.end;
            }
            Err(cause) if is_lenient => warnings.push(problem(cause)),
            Err(cause) => problems.push(problem(cause)),
        }
    }
    problems.or(Some(Custom { embedded: embedded + &css[copied..], linked: css }))
}

fn addresses(css: &str) -> Vec<Named> {
    let (mut found, mut is_import) = (Vec::new(), false);
    css::tokens(css, |token, place, function| {
        let is_in = |name: &str| function.eq_ignore_ascii_case(name);
        match token {
            Token::UnquotedUrl(address) => {
                let is_lenient = !css[place.start..].starts_with("url(");
                found.push(Named { address: address.to_string(), place, is_url: true, is_lenient });
            }
            Token::QuotedString(address) if is_import || is_in("url") || is_in("image-set") => {
                let is_lenient = function != "url";
                found.push(Named {
                    address: address.to_string(),
                    place,
                    is_url: false,
                    is_lenient,
                });
            }
            Token::WhiteSpace(_) | Token::Comment(_) => return,
            _ => {}
        }
        is_import = matches!(token, Token::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
    });
    found
}
