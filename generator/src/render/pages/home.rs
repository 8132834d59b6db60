//! The home page: what waits for the reader, and a card for each game.

use super::play_computer::{Place, against_computer};
use super::{document, further, lists, today};
use crate::paths::HOME;
use crate::read::Language;
use crate::render::addresses::YOUR_GAMES;
use crate::render::layout::{Frame, Scene};
use crate::render::markdown::Rendered;
use crate::site::Built;
use kit::listing::Listing;
use kit::words::fill;
use maud::{Markup, PreEscaped, html};

/// `intro` is the language's `index.md`.
pub fn home(scene: &Scene, intro: Option<Rendered>) -> Built {
    let (content, site) = (scene.content, |key| scene.word("site", key));
    let (title, list) = (&scene.identity().title, content.list(scene.place, ""));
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
        (lists::latest(scene))
        @if let Some(list) = list { (lists::on_home(scene, list)) }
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
    let frame = Frame {
        description: &description,
        is_live,
        has_dailies: has_today,
        script,
        feed,
        origin,
        ..Frame::default()
    };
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
        section #waiting hidden aria-labelledby="waiting-title" data-computer=(site("with-computer")) data-fitting=(site("with-fitting")) data-friend=(site("with-friend"))
            data-named=(site("with-named")) data-guest=(scene.word("menu", "guest")) {
            header { h2 #waiting-title { (site("waiting")) } a href=(scene.to(YOUR_GAMES)) { (scene.word("menu", "games")) } }
            ul {}
            @for game in scene.content.games() {
                @let (to, colour) = (|file| scene.to(&format!("{}/{file}", game.slug)), format!("--game:{}", game.colour));
                template data-of=(game.slug) { li { a href=(to("play.html")) style=(colour) data-ahead=(scene.table_ahead(game)) { (scene.word(game.slug, "title")) " " small {} } } }
                @if let Some(daily) = game.daily.as_ref().filter(|_| game.two_seats) {
                    p data-mistakes=(game.slug) hidden { a href={ (to(daily.page)) "#mistake=due" } style=(colour) { (scene.about("mistakes-due", game)) } }
                }
                @if !game.scoreboards.is_empty() {
                    p data-score=(game.slug) hidden { a href=(to("score.html")) style=(colour) { (scene.about("unnamed-score", game)) } }
                }
            }
        }
    }
}

/// Continue, where there is a game to go on with, takes the place of the last button.
fn card(scene: &Scene, game: &Listing) -> Markup {
    let (slug, title) = (game.slug, scene.word(game.slug, "title"));
    let (about, to) = (
        |key| scene.word(&format!("{slug}-about"), key),
        |file| scene.to(&format!("{slug}/{file}")),
    );
    let site = |key| scene.word("site", key);
    let start = match game.starts_from_home {
        true => format!("{}#{}", to("play.html"), game.new_game()),
        false => to("index.html"),
    };
    let which = html! { span.spoken { ": " (title) } };
    html! {
        article.game-card data-game=(slug) style={ "--game:" (game.colour) } {
            a.art href=(to("index.html")) tabindex="-1" aria-hidden="true" { (PreEscaped(game.art)) }
            div {
                header { h2 { a href=(to("index.html")) { (title) } } p.aside { (about("players")) " · " span { (about("minutes")) } } }
                p { (about("tagline")) }
                p.quiet {
                    @if game.with_friends { a.further href={ (to("index.html")) "#against=friend" } { (site("distant-friend")) (which) } " " }
                    @if let Some((name, _)) = game.further().next() { (further::link(scene, game, name)) }
                    a.further href=(to("rules.html")) { (scene.word("menu", "rules")) (which) }
                }
                div.choices {
                    a.button.primary data-continue=(slug) href=(to("play.html")) { (site("continue")) (which) }
                    @if game.two_seats {
                        (against_computer(scene, game, Place::Home))
                    } @else {
                        a.button.primary data-start=(slug) href=(start) { (site(if game.with_friends { "play-computer" } else { "play" })) (which) }
                    }
                    @if game.with_friends {
                        a.button href={ (to("index.html")) "#against=person" } { (site("two-players")) (which) }
                    } @else if game.starts_from_home && !game.fields.is_empty() {
                        a.button href=(to("index.html")) { (site("set-up")) (which) }
                    } @else if let Some((id, fragment)) = game.starts.first() {
                        a.button data-way=(id) href={ (to("play.html")) "#" (fragment) } { (about(id)) (which) }
                    }
                }
            }
        }
    }
}
