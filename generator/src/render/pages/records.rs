//! The page of the player's records.

use crate::render::layout::{Frame, Scene};
use crate::site::Built;
use kit::island::render;
use kit::listing::Listing;
use maud::html;

pub fn page(scene: &Scene) -> Built {
    let game = |game: &Listing| records::overview::Game {
        slug: game.slug.to_owned(),
        colour: game.colour.to_owned(),
        faces: game.faces.iter().map(|&face| face.to_owned()).collect(),
        has_daily: game.daily.is_some(),
    };
    let mut props = scene.props(&["levels", "records"], scene.content.games().map(game).collect());
    for Listing { slug, .. } in scene.content.games() {
        let title = ("title".to_owned(), scene.word(slug, "title").to_owned());
        let words =
            scene.language.strings.words(&[&format!("{slug}-about")]).into_iter().chain([title]);
        props.words.extend(words.map(|(key, text)| (format!("{slug}/{key}"), text)));
    }
    for (name, _) in scene.content.games().flat_map(Listing::further) {
        let words = scene.language.strings.words(&[&format!("{name}-records")]).into_iter();
        props.words.extend(words.map(|(key, text)| (format!("{name}/{key}"), text)));
    }
    let (title, description) =
        (scene.word("menu", "records"), scene.word("site", "records-description"));
    let main = html! {
        div.intro { h1 { (title) } p { (description) } }
        (scene.island(render(props, records::overview::view), None))
    };
    let (island, has_dailies) = (Some("records"), super::today::is_shown(scene));
    scene.page(Frame { title, description, island, has_dailies, ..Frame::default() }, &main)
}
