//! An owner's stylesheet, and the files that it names.

use crate::css::{self, Named};
use crate::paths::{self, Address};
use crate::problem::{Lines, Problem, Problems, Severity};
use crate::read::resolve::BLOCKED;
use crate::read::{CUSTOM_STYLES, Content};

pub struct Custom {
    /// As written. It stands at the top of the site, so that its addresses lead where they do in the content.
    pub linked: String,
    /// With its pictures inside, for the pages that must stand alone.
    pub embedded: String,
}

pub fn read(content: &Content, warnings: &mut Vec<Problem>) -> Result<Option<Custom>, Problems> {
    let Some(css) = content.sources.text(CUSTOM_STYLES)? else {
        return Ok(None);
    };
    let (mut problems, mut embedded, mut copied) = (Problems::default(), String::new(), 0);
    let lines = Lines::of(&css);
    for Named { address, place, is_url, is_plain } in css::addresses(&css) {
        let fault = |cause: &str| Err((cause.to_owned(), Severity::warning_if(!is_plain)));
        let found = match Address::internal(&address) {
            Some(Address { path: "", .. }) => continue,
            Some(Address { path, .. }) if path.starts_with('/') => {
                fault("must be relative, or it breaks in a sub-folder")
            }
            Some(Address { path, fragment, .. }) => {
                let file = paths::join(CUSTOM_STYLES, &paths::decode(path));
                match (content.asset(&file), content.why_missing(&file)) {
                    // A page that stands alone does without a large picture, and a guarded one.
                    (Some(_), _) => Ok(content.embedded("", &file).unwrap_or("data:,".to_owned())
                        + &fragment.replace(['\'', '\\'], "")),
                    (None, Some((why, _))) => {
                        Err((format!("is missing: {why}"), Severity::Warning))
                    }
                    (None, None) => fault("is not a file of the site"),
                }
            }
            None => fault(BLOCKED),
        };
        let line = lines.at(place.start);
        let problem = |cause: String| {
            Problem::at(
                &content.sources.name(CUSTOM_STYLES),
                line,
                format!("`{address:.80}` {cause}"),
            )
        };
        match found {
            Ok(data) => {
                let [open, close] = if is_url { ["url('", "')"] } else { ["'", "'"] };
                embedded.extend([&css[copied..place.start], open, &data, close]);
                copied = place.end;
            }
            Err((cause, Severity::Error)) => problems.push(problem(cause)),
            Err((cause, severity)) => warnings.push(problem(cause).with(severity)),
        }
    }
    problems.or(Some(Custom { embedded: embedded + &css[copied..], linked: css }))
}
