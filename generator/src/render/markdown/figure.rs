//! A diagram or a chart: a fenced block, drawn by its game.

use super::{Use, Writer, charts};
use crate::problem::{Problem, Severity};
use crate::render::marks;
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
        match Block::parse(text).and_then(|block| self.draw(game, figure, &block)) {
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

    fn draw(
        &mut self,
        game: &Listing,
        figure: Figure,
        block: &Block,
    ) -> Result<Markup, DiagramError> {
        let speak = |sections: &[&str]| {
            let words = self.language.strings.words(&[sections, &[game.slug]].concat());
            kit::words::speak(self.language.code.clone(), words);
        };
        let caption = html! { @if let Some(caption) = block.all("caption").next() { figcaption { (caption.value) } } };
        match figure {
            Figure::Chart(chart) => {
                if let Some(line) = block.lines().iter().find(|line| line.key != "caption") {
                    return Err(line.error(format!(
                        "unknown key `{}`; a chart has only a `caption`",
                        line.key
                    )));
                }
                speak(&["figures"]);
                Ok(html! { figure.plot style={ "--game:" (game.colour) } { (chart()) (caption) } })
            }
            Figure::Diagram(_) if diagrams::is_asked_for(block) => {
                speak(&diagrams::SECTIONS);
                let diagram = diagrams::Diagram::read(game.slug, block)?;
                if let Some(section) = self.rendered.sections.last_mut() {
                    section.text += &diagram.text();
                    section.more += &diagram.answers();
                }
                // The other pages stand alone, or have a module of their own.
                let wakes = self.used == Use::OwnPage;
                self.rendered.is_live |= wakes;
                let noted = |figure: Markup| PreEscaped(marks::noted(&figure.0));
                Ok(if wakes { noted(diagram.live(game.slug)) } else { diagram.still(game.slug) })
            }
            Figure::Diagram(draw) => {
                speak(&["common", "diagram"]);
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
