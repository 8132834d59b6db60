//! Headings: their anchors, and the text that stands under each.

use super::{Section, Use, Writer, plain_text};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

/// A heading's anchor, as GitHub makes it.
pub fn slug(heading: &str) -> String {
    let kept =
        heading.trim().chars().filter(|&c| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_'));
    let slug: String =
        kept.flat_map(char::to_lowercase).map(|c| if c == ' ' { '-' } else { c }).collect();
    if slug.is_empty() { "section".to_owned() } else { slug }
}

/// The id that something of a rules page has in the rule book. `path` is the rules page's.
pub fn chapter_id(path: &str, id: &str) -> String {
    let game = path.rsplit('/').nth(1).unwrap_or("");
    if id.is_empty() || id == game { game.to_owned() } else { format!("{game}-{id}") }
}

impl Writer<'_> {
    pub(super) fn collect_text(&mut self, event: &Event, in_heading: bool) {
        if let Event::Start(Tag::Heading { level, .. }) = event {
            self.rendered.sections.push(Section { level: *level as usize, ..Section::default() });
        }
        let ends_block =
            matches!(event, Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell));
        if let (Some(section), Some(text)) =
            (self.rendered.sections.last_mut(), plain_text(event).or(ends_block.then_some(" ")))
        {
            *(if in_heading { &mut section.heading } else { &mut section.text }) += text;
        }
    }

    /// Gives the heading that has just ended an id of its own, and returns the level that it is shown at.
    pub(super) fn anchor(&mut self, start: &mut Event) -> HeadingLevel {
        let (Event::Start(Tag::Heading { level, id, attrs, .. }), Some(section)) =
            (start, self.rendered.sections.last_mut())
        else {
            return HeadingLevel::H1;
        };
        let wanted = id.as_deref().map_or_else(|| slug(&section.heading), str::to_owned);
        section.id.clone_from(&wanted);
        while self.ids.contains_key(&section.id) {
            let repeats = self.ids.entry(wanted.clone()).or_default();
            *repeats += 1;
            section.id = format!("{wanted}-{repeats}");
        }
        let own = section.id.clone();
        *id = Some(self.id(&own).into());
        self.ids.insert(own, 0);
        attrs.clear();
        if self.used == Use::Chapter {
            *level = HeadingLevel::try_from(*level as usize + 1).unwrap_or(HeadingLevel::H6);
        }
        *level
    }
}
