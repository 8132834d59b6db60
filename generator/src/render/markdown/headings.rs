//! Headings: their anchors, and the text that stands under each.

use super::{Section, Use, Writer, plain_text};
use crate::read::Role;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// Ids that the layout gives up to a heading. The first release gave such a heading `<id>-1`.
const SHARED: [&str; 4] = ["page-content", "page-end", "theme", "offline"];
/// Ids that styles and scripts rely on, on any page and on home.
const RESERVED: &str = "offline-ask";
const RESERVED_AT_HOME: [&str; 2] = ["today", "waiting"];

/// A heading's anchor, as GitHub makes it.
pub fn slug(heading: &str) -> String {
    slug_of(heading, |c| {
        c.is_alphabetic()
            || c.general_category_group() == GeneralCategoryGroup::Mark
            || matches!(
                c.general_category(),
                GeneralCategory::DecimalNumber | GeneralCategory::ConnectorPunctuation
            )
    })
}

/// `is_kept` judges the characters beyond ASCII.
fn slug_of(heading: &str, is_kept: fn(char) -> bool) -> String {
    let is_kept = |&c: &char| match c.is_ascii() {
        true => c.is_ascii_alphanumeric() || matches!(c, ' ' | '-' | '_'),
        false => is_kept(c),
    };
    let kept = heading.trim().chars().filter(is_kept).flat_map(char::to_lowercase);
    let slug: String = kept.map(|c| if c == ' ' { '-' } else { c }).collect();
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

    /// An id like `wanted` that nothing else on the page has.
    pub(super) fn free_id(&mut self, wanted: &str) -> String {
        let is_reserved = |id: &str| {
            id == RESERVED || self.page.role == Role::Home && RESERVED_AT_HOME.contains(&id)
        };
        let mut id = wanted.to_owned();
        while is_reserved(&id) || self.ids.contains_key(&id) {
            let repeats = self.ids.entry(wanted.to_owned()).or_default();
            *repeats += 1;
            id = format!("{wanted}-{repeats}");
        }
        self.ids.insert(id.clone(), 0);
        self.rendered.origin.anchors.push(id.clone());
        id
    }

    /// Gives the heading that has just ended an id of its own, and returns the level that it is shown at.
    pub(super) fn anchor(&mut self, start: &mut Event, place: usize) -> HeadingLevel {
        let (Event::Start(Tag::Heading { level, id, attrs, .. }), Some(section)) =
            (start, self.rendered.sections.last())
        else {
            return HeadingLevel::H1;
        };
        let wanted = id.as_deref().map_or_else(|| slug(&section.heading), str::to_owned);
        if SHARED.contains(&&*wanted) {
            let earlier = self.ids.get(&wanted).map_or(0, |repeats| repeats + 1);
            self.former_ids.push((place, format!("{wanted}-{}", earlier + 1)));
        } else if id.is_none() && !section.heading.is_ascii() {
            self.former_ids.push((place, slug_of(&section.heading, char::is_alphanumeric)));
        }
        let own = self.free_id(&wanted);
        *id = Some(self.id(&own).into());
        if let Some(section) = self.rendered.sections.last_mut() {
            section.id = own;
        }
        attrs.clear();
        if self.used == Use::Chapter {
            *level = HeadingLevel::try_from(*level as usize + 1).unwrap_or(HeadingLevel::H6);
        }
        *level
    }

    /// Links written for the first release's anchors still lead to their headings. `place` is the empty
    /// event that follows a heading's start.
    pub(super) fn keep_former_ids(&mut self, events: &mut [Event]) {
        for (place, id) in std::mem::take(&mut self.former_ids) {
            if !self.ids.contains_key(&id) {
                let id = self.free_id(&id);
                events[place] =
                    Event::InlineHtml(maud::html! { span id=(self.id(&id)) {} }.0.into());
            }
        }
    }
}
