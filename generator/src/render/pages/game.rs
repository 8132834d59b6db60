//! A game's form, play and score pages.

use super::{document, further};
use crate::read::Page;
use crate::render::layout::{Chrome, Frame, RelayUse, Scene, sprite};
use crate::render::markdown::{self, Use};
use crate::site::Built;
use kit::field::Control;
use kit::island::render;
use kit::listing::Listing;
use maud::{PreEscaped, html};

/// A published game's rules in the scene's language, which reading has found to exist.
pub fn rules<'a>(scene: &Scene<'a>, game: &Listing) -> &'a Page {
    &scene.content.published.pages[&format!("{}{}/rules.html", scene.language.prefix, game.slug)]
}

fn tagline<'a>(scene: &Scene<'a>, game: &Listing) -> &'a str {
    scene.word(&format!("{}-about", game.slug), "tagline")
}

pub fn form(scene: &Scene, game: &Listing) -> Built {
    let (slug, about, site) =
        (game.slug, format!("{}-about", game.slug), |key| scene.word("site", key));
    let (title, description) = (scene.word(slug, "title"), tagline(scene, game));
    let welcome = game
        .welcome
        .then(|| markdown::render(scene.content, rules(scene, game), Use::Welcome))
        .transpose()?;
    let has_island = !game.fields.is_empty();
    let has_miniature =
        game.fields.iter().any(|field| matches!(field.kind, Control::Slider { .. }));
    // A form with a box for moves says what is wrong with them as the analysis board does.
    let imports = if game.fields.iter().any(|field| field.id == "moves") { "import" } else { "" };
    let island = || {
        let props = scene.props(
            &["names", "form", if game.two_seats { "levels" } else { "" }, slug, &about, imports],
            (slug.to_owned(), game.fields.clone()),
        );
        render(props, game.form)
    };
    // Pig's pages may have no heading tags, so only a page that goes on to quote its rules has one.
    let main = html! {
        div.setup.panel {
            div.banner {
                @if game.welcome { h1 { (title) } } @else { div role="heading" aria-level="1" { (title) } }
                p { (description) }
                @if !has_miniature { div.art { (PreEscaped(game.art)) } }
            }
            div.body {
                div.resume data-continue=(slug) {
                    a #continue.button href="play.html" { (site("continue")) }
                    p.aside { (site("continue-note")) }
                }
                @if has_island {
                    (scene.island(island(), Some(game)))
                } @else {
                    a #start.button.primary.big href="play.html#new" { (scene.word("form", "start")) }
                }
                @for (id, fragment) in game.starts { a.button id=(id) href={ "play.html#" (fragment) } { (scene.word(&about, id)) } }
                a #continue-guest.button data-continue-guest=(slug) href="play.html#resume=guest" { (site("continue-guest")) }
                p.links {
                    a href="rules.html" { (if game.welcome { site("full-rules") } else { site("read-rules") }) }
                    (further::links(scene, game))
                    @if !game.scoreboards.is_empty() { a href="score.html" { (site("scoreboard")) } }
                }
            }
            @if let Some(welcome) = &welcome { div.welcome.prose { (document::body(welcome)) } }
        }
    };
    let name = format!("{slug}-form");
    let frame = Frame {
        title,
        description,
        game: Some(game),
        island: has_island.then_some(&name),
        ready: !has_island,
        leads_to_play: true,
        relay: if game.with_friends { RelayUse::Mentions } else { RelayUse::None },
        ..Frame::default()
    };
    scene.page(frame, &main)
}

pub fn play(scene: &Scene, game: &Listing) -> Built {
    let for_friends: &[&str] =
        if game.with_friends { &["board", "friends", "names", "paste"] } else { &[] };
    let has_dailies = game.has_daily_on("play.html");
    let day = if has_dailies { "day" } else { "" };
    let props = scene
        .props(&[game.table_sections, &["table", day], for_friends, &[game.slug]].concat(), ());
    let main =
        html! { (scene.island(render(props, game.table), Some(game))) (sprite(&game.sprite)) };
    let frame = Frame {
        title: &scene.about("play-title", game),
        description: tagline(scene, game),
        chrome: Chrome::Table,
        game: Some(game),
        island: Some(game.slug),
        has_dailies,
        relay: if game.with_friends { RelayUse::Calls } else { RelayUse::None },
        ..Frame::default()
    };
    scene.page(frame, &main)
}

pub fn score(scene: &Scene, game: &Listing) -> Built {
    let boards = game.scoreboards.iter().map(|&board| board.to_owned()).collect();
    let props = scene
        .props(&["names", "score"], (game.slug.to_owned(), game.scoreboard_key.to_owned(), boards));
    let main = html! { h1 { (scene.word(game.slug, "title")) } (scene.island(render(props, records::scoreboard::view), Some(game))) };
    let frame = Frame {
        title: &scene.about("score-title", game),
        description: tagline(scene, game),
        game: Some(game),
        island: Some("scoreboard"),
        class: "narrow",
        ..Frame::default()
    };
    scene.page(frame, &main)
}
