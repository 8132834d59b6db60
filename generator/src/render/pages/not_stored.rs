//! What the service worker shows for a page that it cannot get.

use crate::paths::{self, HOME};
use crate::render::layout::{POLICY, Scene};
use crate::site::NotStored;
use maud::{DOCTYPE, html};

/// The worker gives its addresses their base.
pub fn page(scene: &Scene) -> NotStored {
    let (title, assets, language) =
        (scene.word("site", "not-stored"), scene.assets, scene.language);
    let page = html! {
        (DOCTYPE)
        html lang=(language.code) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width,initial-scale=1";
                title { (title) }
                @for style in [&assets.style].into_iter().chain(&assets.custom) { link rel="stylesheet" href=(style); }
                script src=(assets.script) {}
                link rel="icon" href=(assets.icons.svg);
            }
            body { main { div #not-stored.refusal.lost {
                h1 { (title) }
                p { (scene.word("site", "not-stored-note")) }
                a.button.primary href={ (paths::encode(&language.prefix)) (HOME) } { (scene.word("menu", "home")) }
            } } }
        }
    };
    NotStored { language: language.code.clone(), folder: language.prefix.clone(), page: page.0 }
}
