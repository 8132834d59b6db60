//! A Markdown page, the records page and the 404 page.

use super::Built;
use super::game::against_computer;
use super::layout::{Chrome, Frame, Scene, sprite};
use super::markdown::{self, Rendered, Use};
use crate::read::{Language, Page};
use kit::island::render;
use kit::listing::Listing;
use maud::{Markup, PreEscaped, html};

pub const RECORDS: &str = "records.html";

pub fn heading(page: &Rendered) -> Markup {
    let later = page.sections.iter().any(|section| section.level == 1);
    page.heading.clone().map_or_else(|| html! { @if !later { h1 { (page.title) } } }, PreEscaped)
}

pub fn body(page: &Rendered) -> Markup {
    html! { (PreEscaped(&page.html)) (sprite(&page.sprites.iter().map(String::as_str).collect::<String>())) }
}

/// An owner's page, or a game's rules.
pub fn document(scene: &Scene, page: &Page) -> Built {
    let rendered = markdown::render(scene, page, Use::OwnPage)?;
    let game =
        scene.content.games().find(|game| page.path.strip_suffix("/rules.html") == Some(game.slug));
    let play = |game: &Listing| html! { p.to-play { a.button.primary href="index.html" { (scene.about("play-title", game)) } (against_computer(scene, game, None)) } };
    let main = html! {
        article.prose {
            (heading(&rendered))
            @if let Some(game) = game {
                (play(game))
                nav.contents aria-label=(scene.word("site", "on-this-page")) {
                    @for section in rendered.sections.iter().filter(|section| section.level == 2) {
                        a href={ "#" (section.id) } { (section.heading) }
                    }
                }
            }
            (body(&rendered))
            @if let Some(game) = game { (play(game)) }
        }
    };
    let titled =
        game.filter(|_| page.text.title.is_none()).map(|game| scene.about("rules-title", game));
    let title = titled.as_ref().unwrap_or(&rendered.title);
    scene.page(
        Frame {
            title,
            description: &rendered.description,
            game,
            origin: rendered.origin,
            ..Frame::default()
        },
        &main,
    )
}

pub fn records(scene: &Scene) -> Built {
    let game = |game: &Listing| records::Game {
        slug: game.slug.to_owned(),
        colour: game.colour.to_owned(),
        faces: game.faces.iter().map(|&face| face.to_owned()).collect(),
        analysed: game.pages.iter().any(|page| page.name == "analysis"),
    };
    let mut props = scene.props(&["levels", "records"], scene.content.games().map(game).collect());
    for Listing { slug, .. } in scene.content.games() {
        let title = ("title".to_owned(), scene.word(slug, "title").to_owned());
        let words =
            scene.language.strings.words(&[&format!("{slug}-about")]).into_iter().chain([title]);
        props.words.extend(words.map(|(key, text)| (format!("{slug}/{key}"), text)));
    }
    let (title, description) =
        (scene.word("menu", "records"), scene.word("site", "records-description"));
    let main = html! {
        div.intro { h1 { (title) } p { (description) } }
        (scene.island(render(props, records::view), None))
    };
    scene.page(Frame { title, description, module: Some("records"), ..Frame::default() }, &main)
}

/// A host has one such page for the whole site, so it speaks every language.
pub fn not_found(scene: &Scene) -> Built {
    let (title, description) =
        (scene.word("site", "not-found"), scene.word("site", "not-found-note"));
    let home = scene.content.settings.base_url.as_deref().unwrap_or("/");
    let main = html! {
        @for Language { code, prefix, strings } in &scene.content.languages {
            @let word = |key| strings.get("site", key);
            div.refusal.lost lang=(code) {
                @if prefix.is_empty() { h1 { (word("not-found")) } } @else { h2 { (word("not-found")) } }
                p { (word("not-found-note")) }
                a.button.primary[prefix.is_empty()] href={ (home) @if !prefix.is_empty() { (prefix) "index.html" } } { (strings.get("menu", "home")) }
            }
        }
    };
    scene.page(Frame { title, description, chrome: Chrome::Alone, ..Frame::default() }, &main)
}
