//! The 404 page. It is served at any depth, so it holds its own styles and has only whole addresses.

use super::document;
use crate::paths::{HOME, NOT_FOUND};
use crate::read::Language;
use crate::render::layout::{Chrome, Frame, Scene};
use crate::render::markdown::{self, Rendered, Use};
use crate::site::Built;
use maud::{Markup, html};

/// A host has one such page for the whole site, so the one at the top speaks every language. An owner's
/// `404.md` takes the place of its language's words, and is also published in that language's folder.
pub fn page(scene: &Scene) -> Built {
    let content = scene.content;
    let is_shown = |language: &&Language| {
        scene.language.prefix.is_empty() || language.code == scene.language.code
    };
    let mut parts = Vec::new();
    for language in content.languages.iter().filter(is_shown) {
        let own = content.published.pages.get(&[&language.prefix, NOT_FOUND].concat());
        parts.push((
            language,
            own.map(|page| markdown::render(content, page, Use::NotFound)).transpose()?,
        ));
    }
    let main = html! { @for (place, (language, own)) in parts.iter().enumerate() { (part(scene, language, own.as_ref(), place == 0)) } };
    let (title, description) =
        (scene.word("site", "not-found"), scene.word("site", "not-found-note"));
    let frame = Frame { title, description, chrome: Chrome::Alone, ..Frame::default() };
    match parts.swap_remove(0).1 {
        Some(Rendered { title, description, origin, .. }) => {
            scene.page(Frame { title: &title, description: &description, origin, ..frame }, &main)
        }
        None => scene.page(frame, &main),
    }
}

fn part(scene: &Scene, language: &Language, own: Option<&Rendered>, is_first: bool) -> Markup {
    let Language { code, prefix, strings } = language;
    let title = own.map_or(strings.get("site", "not-found"), |own| &own.title);
    let home = if prefix.is_empty() { String::new() } else { [prefix, HOME].concat() };
    html! {
        div.refusal.lost lang=(code) dir=(language.direction().unwrap_or("ltr")) {
            @if is_first { h1 { (title) } } @else { h2 { (title) } }
            @match own {
                Some(own) => div.prose { (document::body(own)) },
                None => p { (strings.get("site", "not-found-note")) },
            }
            a.button.primary[is_first] href=(scene.content.settings.address(&home)) { (strings.get("menu", "home")) }
        }
    }
}
