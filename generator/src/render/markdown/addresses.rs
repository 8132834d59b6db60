//! A page's links and pictures: where each leads from the page being built, and on which line it was written.

use super::links::{self, Target};
use super::{Use, Writer, chapter_id};
use crate::html::{self, Found};
use crate::paths;
use crate::render::BLOCKED;
use crate::site::Link;

impl Writer<'_> {
    /// Where a written address leads from the page being built. `None` if it is not to be a link.
    pub(super) fn address(
        &mut self,
        written: &str,
        offset: usize,
        is_picture: bool,
    ) -> Option<String> {
        let line = self.line(offset);
        let (file, address) = match links::resolve(self.scene, self.page, written) {
            Ok(Target::External) => return Some(written.to_owned()),
            Ok(Target::File(file, address)) => (file, address),
            Ok(Target::Withheld) => return None,
            Err(cause) => {
                self.report(line, format!("broken link `{written}`: {cause}"));
                return None;
            }
        };
        let is_chapter = || {
            file.strip_prefix(&self.scene.language.prefix).is_some_and(|local| {
                self.scene.content.games().any(|game| local == format!("{}/rules.html", game.slug))
            })
        };
        let built = match self.used {
            Use::Chapter if is_picture => self.scene.content.data_address(&file)?,
            Use::Chapter if is_chapter() => {
                format!("#{}", chapter_id(&file, address.fragment.get(1..).unwrap_or("")))
            }
            _ if file == self.scene.path && address.path.is_empty() => {
                [address.query, address.fragment].concat()
            }
            _ => [&self.scene.to_file(&file), address.query, address.fragment].concat(),
        };
        self.rendered.origin.links.push(Link {
            written: written.to_owned(),
            built: built.clone(),
            line,
        });
        Some(built)
    }

    pub(super) fn image(&mut self, written: &str, alt: &str, title: &str, offset: usize) -> String {
        if paths::Address::internal(written).is_none() {
            self.report(self.line(offset), format!("the picture `{written}` {BLOCKED}"));
        }
        let (source, is_die) = (self.address(written, offset, true), written.contains("dice/"));
        let side = is_die.then_some(80);
        let title = Some(title).filter(|title| !title.is_empty());
        maud::html! { img class=[is_die.then_some("die")] src=[source] alt=(alt) title=[title] width=[side] height=[side]; }.0
    }

    /// Raw HTML is published as written, but its links are checked like any others.
    pub(super) fn note_raw_links(&mut self, raw: &str, offset: usize) {
        html::scan(raw, |at, found| {
            if let Found::Address(address) | Found::Source(address) = found {
                let (written, line) = (html::unescape(address), self.line(offset + at));
                if matches!(found, Found::Source(_)) && paths::Address::internal(&written).is_none()
                {
                    self.report(line, format!("`{written:.80}` {BLOCKED}"));
                }
                self.rendered.origin.links.push(Link { built: written.clone(), written, line });
            }
        });
    }

    /// `[text](a b.png)` is no link in Markdown, and would be published as it is typed.
    pub(super) fn refuse_spaced_link(&mut self, body: &str, text: std::ops::Range<usize>) {
        let after = body[text.start..]
            .strip_prefix("](")
            .filter(|_| text.len() == 1 && !body[..text.start].ends_with('\\'));
        let address =
            after.and_then(|after| after.lines().next()?.split_once(')')).map(|parts| parts.0);
        if let Some(address) = address.filter(|address| {
            address.contains(' ') && address.contains('.') && !address.ends_with('.')
        }) {
            self.report(
                self.line(text.start),
                format!("the address `{address}` has a space in it; write it as `(<{address}>)`"),
            );
        }
    }
}
