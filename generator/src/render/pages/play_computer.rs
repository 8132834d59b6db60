//! The button that starts a game against the computer, on home and above the rules.

use crate::render::layout::Scene;
use kit::listing::Listing;
use maud::{Markup, html};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Home,
    Rules,
}

/// A link that starts a game against the computer at once, if it can take a seat. The site's script puts
/// in the level last used.
pub fn against_computer(scene: &Scene, game: &Listing, place: Place) -> Markup {
    let id = (place == Place::Home).then(|| format!("computer-{}", game.slug));
    let play = scene.to(&format!("{}/play.html", game.slug));
    html! {
        @if game.two_seats {
            a.button.primary[place == Place::Home] id=[id] data-computer=(game.slug) href={ (play) "#" (game.against_computer()) } {
                (scene.word("site", "play-computer")) span.spoken { ": " (scene.word(game.slug, "title")) }
            }
        }
    }
}
