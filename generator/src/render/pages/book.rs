//! The rule book: every game's rules on one page that stands alone.

use super::game::rules;
use crate::paths::HOME;
use crate::problem::Problem;
use crate::render::addresses::RULE_BOOK;
use crate::render::layout::{Chrome, Frame, Scene, sprite};
use crate::render::markdown::{self, Rendered, Use, chapter_id};
use crate::site::Built;
use kit::listing::Listing;
use maud::{PreEscaped, html};
use std::collections::BTreeSet;

fn chapters<'a>(scene: &Scene<'a>) -> Result<Vec<(&'a Listing, Rendered)>, Problem> {
    let chapter =
        |game| Ok((game, markdown::render(scene.content, rules(scene, game), Use::Chapter)?));
    let is_open = |game: &&Listing| {
        scene
            .content
            .may_show(&scene.path, &[&*scene.language.prefix, &rules(scene, game).path].concat())
    };
    scene.content.games().filter(is_open).map(chapter).collect()
}

pub fn rule_book(scene: &Scene) -> Built {
    let (title, description) =
        (scene.word("site", "rule-book"), scene.word("site", "rule-book-description"));
    let chapters = chapters(scene)?;
    let id = |game| chapter_id(&rules(scene, game).path, "");
    let sprites: BTreeSet<&str> =
        chapters.iter().flat_map(|chapter| &chapter.1.sprites).map(String::as_str).collect();
    let script = include_str!("../../../scripts/book.js");
    // Only a full address still leads home from a saved copy.
    let base = scene.content.settings.base_url.as_ref();
    let way_home = base.map(|base| [base, &scene.language.prefix, HOME].concat());
    let main = html! {
        article.prose {
            h1 { (title) }
            p.to-play {
                a #save.button href=(RULE_BOOK) download=(RULE_BOOK) hidden data-served { (scene.word("site", "save-page")) }
                button #print.button type="button" hidden { (scene.word("site", "print-page")) }
                a #home.button href=(way_home.as_deref().unwrap_or(HOME)) hidden[base.is_none()] data-served[base.is_none()] { (scene.word("menu", "home")) }
            }
            script { (PreEscaped(&script)) }
            nav.contents aria-label=(scene.word("site", "on-this-page")) {
                @for (game, chapter) in &chapters { a href={ "#" (id(game)) } { (chapter.title) } }
            }
            @for (game, chapter) in &chapters {
                section.chapter style={ "--game:" (game.colour) } { h2 id=(id(game)) { (chapter.title) } (PreEscaped(&chapter.html)) }
            }
            (sprite(&sprites.into_iter().collect::<String>()))
        }
    };
    scene.page(
        Frame {
            title,
            description,
            chrome: Chrome::Alone,
            inline_script: Some(script),
            ..Frame::default()
        },
        &main,
    )
}
