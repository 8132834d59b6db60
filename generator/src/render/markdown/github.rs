//! What GitHub adds to Markdown: alerts, task lists and bare addresses.

use super::Writer;
use linkify::{LinkFinder, LinkKind};
use maud::html;
use pulldown_cmark::{BlockQuoteKind, Event};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

impl<'a> Writer<'a> {
    /// The start of an alert, which ends as a quotation does.
    pub(super) fn alert(&self, kind: BlockQuoteKind) -> Event<'a> {
        let kind = match kind {
            BlockQuoteKind::Note => "note",
            BlockQuoteKind::Tip => "tip",
            BlockQuoteKind::Important => "important",
            BlockQuoteKind::Warning => "warning",
            BlockQuoteKind::Caution => "caution",
        };
        let title = html! { p.alert-title { (self.word(&format!("alert-{kind}"))) } }.0;
        Event::Html(format!(r#"<blockquote class="alert" data-kind="{kind}">{title}"#).into())
    }

    pub(super) fn task(&self, is_done: bool) -> Event<'a> {
        let name = self.word(if is_done { "task-done" } else { "task-open" });
        let tick =
            html! { input.task type="checkbox" disabled checked[is_done] aria-label=(name); };
        Event::InlineHtml(tick.0.into())
    }

    /// Some text as HTML in which the web and mail addresses are links. `None` if it has none.
    pub(super) fn with_links(&mut self, text: &str, offset: usize) -> Option<Event<'a>> {
        let has_web = |dot: usize| text[..dot].ends_with("www");
        let mut marks = memchr::memchr3_iter(b'/', b'@', b'.', text.as_bytes());
        marks.find(|&at| text.as_bytes()[at] != b'.' || has_web(at))?;
        let (mut linked, mut done) = (String::new(), 0);
        // The finder ends an address only at a space or at ASCII punctuation, so it is given a text with spaces.
        let blank =
            |mark: char| if ends_address(mark) { " ".repeat(mark.len_utf8()) } else { mark.into() };
        let spaced: String =
            if text.is_ascii() { text.into() } else { text.chars().map(blank).collect() };
        for link in LinkFinder::new().url_must_have_scheme(false).links(&spaced) {
            let starts = |start: &str| {
                link.as_str().get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
            };
            let scheme = match link.kind() {
                LinkKind::Email => "mailto:",
                _ if starts("https://") || starts("http://") => "",
                _ if starts("www.") => "https://",
                _ => continue,
            };
            let address = [scheme, link.as_str()].concat();
            self.note_outside(&address, offset);
            linked += &html! { (text[done..link.start()]) a href=(address) { (link.as_str()) } }.0;
            done = link.end();
        }
        (done > 0).then(|| Event::InlineHtml((linked + &html! { (text[done..]) }.0).into()))
    }
}

/// Punctuation beyond ASCII, such as `。` and `»`, but for the kinds that stand inside names.
fn ends_address(mark: char) -> bool {
    !mark.is_ascii()
        && mark.general_category_group() == GeneralCategoryGroup::Punctuation
        && mark.general_category() != GeneralCategory::DashPunctuation
        && !"・·’".contains(mark)
}
