//! A rules diagram: a fenced block, drawn by its game.

use crate::render::layout::Scene;
use kit::diagram::{Block, DiagramError, Draw, Drawing};
use kit::listing::Listing;
use maud::html;

pub fn figure(
    scene: &Scene,
    game: &Listing,
    draw: Draw,
    text: &str,
) -> Result<String, DiagramError> {
    let words = scene.language.strings.words(&["common", "diagram", game.slug]);
    kit::words::speak(scene.language.code.clone(), words);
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
