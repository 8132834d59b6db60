//! A game's further pages, such as its analysis board. One with an island has the window to itself, as the
//! table has.

use crate::render::layout::{Chrome, Frame, Scene, sprite};
use crate::site::Built;
use kit::listing::{GamePage, Listing, PlainPage};
use maud::{Markup, PreEscaped, html};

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
        has_dailies: game.has_daily_on(&page.file()),
        style: Some(&scene.assets.game_pages[page.name]),
        ..Frame::default()
    };
    let island = scene.island((page.render)(props), Some(game));
    scene.page(frame, &html! { (island) (sprite(&game.sprite)) })
}

pub fn plain_page(scene: &Scene, game: &Listing, page: &PlainPage) -> Built {
    let (about, language) = (format!("{}-about", page.name), scene.language);
    let word = |key| scene.word(&about, key);
    let sections = [page.sections, &diagrams::SECTIONS, &["site", game.slug, page.name]].concat();
    kit::words::speak(language.code.clone(), language.strings.words(&sections));
    let title = kit::words::fill(word("title"), &[("game", scene.word(game.slug, "title"))]);
    let frame = Frame {
        title: &title,
        description: word("description"),
        game: Some(game),
        style: Some(&scene.assets.game_pages[page.name]),
        inline_script: Some(page.script),
        class: page.name,
        ..Frame::default()
    };
    let markup = PreEscaped((page.render)(game.slug));
    scene.page(frame, &html! { h1 { (title) } (markup) script { (PreEscaped(page.script)) } })
}

/// Quiet links to them all, for the game's form.
pub fn links(scene: &Scene, game: &Listing) -> Markup {
    html! { @for (name, _) in game.further() { (link(scene, game, name)) } }
}

pub fn link(scene: &Scene, game: &Listing, name: &str) -> Markup {
    html! {
        a.further href=(scene.to(&format!("{}/{name}.html", game.slug))) {
            (scene.word(&format!("{name}-about"), "link")) span.spoken { ": " (scene.word(game.slug, "title")) }
        }
        " "
    }
}
