//! An owner's stylesheet, and the files that it names.

use crate::paths::{self, Address};
use crate::problem::{Problem, Problems, line_of};
use crate::read::Content;
use std::ops::Range;

const FILE: &str = "custom.css";

pub struct Custom {
    /// As written. It stands at the top of the site, so that its addresses lead where they do in the content.
    pub linked: String,
    /// With its pictures inside, for the pages that must stand alone.
    pub embedded: String,
}

pub fn read(content: &Content) -> Result<Option<Custom>, Problems> {
    let Some(css) = content.folder.text(FILE)? else {
        return Ok(None);
    };
    let (mut problems, mut embedded, mut copied) = (Problems::default(), String::new(), 0);
    for place in addresses(&css) {
        let written = &css[place.clone()];
        let found = match Address::internal(written) {
            Some(Address { path: "", .. }) => continue,
            Some(Address { path, .. }) if path.starts_with('/') => {
                Err("must be relative, or it breaks in a sub-folder")
            }
            Some(Address { path, fragment, .. }) => content
                .data_address(&paths::join(FILE, &paths::decode(path)))
                .map(|data| data + fragment)
                .ok_or("is not a file of the site"),
            None => Err(super::BLOCKED),
        };
        match found {
            Ok(data) => {
                embedded.extend([&css[copied..place.start], &data]);
                copied = place.end;
            }
            Err(cause) => problems.push(Problem::at(
                &content.folder.name(FILE),
                line_of(css.as_bytes(), place.start),
                format!("`{written:.80}` {cause}"),
            )),
        }
    }
    problems.or(Some(Custom { embedded: embedded + &css[copied..], linked: css }))
}

/// Where the address of each `url()` stands, outside comments.
fn addresses(css: &str) -> Vec<Range<usize>> {
    let end_of = |from: usize, end: &str| css[from..].find(end).map_or(css.len(), |at| from + at);
    let (mut found, mut done) = (Vec::new(), 0);
    for (at, _) in css.match_indices(['/', 'u']) {
        if at >= done && css[at..].starts_with("/*") {
            done = end_of(at + 2, "*/") + 2;
        } else if let Some(inside) = css[at..].strip_prefix("url(").filter(|_| at >= done) {
            let inside = inside.trim_start();
            let quote = inside.get(..1).filter(|first| matches!(*first, "\"" | "'"));
            let start = css.len() - inside.len() + quote.map_or(0, str::len);
            done = end_of(start, quote.unwrap_or(")"));
            found.push(start..start + css[start..done].trim_end().len());
        }
    }
    found
}
