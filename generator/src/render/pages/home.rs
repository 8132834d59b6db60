//! The home page: what waits for the reader, and a card for each game.

use super::play_computer::against_computer;
use super::{document, further, lists, today};
use crate::paths::HOME;
use crate::read::Language;
use crate::render::addresses::{RULE_BOOK, YOUR_GAMES};
use crate::render::layout::{Frame, Scene};
use crate::render::markdown::Rendered;
use crate::site::Built;
use crate::site::ZIP;
use kit::listing::Listing;
use kit::words::fill;
use maud::{Markup, PreEscaped, html};

/// `intro` is the language's `index.md`.
pub fn home(scene: &Scene, intro: Option<Rendered>) -> Built {
    let (content, site) = (scene.content, |key| scene.word("site", key));
    let (title, list) = (&scene.identity().title, content.list(scene.place, ""));
    let is_free = |id: &str| intro.as_ref().is_none_or(|intro| !intro.origin.has_anchor(id));
    let has_today = today::is_shown(scene);
    let main = html! {
        div.home-top {
            div.intro {
                @if let Some(intro) = &intro { (document::heading(intro)) (document::body(intro)) } @else { h1 { (title) } }
            }
            (language_offers(scene))
            @if has_today { (today::section(scene)) }
        }
        (waiting(scene))
        div.game-cards { @for game in content.games() { (card(scene, game)) } }
        @if let Some(list) = list { (lists::on_home(scene, list)) }
        section.more {
            h2 { (site("take-away")) }
            ul {
                li { a href=(scene.to(RULE_BOOK)) { (site("rule-book")) } p.aside { (site("rule-book-note")) } }
                @if content.settings.zip {
                    li id=[is_free("download").then_some("download")] { a href=(scene.to_file(ZIP)) download { (site("download")) } p.aside { (site("download-note")) } }
                }
            }
        }
    };
    let is_live = intro.as_ref().is_some_and(|intro| intro.is_live);
    let (description, origin) =
        intro.map(|page| (page.description, page.origin)).unwrap_or_default();
    let games: Vec<&str> = content.games().map(|game| scene.word(game.slug, "title")).collect();
    let description = match description.is_empty() {
        true => fill(site("description"), &[("games", &games.join(", "))]),
        false => description,
    };
    let feed = list.and_then(|list| content.feed(list));
    let script = has_today.then_some(&*scene.assets.today);
    let frame =
        Frame { description: &description, is_live, script, feed, origin, ..Frame::default() };
    scene.page(frame, &main)
}

/// At the top of the site, a link to home in each other language. The site's script shows the reader's.
fn language_offers(scene: &Scene) -> Markup {
    let others = &scene.content.languages[1..];
    html! {
        @if scene.path == HOME && !others.is_empty() {
            p.language-offers {
                @for Language { code, prefix, strings } in others {
                    a href={ (prefix) (HOME) } lang=(code) hidden { (strings.get("site", "language-offer")) }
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
            header { h2 #waiting-title { (site("waiting")) } a href=(scene.to(YOUR_GAMES)) { (scene.word("menu", "games")) } }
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
                p { (about("tagline")) }
                @if !game.pages.is_empty() { p { (further::links(scene, game)) } }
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
