//! Pictures, sound, video and frames. One from another site is allowed by the policy of its own page alone.

use super::{Use, Writer};
use crate::html;
use crate::problem::Severity;
use exif::{In, Tag};
use std::io::Cursor;

/// The policy's directive for what an element loads by an attribute, if it may come from another site.
pub fn directive(element: &str, attribute: &str) -> Option<&'static str> {
    match (element, attribute) {
        ("img" | "image", _) | ("source", "srcset") | ("video", "poster") => Some("img-src"),
        ("video" | "audio" | "source" | "track", "src") => Some("media-src"),
        ("iframe", "src") => Some("frame-src"),
        _ => None,
    }
}

/// What a policy must name for an address, or why it cannot be loaded.
fn source(directive: &str, address: &str) -> Result<String, &'static str> {
    let lower = address.trim().to_ascii_lowercase();
    if lower.starts_with("data:") && directive != "frame-src" {
        return Ok("data:".to_owned());
    }
    let rest = lower.strip_prefix("https://").or(lower.strip_prefix("//"));
    let host = rest.ok_or("is not loaded, as only an `https://` address is safe in a page")?;
    let host = host.split(['/', '?', '#']).next().unwrap_or(host);
    let is_plain = !host.is_empty()
        && host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-:".contains(&it));
    is_plain.then(|| format!("https://{host}")).ok_or(
        "is not loaded, as its host must be a plain name; write other letters in the `xn--` form",
    )
}

impl Writer<'_> {
    /// Lets the page load an outside address, and says whether it will. The page's text in other places will not.
    pub(super) fn allow(&mut self, directive: &'static str, address: &str, offset: usize) -> bool {
        match source(directive, address) {
            Ok(_) if self.used != Use::OwnPage => return false,
            Ok(source) => _ = self.rendered.origin.embeds.insert((directive, source)),
            Err(cause) => {
                self.report(offset, format!("`{address:.80}` {cause}"), Severity::Warning);
                return false;
            }
        }
        true
    }

    /// The width and the height of a picture of the site, as a browser shows it.
    pub(super) fn picture_size(&self, file: &str) -> Option<[usize; 2]> {
        let bytes = self.content.asset(file)?.read().ok()?;
        if file.to_ascii_lowercase().ends_with(".svg") {
            let (tags, _) = html::tags(&String::from_utf8_lossy(&bytes));
            let svg = tags.iter().find(|tag| tag.name == "svg")?;
            let side = |name| svg.get(name)?.trim_end_matches("px").parse().ok();
            return Some([side("width")?, side("height")?]);
        }
        let size = imagesize::blob_size(&bytes).ok()?;
        let exif = exif::Reader::new().read_from_container(&mut Cursor::new(&bytes)).ok();
        let way_up =
            exif.and_then(|exif| exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
        Some(if matches!(way_up, Some(5..=8)) {
            [size.height, size.width]
        } else {
            [size.width, size.height]
        })
    }
}
