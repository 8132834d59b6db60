//! The two pages made of all the rules: the rule book, and the search.

use super::game::rules;
use super::layout::{Chrome, Frame, Scene, sprite};
use super::markdown::{self, Rendered, Use, chapter_id};
use super::tighten::tighten_script;
use super::{Built, QUOTED, home};
use crate::problem::Problem;
use crate::site::Origin;
use kit::listing::Listing;
use maud::{PreEscaped, html};
use std::collections::BTreeSet;

pub const RULE_BOOK: &str = "rule-book.html";
pub const SEARCH: &str = "search.html";

fn chapters<'a>(scene: &Scene<'a>, used: Use) -> Result<Vec<(&'a Listing, Rendered)>, Problem> {
    scene
        .content
        .games()
        .map(|game| Ok((game, markdown::render(scene, rules(scene, game), used)?)))
        .collect()
}

pub fn rule_book(scene: &Scene) -> Built {
    let (title, description) =
        (scene.word("site", "rule-book"), scene.word("site", "rule-book-description"));
    let chapters = chapters(scene, Use::Chapter)?;
    let id = |game| chapter_id(&rules(scene, game).path, "");
    let sprites: BTreeSet<&str> =
        chapters.iter().flat_map(|chapter| &chapter.1.sprites).map(String::as_str).collect();
    let script = tighten_script(include_str!("../../scripts/book.js"));
    // Only a full address still leads home from a saved copy.
    let base = scene.content.settings.base_url.as_ref();
    let way_home = base.map(|base| [base, &scene.language.prefix, home::PATH].concat());
    let main = html! {
        article.prose {
            h1 { (title) }
            p.to-play {
                a #save.button href=(RULE_BOOK) download hidden { (scene.word("site", "save-page")) }
                button #print.button type="button" hidden { (scene.word("site", "print-page")) }
                a #home.button href=(way_home.as_deref().unwrap_or(home::PATH)) hidden[base.is_none()] { (scene.word("menu", "home")) }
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
            inline_script: Some(&script),
            origin: Origin::of(QUOTED.to_owned()),
            ..Frame::default()
        },
        &main,
    )
}

/// The page is its own index: it lists every section with its text, and the script hides what does not
/// match. So it needs no further request, and without script it is a table of contents.
pub fn search(scene: &Scene) -> Built {
    let site = |key| scene.word("site", key);
    let chapters = chapters(scene, Use::OwnPage)?;
    let main = html! {
        h1 { (site("search")) }
        div.field role="search" {
            label for="query" { (site("search-label")) }
            input #query autocomplete="off" enterkeyhint="search";
        }
        p #found.aside role="status" data-some=(site("search-found")) data-none=(site("search-none")) {}
        ul #results {
            @for (game, chapter) in &chapters {
                @for section in chapter.sections.iter().filter(|section| !section.text.trim().is_empty()) {
                    li data-text=(section.text.trim()) {
                        a href={ (scene.to(&rules(scene, game).path)) "#" (section.id) } {
                            (chapter.title) @if section.level > 1 { ": " (section.heading) }
                        }
                        p.aside {}
                    }
                }
            }
        }
    };
    let frame = Frame {
        title: site("search"),
        description: site("search-description"),
        script: Some(&scene.assets.search),
        class: "narrow",
        ..Frame::default()
    };
    scene.page(frame, &main)
}
