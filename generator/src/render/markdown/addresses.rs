//! A page's links and pictures: where each leads from the page being built, and on which line it was written.

use super::{Use, Writer, chapter_id};
use crate::origin::Link;
use crate::paths::{self, Address};
use crate::problem::Severity;
use crate::read::Role;
use crate::read::resolve::{Target, Written, outside_fault, resolve};

/// In bytes. A longer address with a space in it is not taken for one.
const LONGEST_SPACED: usize = 500;

impl Writer<'_> {
    /// Where a written address leads from the page being built. `None` if it is not to be a link.
    pub(super) fn address(&mut self, written: &str, offset: usize) -> Option<String> {
        let Some((file, address)) = self.target(written, offset)? else {
            return Some(written.to_owned());
        };
        let is_chapter = |file: &str| {
            let page = self.content.published.pages.get(file);
            page.is_some_and(|page| page.role == Role::Rules && page.language == self.page.language)
                && self.content.may_show(&self.shown_at, file)
        };
        Some(match self.used {
            Use::Chapter if is_chapter(&file) => {
                format!("#{}", chapter_id(&file, address.fragment.get(1..).unwrap_or("")))
            }
            // Only a whole address still leads anywhere from a saved copy of the rule book.
            Use::Chapter => {
                self.content.settings.base_url.as_ref()?;
                [&self.content.settings.address(&file), address.query, address.fragment].concat()
            }
            Use::OwnPage | Use::NotFound if address.path.is_empty() => written.to_owned(),
            _ => [&self.to_file(&file), address.query, address.fragment].concat(),
        })
    }

    /// The file of the site that an address names, noted for the checker. The inner `None` is for one
    /// outside the site, and the outer for one that leads nowhere.
    pub(super) fn target<'a>(
        &mut self,
        written: &'a str,
        offset: usize,
    ) -> Option<Option<(String, Address<'a>)>> {
        let from = Written::on(self.page, self.content);
        match resolve(self.content, from, written) {
            Ok(Target::External) => {
                self.note_outside(written, offset);
                Some(None)
            }
            Ok(Target::File(file, address)) => {
                self.note(written, offset, file.clone(), address.fragment, false);
                Some(Some((file, address)))
            }
            Ok(Target::LeftOut(source)) => {
                // The built-in rules link to each other, and that is no news to an owner.
                let is_owners = self.content.sources.is_owners(&self.page.source);
                let why =
                    source.filter(|_| is_owners).and_then(|it| self.content.why_left_out(&it));
                if let Some((why, severity)) = why {
                    self.report(
                        offset,
                        format!("`{written:.200}` becomes plain text: {why}"),
                        severity,
                    );
                }
                None
            }
            Err(cause) => {
                let severity = Severity::warning_if(self.content.settings.spares_broken_links);
                self.report(offset, format!("broken link `{written:.200}`: {cause}"), severity);
                None
            }
        }
    }

    pub(super) fn to_file(&self, file: &str) -> String {
        match self.used {
            Use::NotFound => self.content.settings.address(file),
            _ => paths::relative(&self.shown_at, file),
        }
    }

    pub(super) fn note(
        &mut self,
        written: &str,
        offset: usize,
        target: String,
        fragment: &str,
        is_warning_only: bool,
    ) {
        let (written, line) = (written.to_owned(), self.line(offset));
        let fragment = fragment.get(1..).unwrap_or("").to_owned();
        self.rendered.origin.links.push(Link { written, line, target, fragment, is_warning_only });
    }

    /// An address with a scheme or a host. One that is a shared game of this very site is checked too.
    pub(super) fn note_outside(&mut self, written: &str, offset: usize) {
        if let Some(cause) = outside_fault(written) {
            self.warn(offset, format!("`{written:.200}` {cause}"));
        }
        let own =
            self.content.settings.base_url.as_ref().and_then(|base| written.strip_prefix(base));
        if let Some(Address { path, fragment, .. }) = own.and_then(Address::internal)
            && fragment.contains('=')
        {
            self.note(written, offset, paths::decode(path), fragment, true);
        }
    }

    pub(super) fn image(&mut self, written: &str, alt: &str, title: &str, offset: usize) -> String {
        let (source, file) = match Address::internal(written).map(|_| self.target(written, offset))
        {
            Some(Some(Some((file, address)))) => {
                let alone = matches!(self.used, Use::Chapter | Use::NotFound);
                let embedded =
                    alone.then(|| self.content.embedded(&self.shown_at, &file)).flatten();
                let linked = || [&self.to_file(&file), address.query, address.fragment].concat();
                (embedded.unwrap_or_else(linked), file)
            }
            None if self.allow("img-src", written, offset) => (written.to_owned(), String::new()),
            _ => return maud::html! { (alt) }.0,
        };
        let is_rolled = |name| {
            self.content.listings.iter().any(|game| game.pictures.iter().any(|die| die == name))
        };
        let is_die = file.strip_prefix("dice/").is_some_and(is_rolled);
        let size = if is_die { Some([80; 2]) } else { self.picture_size(&file) };
        let (title, lazy) = (
            Some(title).filter(|title| !title.is_empty()),
            (self.used == Use::OwnPage).then_some("lazy"),
        );
        let [width, height] = [0, 1].map(|side| size.map(|size| size[side]));
        maud::html! { img class=[is_die.then_some("die")] src=(source) alt=(alt) title=[title] width=[width] height=[height] loading=[lazy]; }.0
    }

    /// `[text](a b.png)` is no link in Markdown, and would be published as it is typed.
    pub(super) fn refuse_spaced_link(&mut self, body: &str, offset: usize) {
        let after = body[offset..].strip_prefix("](").filter(|_| !body[..offset].ends_with('\\'));
        let address = after.and_then(|after| {
            let end =
                after.bytes().take(LONGEST_SPACED).position(|byte| matches!(byte, b')' | b'\n'))?;
            after[end..].starts_with(')').then(|| &after[..end])
        });
        let is_spaced = |address: &&str| {
            address.contains(' ') && address.contains('.') && !address.ends_with('.')
        };
        if let Some(address) = address.filter(is_spaced) {
            self.refuse(
                offset,
                format!("the address `{address}` has a space in it; write it as `(<{address}>)`"),
            );
        }
    }
}
