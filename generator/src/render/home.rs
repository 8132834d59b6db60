//! The home page: what waits for the reader, and a card for each game.

use super::game::against_computer;
use super::layout::{Frame, Scene};
use super::markdown::{self, Use};
use super::{Built, book, plain, your_games};
use crate::read::{Language, Page};
use crate::site::ZIP;
use kit::listing::Listing;
use maud::{Markup, PreEscaped, html};
use rayon::prelude::*;

pub const PATH: &str = "index.html";

pub fn home(scene: &Scene) -> Built {
    let (content, site) = (scene.content, |key| scene.word("site", key));
    let intro = content
        .pages
        .get(&scene.path)
        .map(|page| markdown::render(scene, page, Use::OwnPage))
        .transpose()?;
    let pages = further_pages(scene);
    let main = html! {
        div.home-top {
            div.intro {
                @if let Some(intro) = &intro { (plain::heading(intro)) (plain::body(intro)) } @else { h1 { (content.settings.title) } }
            }
            (language_offers(scene))
            (today(scene))
        }
        (waiting(scene))
        div.game-cards { @for game in content.games() { (card(scene, game)) } }
        @if !pages.is_empty() {
            section.more {
                h2 { (site("pages")) }
                ul { @for (path, title) in &pages { li { a href=(scene.to(path)) { (title) } } } }
            }
        }
        section.more {
            h2 { (site("take-away")) }
            ul {
                li { a href=(scene.to(book::RULE_BOOK)) { (site("rule-book")) } p.aside { (site("rule-book-note")) } }
                li #download { a href=(scene.to_file(ZIP)) download { (site("download")) } p.aside { (site("download-note")) } }
            }
        }
    };
    let (description, origin) = intro.map_or_else(
        || (content.settings.title.clone(), Default::default()),
        |page| (page.description, page.origin),
    );
    scene.page(Frame { description: &description, origin, ..Frame::default() }, &main)
}

/// At the top of the site, a link to home in each other language. The site's script shows the reader's.
fn language_offers(scene: &Scene) -> Markup {
    let others = &scene.content.languages[1..];
    html! {
        @if scene.path == PATH && !others.is_empty() {
            p.language-offers {
                @for Language { code, prefix, strings } in others {
                    a href={ (prefix) (PATH) } lang=(code) hidden { (strings.get("site", "language-offer")) }
                }
            }
        }
    }
}

/// Each game's puzzle of the day.
fn today(scene: &Scene) -> Markup {
    let daily = |game: &&Listing| game.starts.iter().find(|start| start.0 == "daily");
    let puzzles: Vec<_> =
        scene.content.games().filter_map(|game| Some((game.slug, daily(&game)?))).collect();
    html! {
        @if !puzzles.is_empty() {
            p #today {
                @for (slug, (id, fragment)) in puzzles {
                    a data-game=(slug) href={ (scene.to(&format!("{slug}/play.html"))) "#" (fragment) } {
                        (scene.word(&format!("{slug}-about"), id)) ": " (scene.word(slug, "title"))
                    }
                }
            }
        }
    }
}

/// The games and scores that wait for the reader. The site's script fills this from its templates.
fn waiting(scene: &Scene) -> Markup {
    let site = |key| scene.word("site", key);
    html! {
        section #waiting hidden aria-labelledby="waiting-title" data-computer=(site("with-computer")) data-friend=(site("with-friend"))
            data-named=(site("with-named")) data-guest=(scene.word("menu", "guest")) {
            header { h2 #waiting-title { (site("waiting")) } a href=(scene.to(your_games::PATH)) { (scene.word("menu", "games")) } }
            ul {}
            @for game in scene.content.games() {
                @let (to, colour) = (|file| scene.to(&format!("{}/{file}", game.slug)), format!("--game:{}", game.colour));
                template data-of=(game.slug) { li { a href=(to("play.html")) style=(colour) { (scene.word(game.slug, "title")) " " small {} } } }
                @if !game.scoreboards.is_empty() {
                    p data-score=(game.slug) hidden { a href=(to("score.html")) style=(colour) { (scene.about("unnamed-score", game)) } }
                }
            }
        }
    }
}

/// The owner's pages at the top of the language's folder, and the index of each folder there.
fn further_pages<'a>(scene: &Scene<'a>) -> Vec<(&'a str, String)> {
    let (content, language) = (scene.content, &scene.language.code);
    let at_top = |page: &&Page| {
        page.path != PATH
            && !page.path.strip_suffix("/index.html").unwrap_or(&page.path).contains('/')
    };
    let pages: Vec<&Page> = content
        .pages
        .values()
        .filter(|page| content.languages[page.language].code == *language)
        .filter(at_top)
        .collect();
    // A page that cannot be rendered reports that itself.
    let title = |page: &Page| {
        page.text
            .title
            .clone()
            .or_else(|| Some(markdown::render(scene, page, Use::OwnPage).ok()?.title))
    };
    pages.into_par_iter().filter_map(|page| Some((page.path.as_str(), title(page)?))).collect()
}

fn card(scene: &Scene, game: &Listing) -> Markup {
    let (slug, title) = (game.slug, scene.word(game.slug, "title"));
    let (about, to) = (
        |key| scene.word(&format!("{slug}-about"), key),
        |file| scene.to(&format!("{slug}/{file}")),
    );
    let which = html! { span.spoken { ": " (title) } };
    html! {
        article.game-card data-game=(slug) style={ "--game:" (game.colour) } {
            a.art href=(to("index.html")) tabindex="-1" aria-hidden="true" { (PreEscaped(game.art)) }
            div {
                header { h2 { (title) } p.aside { (about("players")) " · " span { (about("minutes")) } } }
                p { (about("tagline")) " " (super::analysis::links(scene, game)) }
                div.choices {
                    (against_computer(scene, game, Some(format!("computer-{slug}"))))
                    a.button.primary data-continue=(slug) href=(to("play.html")) { (scene.word("site", "continue")) (which) }
                    a.button.primary href=(to("index.html")) { (scene.word("site", "play")) (which) }
                    a.button href=(to("rules.html")) { (scene.word("menu", "rules")) (which) }
                }
            }
        }
    }
}
