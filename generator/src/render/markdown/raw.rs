//! The HTML that a page holds. It is read as a browser would read it, and published as written, but for
//! addresses that would lead nowhere, and pictures with no size.

use super::embeds::directive;
use super::{Use, Writer};
use crate::html::{self, Tag, Unfinished};
use crate::paths::{self, Address};
use crate::problem::Severity;
use crate::read::resolve::{BLOCKED, Target, Written, resolve};
use pulldown_cmark::Event;
use std::ops::Range;

/// Left open, these hide or swallow all that follows them.
const SWALLOWING: [&str; 20] = [
    "audio",
    "canvas",
    "details",
    "dialog",
    "iframe",
    "math",
    "noembed",
    "noscript",
    "object",
    "plaintext",
    "script",
    "select",
    "style",
    "svg",
    "table",
    "template",
    "textarea",
    "title",
    "video",
    "xmp",
];
const ONLY_FILES: &str =
    "would be blocked, as pages take styles and scripts only from the site's files";
const OUTSIDE_SCRIPT: &str = "would be blocked, as another site's script could read and change all that players have saved; put a copy in the content, or show it in an `<iframe>`";

/// A page's pieces of HTML, end to end.
#[derive(Default)]
pub struct Raw {
    html: String,
    /// Each piece's offset here and in the page, and its place among the events.
    pieces: Vec<(usize, usize, usize)>,
}

impl Raw {
    pub fn push(&mut self, piece: &str, offset: usize, event: usize) {
        self.pieces.push((self.html.len(), offset, event));
        self.html += piece;
    }

    /// Puts new text in place of a tag, which may run over several pieces. Later tags must be replaced first.
    fn replace(&self, tag: Range<usize>, mut new: &str, events: &mut [Event]) {
        let first = self.pieces.partition_point(|piece| piece.0 <= tag.start) - 1;
        for &(start, _, event) in self.pieces[first..].iter().take_while(|piece| piece.0 < tag.end)
        {
            if let Event::Html(piece) | Event::InlineHtml(piece) = &mut events[event] {
                let (before, after) = (
                    &piece[..tag.start.saturating_sub(start)],
                    piece.get(tag.end - start..).unwrap_or(""),
                );
                *piece = [before, std::mem::take(&mut new), after].concat().into();
            }
        }
    }

    fn offset(&self, at: usize) -> usize {
        let piece = self.pieces.partition_point(|piece| piece.0 <= at).checked_sub(1);
        piece.map_or(0, |piece| self.pieces[piece].1 + at - self.pieces[piece].0)
    }
}

impl Writer<'_> {
    /// Notes the links and anchors, and returns what closes all that was left open.
    pub(super) fn read_raw(&mut self, raw: &Raw, events: &mut [Event]) -> String {
        if raw.html.is_empty() {
            return String::new();
        }
        let (tags, unfinished) = html::tags(&raw.html);
        let mut open: Vec<&Tag> = Vec::new();
        for tag in tags.iter().filter(|tag| SWALLOWING.contains(&&*tag.name)) {
            let is_foreign = |tag: &Tag| matches!(&*tag.name, "svg" | "math");
            if tag.is_end {
                let inner = open
                    .iter()
                    .rev()
                    .take(super::DEEPEST)
                    .position(|opened| opened.name == tag.name);
                open.truncate(open.len() - inner.map_or(0, |inner| inner + 1));
            } else if !(tag.has_slash
                && (is_foreign(tag) || open.last().is_some_and(|last| is_foreign(last))))
            {
                open.push(tag);
            }
        }
        for tag in tags.iter().rev().filter(|tag| !tag.is_end) {
            let mended = self.mended(tag);
            self.read_tag(&mended, raw.offset(tag.offset));
            if mended != *tag {
                raw.replace(tag.offset..tag.end, &mended.markup(), events);
            }
        }
        let (mut closers, mut left) = (String::new(), Vec::new());
        match unfinished {
            Some(Unfinished::Comment(at)) => left.push((at, "<!--".to_owned(), "-->".to_owned())),
            Some(Unfinished::Tag(at)) => left.push((at, "<".to_owned(), ">".to_owned())),
            None => {}
        }
        for Tag { name, offset, has_slash, .. } in open.into_iter().rev() {
            let opener = if *has_slash { format!("<{name} … />") } else { format!("<{name}>") };
            left.push((*offset, opener, format!("</{name}>")));
        }
        for (at, opener, closer) in left {
            self.warn(
                raw.offset(at),
                format!("`{opener}` swallows the rest of the page, as no `{closer}` closes it"),
            );
            closers += &closer;
        }
        closers
    }

    /// The tag with its addresses leading where they would in Markdown, and a picture with its size.
    fn mended(&self, tag: &Tag) -> Tag {
        let (written, mut tag, mut source) = (tag, tag.clone(), None);
        for (name, old) in written.addresses().filter(|_| self.used != Use::NotFound) {
            let Ok(Target::File(file, Address { path, query, fragment })) =
                resolve(self.content, Written::on(self.page, self.content), old)
            else {
                continue;
            };
            if path.starts_with('/')
                || !path.is_empty() && paths::join(&self.shown_at, &paths::decode(path)) != file
            {
                tag.readdress(name, old, &[&self.to_file(&file), query, fragment].concat());
            }
            source = source.or((name == "src").then_some(file));
        }
        if tag.name == "img" && self.used == Use::OwnPage {
            let is_unsized =
                ["width", "height", "style"].iter().all(|name| tag.get(name).is_none());
            let size = source.filter(|_| is_unsized).and_then(|file| self.picture_size(&file));
            let size = ["width", "height"]
                .into_iter()
                .zip(size.into_iter().flatten().map(|side| side.to_string()));
            let lazy = tag.get("loading").is_none().then(|| ("loading", "lazy".to_owned()));
            tag.attributes.extend(size.chain(lazy).map(|(name, value)| (name.to_owned(), value)));
        }
        tag
    }

    fn read_tag(&mut self, tag: &Tag, offset: usize) {
        self.rendered.origin.anchors.extend(tag.anchors().map(str::to_owned));
        let is_code =
            tag.get("type").is_none_or(|kind| kind.contains("script") || kind == "module");
        match &*tag.name {
            "style" => {
                self.warn(offset, format!("`<style>` {ONLY_FILES}; put these styles in custom.css"))
            }
            "script" if is_code && tag.get("src").is_none() => {
                self.warn(offset, format!("this `<script>` {ONLY_FILES}"))
            }
            _ => {}
        }
        let is_loaded = tag.name == "link"
            && tag.get("rel").is_some_and(|rel| {
                ["stylesheet", "icon", "preload"]
                    .iter()
                    .any(|kind| rel.to_ascii_lowercase().contains(kind))
            });
        for (name, address) in tag.addresses() {
            let is_outside = Address::internal(address).is_none();
            if let Some(directive) = directive(&tag.name, name).filter(|_| is_outside) {
                self.allow(directive, address, offset);
                continue;
            }
            match name {
                "src" if is_outside && tag.name == "script" => {
                    self.refuse(offset, format!("`{address:.80}` {OUTSIDE_SCRIPT}"))
                }
                "href" if is_loaded && is_outside => self.note_source(address, offset, true),
                "href" => self.note_raw(address, offset, false),
                _ => self.note_source(address, offset, !matches!(name, "src" | "poster")),
            }
        }
        for (name, _) in tag.attributes.iter().filter(|pair| pair.0.starts_with("on")) {
            self.warn(offset, format!("`{name:.40}` {ONLY_FILES}"));
        }
    }

    /// The address of something that the page loads.
    fn note_source(&mut self, written: &str, offset: usize, is_warning_only: bool) {
        match Address::internal(written) {
            Some(_) => self.note_raw(written, offset, is_warning_only),
            None => self.report(
                offset,
                format!("`{written:.80}` {BLOCKED}"),
                Severity::warning_if(is_warning_only),
            ),
        }
    }

    fn note_raw(&mut self, written: &str, offset: usize, is_warning_only: bool) {
        let page = [&*self.language.prefix, &self.page.path].concat();
        match Address::internal(written) {
            None => self.note_outside(written, offset),
            // That page is served at any depth.
            Some(_) if self.used == Use::NotFound => {}
            Some(Address { path, .. }) if path.starts_with('/') => {
                let cause = "this address must be relative, or it breaks in a sub-folder";
                self.report(
                    offset,
                    format!("broken link `{written:.200}`: {cause}"),
                    Severity::warning_if(
                        is_warning_only || self.content.settings.spares_broken_links,
                    ),
                );
            }
            Some(Address { path, fragment, .. }) => {
                let target =
                    if path.is_empty() { page } else { paths::join(&page, &paths::decode(path)) };
                self.note(written, offset, target, fragment, is_warning_only);
            }
        }
    }
}
