//! A game's further pages, such as its analysis board. Each has the window to itself, as the table has.

use super::Built;
use super::layout::{Chrome, Frame, Scene};
use kit::listing::{GamePage, Listing};
use maud::{Markup, html};

pub fn page(scene: &Scene, game: &Listing, page: &GamePage) -> Built {
    let about = format!("{}-about", page.name);
    let word = |key| scene.word(&about, key);
    let own = [&format!("{}-about", game.slug), game.slug, page.name];
    let props = scene.props(&[page.sections, &own].concat(), game.slug.into());
    let frame = Frame {
        title: &kit::words::fill(word("title"), &[("game", scene.word(game.slug, "title"))]),
        description: word("description"),
        chrome: Chrome::Table,
        game: Some(game),
        island: Some(page.name),
        style: Some(&scene.assets.game_pages[page.name]),
        ..Frame::default()
    };
    scene.page(frame, &scene.island((page.render)(props), Some(game)))
}

/// Quiet links to them, for the game's card and its form.
pub fn links(scene: &Scene, game: &Listing) -> Markup {
    html! {
        @for page in &game.pages {
            a.further href=(scene.to(&[game.slug, &page.file()].join("/"))) {
                (scene.word(&format!("{}-about", page.name), "link")) span.spoken { ": " (scene.word(game.slug, "title")) }
            }
            " "
        }
    }
}
