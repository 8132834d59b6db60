//! A diagram: a fenced block, drawn by its game.

use super::Writer;
use crate::problem::Problem;
use kit::diagram::{Block, DiagramError, Draw, Drawing};
use kit::listing::Listing;
use maud::html;

impl<'a> Writer<'a> {
    /// The game that a fence is named for, in any letter case.
    pub(super) fn drawer(&self, info: &str) -> Option<(&'a Listing, Draw)> {
        let mut games = self.content.listings.iter();
        let game = games.find(|game| game.slug.eq_ignore_ascii_case(info.trim()))?;
        Some((game, game.diagram?))
    }

    /// `None` for a block that cannot be drawn.
    pub(super) fn diagram(&mut self, info: &str, text: &str, offset: usize) -> Option<String> {
        let (game, draw) = self.drawer(info)?;
        let words = self.language.strings.words(&["common", "diagram", game.slug]);
        kit::words::speak(self.language.code.clone(), words);
        match figure(game, draw, text) {
            Ok(figure) => {
                self.rendered.sprites.insert(game.sprite.clone());
                Some(figure)
            }
            Err(DiagramError { line, cause }) => {
                let (line, origin) = (self.line(offset) + line, &mut self.rendered.origin);
                let problem = Problem::at(
                    &origin.file,
                    line,
                    format!("in the {} diagram: {cause}", game.slug),
                );
                origin.problems.push(problem.warning_if(info.trim() != game.slug));
                None
            }
        }
    }
}

fn figure(game: &Listing, draw: Draw, text: &str) -> Result<String, DiagramError> {
    let block = Block::parse(text)?;
    let Drawing { width, height, shapes, description } = draw(&block)?;
    let figure = html! {
        figure class={ "diagram " (game.slug) } {
            svg role="img" aria-label=(description) width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } { (shapes) }
            @if let Some(caption) = block.all("caption").next() { figcaption { (caption.value) } }
        }
    };
    Ok(figure.0)
}
