//! Markdown to HTML, with anchors on headings, links into the built site, and diagrams.

mod addresses;
mod figure;
mod headings;
mod links;

pub use headings::chapter_id;

use super::layout::Scene;
use crate::paths;
use crate::problem::Problem;
use crate::read::Page;
use crate::site::Origin;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use std::collections::{BTreeSet, HashMap};

const DEEPEST: usize = 64;
/// Ends the part of a rules page that its game's welcome page repeats.
const MORE: &str = "<!-- more -->";
/// The ids that the layout uses.
const RESERVED: [&str; 5] = ["page-content", "page-end", "theme", "offline", "offline-ask"];

/// Where the page is being shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    OwnPage,
    /// Its first part, on a game's welcome page.
    Welcome,
    /// As a chapter of the rule book: headings a level down, ids apart, pictures inside.
    Chapter,
}

/// A heading, and the plain text under it. The first section is what comes before any.
#[derive(Default)]
pub struct Section {
    pub id: String,
    pub level: usize,
    pub heading: String,
    pub text: String,
}

#[derive(Default)]
pub struct Rendered {
    pub title: String,
    pub description: String,
    /// The page's own top heading, with its anchor, if it begins with one.
    pub heading: Option<String>,
    pub html: String,
    pub sections: Vec<Section>,
    /// The SVG definitions that its diagrams need.
    pub sprites: BTreeSet<String>,
    pub origin: Origin,
}

pub fn render(scene: &Scene, page: &Page, used: Use) -> Result<Rendered, Problem> {
    let body = &page.text.body;
    let body = if used == Use::Welcome { body.split(MORE).next().unwrap_or("") } else { body };
    let mut writer = Writer {
        scene,
        page,
        used,
        breaks: memchr::memchr_iter(b'\n', body.as_bytes()).collect(),
        ids: RESERVED.map(|id| (id.to_owned(), 0)).into(),
        rendered: Rendered {
            sections: vec![Section::default()],
            origin: Origin::of(scene.content.folder.name(&page.source)),
            ..Rendered::default()
        },
    };
    let events = writer.events(body)?;
    let mut rendered = writer.rendered;
    let to_html = |events: &[Event]| {
        let mut html = String::with_capacity(body.len() * 3 / 2);
        pulldown_cmark::html::push_html(&mut html, events.iter().cloned());
        html
    };
    let opens_with_title = matches!(events.first(), Some(Event::Start(Tag::Heading { .. })))
        && rendered.sections[1].level == 1;
    let title_end = events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    let (title, rest) =
        events.split_at(title_end.filter(|_| opens_with_title).map_or(0, |end| end + 1));
    (rendered.heading, rendered.html) = (opens_with_title.then(|| to_html(title)), to_html(rest));
    let first_heading = rendered
        .sections
        .get(1)
        .map(|section| section.heading.clone())
        .filter(|title| !title.is_empty());
    let file_name = || {
        paths::markdown_stem(&page.source)
            .and_then(|stem| stem.rsplit('/').next())
            .unwrap_or("")
            .to_owned()
    };
    rendered.title = page.text.title.clone().or(first_heading).unwrap_or_else(file_name);
    let first_words =
        rendered.sections.iter().map(|section| section.text.trim()).find(|text| !text.is_empty());
    rendered.description = page
        .text
        .description
        .clone()
        .unwrap_or_else(|| summary(first_words.unwrap_or(&rendered.title)));
    Ok(rendered)
}

fn summary(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(160) else {
        return text.to_owned();
    };
    format!("{}…", text[..end].rsplit_once(' ').map_or(&text[..end], |parts| parts.0))
}

struct Writer<'a> {
    scene: &'a Scene<'a>,
    page: &'a Page,
    used: Use,
    /// The offset of each line's end.
    breaks: Vec<usize>,
    /// Each id in use, and how many headings have asked for it again.
    ids: HashMap<String, usize>,
    rendered: Rendered,
}

impl<'a> Writer<'a> {
    fn line(&self, offset: usize) -> usize {
        self.page.text.lines_before + 1 + self.breaks.partition_point(|&end| end < offset)
    }

    fn report(&mut self, line: usize, cause: String) {
        let origin = &mut self.rendered.origin;
        origin.problems.push(Problem::at(&origin.file, line, cause));
    }

    fn id(&self, id: &str) -> String {
        match self.used {
            Use::OwnPage => id.to_owned(),
            Use::Welcome => format!("about-{id}"),
            Use::Chapter => chapter_id(&self.page.path, id),
        }
    }

    fn events(&mut self, body: &'a str) -> Result<Vec<Event<'a>>, Problem> {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_HEADING_ATTRIBUTES;
        let mut parser = Parser::new_ext(body, options).into_offset_iter();
        let (mut events, mut depth, mut heading_at, mut unlinked) =
            (Vec::new(), 0_usize, None, false);
        while let Some((mut event, range)) = parser.next() {
            depth = depth + usize::from(matches!(event, Event::Start(_)))
                - usize::from(matches!(event, Event::End(_)));
            if depth > DEEPEST {
                return Err(Problem::at(
                    &self.rendered.origin.file,
                    self.line(range.start),
                    format!("the text nests more than {DEEPEST} deep, which is the limit"),
                ));
            }
            if matches!(event, Event::Text(_)) {
                self.refuse_spaced_link(body, range.clone());
            }
            self.collect_text(&event, heading_at.is_some());
            match &mut event {
                Event::Start(Tag::Heading { .. }) => heading_at = Some(events.len()),
                Event::End(TagEnd::Heading(level)) => {
                    *level = self.anchor(&mut events[heading_at.take().unwrap_or(0)])
                }
                Event::Start(Tag::Link { link_type, dest_url, .. })
                    if *link_type != LinkType::Email =>
                {
                    let Some(address) = self.address(dest_url, range.start, false) else {
                        unlinked = true;
                        continue;
                    };
                    *dest_url = address.into();
                }
                Event::End(TagEnd::Link) if std::mem::take(&mut unlinked) => continue,
                Event::Start(Tag::Image { dest_url, title, .. }) => {
                    let inside = parser
                        .by_ref()
                        .map(|(event, _)| event)
                        .take_while(|event| *event != Event::End(TagEnd::Image));
                    let alt: String =
                        inside.filter_map(|event| plain_text(&event).map(str::to_owned)).collect();
                    depth -= 1;
                    event =
                        Event::InlineHtml(self.image(dest_url, &alt, title, range.start).into());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if self
                        .scene
                        .content
                        .listings
                        .iter()
                        .any(|game| game.slug == info.trim() && game.diagram.is_some()) =>
                {
                    let inside = parser
                        .by_ref()
                        .map(|(event, _)| event)
                        .take_while(|event| !matches!(event, Event::End(_)));
                    let text: String =
                        inside.filter_map(|event| plain_text(&event).map(str::to_owned)).collect();
                    depth -= 1;
                    event = Event::Html(self.diagram(info.trim(), &text, range.start).into());
                }
                Event::Start(Tag::FootnoteDefinition(label)) | Event::FootnoteReference(label) => {
                    *label = self.id(&format!("note-{}", headings::slug(label))).into();
                }
                // A wide table scrolls by itself, and so must be reachable by keyboard.
                Event::Start(Tag::Table(_)) => {
                    events.push(Event::Html(r#"<div class="scroll" tabindex="0">"#.into()))
                }
                Event::End(TagEnd::Table) => {
                    events.push(std::mem::replace(&mut event, Event::Html("</div>".into())))
                }
                Event::Html(raw) | Event::InlineHtml(raw) => self.note_raw_links(raw, range.start),
                _ => {}
            }
            events.push(event);
        }
        Ok(events)
    }

    fn diagram(&mut self, slug: &str, text: &str, offset: usize) -> String {
        let found = self
            .scene
            .content
            .listings
            .iter()
            .find_map(|game| Some((game, game.diagram.filter(|_| game.slug == slug)?)));
        let Some((game, draw)) = found else {
            return String::new();
        };
        self.rendered.sprites.insert(game.sprite.clone());
        figure::figure(self.scene, game, draw, text).unwrap_or_else(|error| {
            self.report(
                self.line(offset) + error.line,
                format!("in the {slug} diagram: {}", error.cause),
            );
            String::new()
        })
    }
}

fn plain_text<'a>(event: &'a Event) -> Option<&'a str> {
    match event {
        Event::Text(text) | Event::Code(text) => Some(text),
        Event::SoftBreak | Event::HardBreak => Some(" "),
        _ => None,
    }
}
