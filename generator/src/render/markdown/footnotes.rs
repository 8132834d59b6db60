//! Footnotes: numbered as they are first cited, and gathered at the end with links back.

use super::{Writer, headings};
use kit::words::fill;
use maud::html;
use pulldown_cmark::{Event, Tag, TagEnd};
use std::collections::HashMap;

struct Note<'a> {
    events: Vec<Event<'a>>,
    /// Its place among the definitions.
    order: usize,
    /// Its number and its id, once it has been cited.
    cited: Option<(usize, String)>,
    /// The id of each citation.
    citations: Vec<String>,
}

struct Notes<'a> {
    by_label: HashMap<String, Note<'a>>,
    /// The labels of those cited, by number.
    cited: Vec<String>,
}

impl<'a> Writer<'a> {
    /// `offsets` are those of the definitions, in order.
    pub(super) fn gather_notes(
        &mut self,
        events: Vec<Event<'a>>,
        offsets: &[usize],
    ) -> Vec<Event<'a>> {
        let (mut text, by_label) = part(events);
        let mut notes = Notes { by_label, cited: Vec::new() };
        self.cite(&mut text, &mut notes);
        // A note may cite further ones.
        let mut bodies = Vec::new();
        while let Some(note) =
            notes.cited.get(bodies.len()).and_then(|label| notes.by_label.get_mut(label))
        {
            let mut body = std::mem::take(&mut note.events);
            self.cite(&mut body, &mut notes);
            bodies.push(body);
        }
        for (label, note) in notes.by_label.iter().filter(|note| note.1.cited.is_none()) {
            // The first release showed it, so a link to it is no error.
            self.free_id(&format!("note-{}", headings::slug(label)));
            self.warn(
                offsets[note.order],
                format!("nothing cites the footnote `[^{label:.40}]`, so it is not shown"),
            );
        }
        if bodies.is_empty() {
            return text;
        }
        let raw = |html: String| Event::Html(html.into());
        let name = html! { (self.word("footnotes")) }.0;
        text.push(raw(format!(r#"<ol class="footnotes" aria-label="{name}">"#)));
        for (label, mut body) in notes.cited.iter().zip(bodies) {
            let Note { cited: Some((number, id)), citations, .. } = &notes.by_label[label] else {
                continue;
            };
            let name = fill(self.word("footnote-back"), &[("number", &number.to_string())]);
            let back = html! {
                @for (count, citation) in (1..).zip(citations) {
                    " " a.back href={ "#" (citation) } aria-label=(name) { "↩\u{fe0e}" @if count > 1 { sup { (count) } } }
                }
            };
            let last = body.pop_if(|last| *last == Event::End(TagEnd::Paragraph));
            text.push(raw(format!(r#"<li id="{}">"#, html! { (id) }.0)));
            text.extend(
                body.into_iter().chain([raw(back.0)]).chain(last).chain([raw("</li>".to_owned())]),
            );
        }
        text.push(raw("</ol>".to_owned()));
        text
    }

    /// Makes a link of each citation.
    fn cite(&mut self, events: &mut [Event], notes: &mut Notes) {
        for event in events {
            let Event::FootnoteReference(written) = event else { continue };
            let label = fold(written);
            let Some(note) = notes.by_label.get_mut(&label) else {
                *event = Event::Text(format!("[^{written}]").into());
                continue;
            };
            let wanted = format!("note-{}", headings::slug(&label));
            let mut new_id = |wanted: &str| {
                let id = self.free_id(wanted);
                self.id(&id)
            };
            let (number, id) = note.cited.get_or_insert_with(|| {
                notes.cited.push(label);
                (notes.cited.len(), new_id(&wanted))
            });
            let citation = new_id(&format!("to-{wanted}"));
            let link =
                html! { sup.footnote-reference { a id=(citation) href={ "#" (id) } { (number) } } };
            *event = Event::InlineHtml(link.0.into());
            note.citations.push(citation);
        }
    }
}

/// Labels are alike whatever their case.
fn fold(label: &str) -> String {
    label.to_uppercase().to_lowercase()
}

/// The text, and the definitions that stood in it. Of two with one label, the first counts.
fn part(mut text: Vec<Event>) -> (Vec<Event>, HashMap<String, Note>) {
    let is_note = |event: &Event| matches!(event, Event::Start(Tag::FootnoteDefinition(_)));
    let events = text.split_off(text.iter().position(is_note).unwrap_or(text.len()));
    let (mut notes, mut count) = (HashMap::new(), 0);
    let mut open: Vec<(String, Note)> = Vec::new();
    for event in events {
        match (event, open.last_mut()) {
            (Event::Start(Tag::FootnoteDefinition(label)), _) => {
                let note =
                    Note { events: Vec::new(), order: count, cited: None, citations: Vec::new() };
                open.push((fold(&label), note));
                count += 1;
            }
            (Event::End(TagEnd::FootnoteDefinition), _) => {
                if let Some((label, note)) = open.pop() {
                    notes.entry(label).or_insert(note);
                }
            }
            (event, Some((_, note))) => note.events.push(event),
            (event, None) => text.push(event),
        }
    }
    (text, notes)
}
