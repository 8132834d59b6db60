//! The page that lists the player's games and studies.

use crate::render::layout::{Frame, RelayUse, Scene};
use crate::site::Built;
use kit::island::render;
use maud::html;

/// The beginnings of the keys that it needs of each game's strings.
const OF_GAME: [&str; 8] =
    ["title", "side-", "stone-", "terms-", "result-0", "result-1", "result-2", "rules-"];

pub fn page(scene: &Scene) -> Built {
    let listed = scene.content.games().map(|game| (game.slug.to_owned(), game.colour.to_owned()));
    let mut props = scene.props(&["board", "games", "paste"], listed.collect());
    for game in scene.content.games() {
        let words =
            scene.language.strings.words(&[game.slug, &format!("{}-about", game.slug)]).into_iter();
        let words = words.filter(|word| {
            OF_GAME.iter().any(|start| word.0.starts_with(start)) && word.0 != "rules-note"
        });
        props.words.extend(words.map(|(key, text)| (format!("{}/{key}", game.slug), text)));
    }
    let (title, description) = (scene.word("menu", "games"), scene.word("games", "description"));
    let main = html! {
        div.intro { h1 { (title) } p { (description) } }
        (scene.island(render(props, records::your_games::view), None))
    };
    scene.page(
        Frame {
            title,
            description,
            island: Some("games"),
            relay: RelayUse::Calls,
            ..Frame::default()
        },
        &main,
    )
}
