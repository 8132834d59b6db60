//! Markdown to HTML, as GitHub shows it, with links into the built site, and diagrams.

mod addresses;
mod charts;
mod embeds;
mod events;
mod figure;
mod footnotes;
mod github;
mod headings;
mod raw;
mod records;
mod standings;

pub use headings::chapter_id;
pub use records::GamePage;

use super::addresses::RULE_BOOK;
use crate::origin::Origin;
use crate::paths;
use crate::problem::{Lines, Problem, Severity};
use crate::read::{Content, Language, Page, Role};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

const DEEPEST: usize = 64;
/// Ends the part of a rules page that its game's welcome page repeats.
const MORE: &str = "<!-- more -->";

/// Where the page is being shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    OwnPage,
    /// Its first part, on a game's welcome page.
    Welcome,
    /// As a chapter of the rule book: headings a level down, ids apart, pictures inside.
    Chapter,
    /// On the 404 page, which is served at any depth: whole addresses, pictures inside.
    NotFound,
}

/// A heading, and the plain text under it. The first section is what comes before any.
#[derive(Default)]
pub struct Section {
    pub id: String,
    pub level: usize,
    pub heading: String,
    pub text: String,
    /// Its captions, and what its tasks say once answered. A search finds these words, and does not show them.
    pub more: String,
}

#[derive(Default)]
pub struct Rendered {
    pub title: String,
    pub description: String,
    /// The heading that it opens with, with its anchor, if that is its top one.
    pub heading: Option<String>,
    pub html: String,
    pub sections: Vec<Section>,
    /// The SVG definitions that its diagrams need.
    pub sprites: BTreeSet<String>,
    /// It has a diagram that a touch wakes.
    pub is_live: bool,
    /// The pages of its tournaments' games.
    pub games: Vec<GamePage>,
    pub origin: Origin,
}

pub fn render(content: &Content, page: &Page, used: Use) -> Result<Rendered, Problem> {
    // The parser is another's, and one page must not end `serve`.
    catch_unwind(AssertUnwindSafe(|| Writer::new(content, page, used).write())).unwrap_or_else(
        |_| {
            let cause =
                "this page could not be read, which is a fault in Parlour; please report it";
            Err(Problem::new(&content.sources.name(&page.source), cause))
        },
    )
}

struct Writer<'a> {
    content: &'a Content,
    language: &'a Language,
    page: &'a Page,
    used: Use,
    /// The path in the site of the page being built.
    shown_at: String,
    lines: Lines,
    /// Each id in use, and how many have asked for it again.
    ids: HashMap<String, usize>,
    /// The ids that the first release gave to headings, each with a place among the events.
    former_ids: Vec<(usize, String)>,
    /// Of its tasks.
    answers: Vec<maud::Markup>,
    rendered: Rendered,
}

impl<'a> Writer<'a> {
    fn new(content: &'a Content, page: &'a Page, used: Use) -> Self {
        let language = &content.languages[page.language];
        // A welcome page stands in the folder of its rules.
        let local = if used == Use::Chapter { RULE_BOOK } else { &page.path };
        Self {
            content,
            language,
            page,
            used,
            shown_at: [&language.prefix, local].concat(),
            lines: Lines::of(&page.text.body),
            ids: HashMap::new(),
            former_ids: Vec::new(),
            answers: Vec::new(),
            rendered: Rendered {
                sections: vec![Section::default()],
                origin: Origin::of(content.sources.name(&page.source)),
                ..Rendered::default()
            },
        }
    }

    fn write(mut self) -> Result<Rendered, Problem> {
        let Page { text, role, .. } = self.page;
        let body = if self.used == Use::Welcome {
            text.body.split(MORE).next().unwrap_or("")
        } else {
            &text.body
        };
        let mut events = self.events(body)?;
        // A lesson among the rules prints with its answer.
        if self.answers.len() > 1 && *role == Role::Own {
            let title = self.language.strings.get("worksheet", "answers");
            events.push(Event::Html(
                diagrams::worksheet::answer_sheet(title, &self.answers).0.into(),
            ));
        }
        let mut rendered = self.rendered;
        let top = rendered.sections.iter().position(|section| section.level == 1);
        let opening = matches!(events.first(), Some(Event::Start(Tag::Heading { .. })))
            .then(|| {
                events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))))
            })
            .flatten();
        // With nothing else to go by, a lesser heading that opens the page is its top one.
        let titled = top
            .or(opening.filter(|_| text.matter.title.is_none() && *role != Role::Rules).map(|_| 1));
        let heading: Vec<Event> = opening
            .filter(|_| titled == Some(1))
            .map_or_else(Vec::new, |end| events.drain(..=end).collect());
        if !heading.is_empty() {
            rendered.heading = Some(to_html(heading.into_iter().map(at_top), 100));
        }
        rendered.html = to_html(events.into_iter(), body.len() * 2);
        let heading = titled.map(|section| rendered.sections[section].heading.trim().to_owned());
        let title = text.matter.title.clone().or(heading.filter(|title| !title.is_empty()));
        rendered.title = title.unwrap_or_else(|| paths::title(&self.page.source));
        let first_words = rendered
            .sections
            .iter()
            .map(|section| section.text.trim())
            .find(|text| !text.is_empty());
        // Home has words of its own for a site that says nothing of itself.
        let fallback = if *role == Role::Home { "" } else { &rendered.title };
        let description = text.matter.description.clone();
        rendered.description =
            description.unwrap_or_else(|| summary(first_words.unwrap_or(fallback)));
        rendered.origin.anchors.sort_unstable();
        Ok(rendered)
    }

    fn word(&self, key: &str) -> &'a str {
        self.language.strings.get("reading", key)
    }

    fn line(&self, offset: usize) -> usize {
        self.page.text.lines_before + self.lines.at(offset)
    }

    fn report(&mut self, offset: usize, cause: String, severity: Severity) {
        let (line, origin) = (self.line(offset), &mut self.rendered.origin);
        origin.problems.push(Problem::at(&origin.file, line, cause).with(severity));
    }

    fn refuse(&mut self, offset: usize, cause: String) {
        self.report(offset, cause, Severity::Error);
    }

    fn warn(&mut self, offset: usize, cause: String) {
        self.report(offset, cause, Severity::Warning);
    }

    /// What one of the page's own ids is where the page is being shown.
    fn id(&self, id: &str) -> String {
        match self.used {
            Use::OwnPage | Use::NotFound => id.to_owned(),
            Use::Welcome => format!("about-{id}"),
            Use::Chapter => chapter_id(&self.page.path, id),
        }
    }
}

fn to_html<'a>(events: impl Iterator<Item = Event<'a>>, room: usize) -> String {
    let mut html = String::with_capacity(room);
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

fn at_top(mut event: Event) -> Event {
    if let Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) =
        &mut event
    {
        *level = HeadingLevel::H1;
    }
    event
}

/// The first words. Where no space is near the end, as in Japanese, it ends between two characters.
fn summary(text: &str) -> String {
    let offset = |characters| text.char_indices().nth(characters).map(|found| found.0);
    let Some((near, end)) = offset(120).zip(offset(160)) else {
        return text.to_owned();
    };
    format!("{}…", &text[..text[..end].rfind(' ').filter(|&space| space >= near).unwrap_or(end)])
}

fn plain_text<'a>(event: &'a Event) -> Option<&'a str> {
    match event {
        Event::Text(text) | Event::Code(text) => Some(text),
        Event::SoftBreak | Event::HardBreak => Some(" "),
        _ => None,
    }
}
