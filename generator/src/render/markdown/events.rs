//! The walk over a page's Markdown that turns each part into what the site shows.

use super::raw::Raw;
use super::{DEEPEST, Writer, plain_text};
use crate::problem::Problem;
use crate::read::MARKDOWN;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd, TextMergeWithOffset};

/// An event, and its offset in the page.
type Placed<'a> = (Event<'a>, usize);

impl<'a> Writer<'a> {
    pub(super) fn events(&mut self, body: &'a str) -> Result<Vec<Event<'a>>, Problem> {
        let (mut brackets, mut depth, mut too_deep) = (Vec::new(), 0, None);
        let parser =
            Parser::new_ext(body, MARKDOWN).into_offset_iter().inspect(|(event, range)| {
                if matches!(event, Event::Text(text) if &**text == "]") {
                    brackets.push(range.start);
                }
            });
        let mut parsed = TextMergeWithOffset::new(parser).map_while(|(event, range)| {
            depth += usize::from(matches!(event, Event::Start(_)));
            depth -= usize::from(matches!(event, Event::End(_)));
            too_deep = too_deep.or((depth > DEEPEST).then_some(range.start));
            too_deep.is_none().then_some((event, range.start))
        });
        let (mut events, mut raw, mut notes) =
            (Vec::with_capacity(body.len() / 4), Raw::default(), Vec::new());
        // Whether each open link is kept as one.
        let mut links: Vec<bool> = Vec::new();
        let (mut heading_at, mut is_literal) = (None, false);
        while let Some((mut event, offset)) = parsed.next() {
            self.collect_text(&event, heading_at.is_some());
            match &mut event {
                Event::Text(text) if links.is_empty() && !is_literal => {
                    event = self.with_links(text, offset).unwrap_or(event);
                }
                Event::Start(Tag::Heading { .. }) => {
                    heading_at = Some(events.len());
                    events.push(std::mem::replace(&mut event, Event::InlineHtml("".into())));
                }
                Event::End(TagEnd::Heading(level)) => {
                    let start = heading_at.take().unwrap_or(0);
                    *level = self.anchor(&mut events[start], start + 1);
                }
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => links.push(true),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let address = self.address(dest_url, offset);
                    links.push(address.is_some());
                    let Some(address) = address else { continue };
                    *dest_url = address.into();
                }
                Event::End(TagEnd::Link) if links.pop() == Some(false) => continue,
                Event::Start(Tag::Image { dest_url, title, .. }) => {
                    let alt = inner_text(&mut parsed);
                    event = Event::InlineHtml(self.image(dest_url, &alt, title, offset).into());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if self.drawer(info).is_some() =>
                {
                    let text = inner_text(&mut parsed);
                    let code = || maud::html! { pre { code { (text) } } }.0;
                    event =
                        Event::Html(self.diagram(info, &text, offset).unwrap_or_else(code).into());
                }
                Event::Start(Tag::CodeBlock(_)) => is_literal = true,
                Event::End(TagEnd::CodeBlock | TagEnd::Paragraph) => is_literal = false,
                Event::Start(Tag::BlockQuote(Some(kind))) => event = self.alert(*kind),
                Event::TaskListMarker(is_done) => event = self.task(*is_done),
                Event::Start(Tag::FootnoteDefinition(_)) => notes.push(offset),
                // A wide table scrolls by itself, and so must be reachable by keyboard.
                Event::Start(Tag::Table(_)) => {
                    events.push(Event::Html(r#"<div class="scroll" tabindex="0">"#.into()))
                }
                Event::End(TagEnd::Table) => {
                    events.push(std::mem::replace(&mut event, Event::Html("</div>".into())))
                }
                Event::Html(html) => raw.push(html, offset, events.len()),
                Event::InlineHtml(html) => {
                    raw.push(html, offset, events.len());
                    is_literal = is_literal_after(html).unwrap_or(is_literal);
                }
                _ => {}
            }
            events.push(event);
        }
        if let Some(offset) = too_deep {
            let cause = format!("the text nests more than {DEEPEST} deep, which is the limit");
            return Err(Problem::at(&self.rendered.origin.file, self.line(offset), cause));
        }
        brackets.into_iter().for_each(|offset| self.refuse_spaced_link(body, offset));
        let closers = self.read_raw(&raw, &mut events);
        self.keep_former_ids(&mut events);
        events.push(Event::Html(closers.into()));
        Ok(if notes.is_empty() { events } else { self.gather_notes(events, &notes) })
    }
}

/// The plain text up to the end of the tag that has just started.
fn inner_text<'a>(events: &mut impl Iterator<Item = Placed<'a>>) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for (event, _) in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            _ => text += plain_text(&event).unwrap_or(""),
        }
    }
    text
}

/// For a tag inside which an address is no link, whether it opens or closes.
fn is_literal_after(tag: &str) -> Option<bool> {
    let name =
        tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphabetic()).next()?;
    let is_literal =
        ["a", "code", "textarea"].iter().any(|literal| literal.eq_ignore_ascii_case(name));
    is_literal.then(|| !tag.starts_with("</"))
}
