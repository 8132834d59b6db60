//! A diagram or a chart: a fenced block, drawn by its game.

use super::{Use, Writer, charts, records};
use crate::problem::{Problem, Severity};
use crate::render::marks;
use diagrams::{Diagram, worksheet};
use kit::diagram::{Block, DiagramError, Draw};
use kit::listing::Listing;
use maud::{Markup, PreEscaped, html};

/// What a fence asks for.
#[derive(Clone, Copy)]
pub(super) enum Figure {
    Diagram(Draw),
    Chart(fn() -> Markup),
}

impl<'a> Writer<'a> {
    /// The game that a fence is named for, in any letter case, and its figure.
    pub(super) fn drawer(&self, info: &str) -> Option<(&'a Listing, Figure)> {
        let mut words = info.split_whitespace();
        let (name, mut games) = (words.next()?, self.content.listings.iter());
        let game = games.find(|game| game.slug.eq_ignore_ascii_case(name))?;
        match (words.next(), words.next()) {
            (None, _) => Some((game, Figure::Diagram(game.diagram?))),
            (Some(word), None) if word.eq_ignore_ascii_case("chart") => {
                Some((game, Figure::Chart(charts::of(game.slug)?)))
            }
            _ => None,
        }
    }

    /// `None` for a block that cannot be drawn.
    pub(super) fn diagram(&mut self, info: &str, text: &str, offset: usize) -> Option<String> {
        let (game, figure) = self.drawer(info)?;
        let drawn = match figure {
            Figure::Diagram(_) if records::is_asked_for(game.slug, text) => {
                self.record(game, text, offset)
            }
            _ => Block::parse(text).and_then(|block| self.draw(game, figure, &block)),
        };
        match drawn {
            Ok(figure) => Some(figure.0),
            Err(DiagramError { line, cause }) => {
                let (line, origin) = (self.line(offset) + line, &mut self.rendered.origin);
                let problem = Problem::at(
                    &origin.file,
                    line,
                    format!("in the {} diagram: {cause}", game.slug),
                );
                origin.problems.push(problem.with(Severity::warning_if(info.trim() != game.slug)));
                None
            }
        }
    }

    pub(super) fn speak(&self, game: &Listing, sections: &[&str]) {
        let words = self.language.strings.words(&[sections, &[game.slug]].concat());
        kit::words::speak(self.language.code.clone(), words);
    }

    /// Puts a game or a task on the page.
    pub(super) fn show(&mut self, game: &Listing, diagram: Diagram) -> Markup {
        if let Some(section) = self.rendered.sections.last_mut() {
            section.text += &diagram.text();
            section.more += &diagram.answers();
        }
        self.answers.extend(diagram.answer());
        // The other pages stand alone, or have a module of their own.
        let wakes = self.used == Use::OwnPage;
        self.rendered.is_live |= wakes;
        if wakes { self.live(game, diagram) } else { diagram.still(game.slug) }
    }

    pub(super) fn live(&self, game: &Listing, diagram: Diagram) -> Markup {
        let figure = marks::noted(&diagram.live(game.slug).0);
        // The island has spoken its own few strings.
        self.speak(game, &diagrams::SECTIONS);
        PreEscaped(figure)
    }

    fn draw(
        &mut self,
        game: &Listing,
        figure: Figure,
        block: &Block,
    ) -> Result<Markup, DiagramError> {
        let caption = html! { @if let Some(caption) = block.all("caption").next() { figcaption { (caption.value) } } };
        match figure {
            Figure::Chart(chart) => {
                if let Some(line) = block.lines().iter().find(|line| line.key != "caption") {
                    return Err(line.error(format!(
                        "unknown key `{}`; a chart has only a `caption`",
                        line.key
                    )));
                }
                self.speak(game, &["figures"]);
                Ok(html! { figure.plot style={ "--game:" (game.colour) } { (chart()) (caption) } })
            }
            Figure::Diagram(_) if worksheet::is_asked_for(block) => {
                self.speak(game, &diagrams::SECTIONS);
                let tasks = worksheet::tasks(game.slug, block)?;
                Ok(
                    html! { @for line in block.all("caption") { p { (line.value) } } @for task in tasks { (self.show(game, task)) } },
                )
            }
            Figure::Diagram(_) if diagrams::is_asked_for(block) => {
                self.speak(game, &diagrams::SECTIONS);
                Ok(self.show(game, Diagram::read(game.slug, block)?))
            }
            Figure::Diagram(draw) => {
                self.speak(game, &["common", "diagram"]);
                let drawing = draw(block)?;
                if let Some(section) = self.rendered.sections.last_mut() {
                    section.more.extend(block.all("caption").flat_map(|line| [line.value, " "]));
                }
                self.rendered.sprites.insert(game.sprite.clone());
                Ok(html! { figure class={ "diagram " (game.slug) } { (drawing.svg()) (caption) } })
            }
        }
    }
}
