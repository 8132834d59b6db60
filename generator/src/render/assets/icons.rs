//! The icons, at the addresses that pages use. Stock Apache keeps `/icons/` for its own, so the copies
//! there are only for those who link to them.

use crate::digest::{digest_of, path_with};
use crate::problem::Problem;
use crate::read::Content;
use crate::site::{File, Offline, Site};
use rules::{Game, blackjack::Blackjack};

/// Paths in the site.
pub struct Icons {
    pub svg: String,
    /// For an iPhone's home screen.
    pub touch: String,
    /// For an installed app, at 192 and 512 pixels.
    pub small: String,
    pub large: String,
    /// For a link's preview.
    pub preview: String,
}

impl Icons {
    pub fn publish(content: &Content, site: &mut Site) -> Result<Self, Problem> {
        let mut add = |stem: &str, ending: &str, offline| {
            let source = format!("icons/{stem}.{ending}");
            // Reading has put the built-in icon in the place of any that is missing.
            let body = content.sources.files[&source].clone();
            let hash = body.open().and_then(digest_of);
            let hash = hash.map_err(|error| Problem::new(&content.sources.name(&source), error))?;
            let path = path_with(&format!("assets/{stem}"), &hash, ending);
            site.files.insert(path.clone(), File::new(body, offline));
            Ok::<_, Problem>(path)
        };
        // The built-in preview has cards and chips in it.
        let has_cards = content.games().any(|game| game.slug == Blackjack::SLUG);
        let is_fitting = has_cards || content.sources.is_owners("icons/preview.png");
        Ok(Self {
            svg: add("icon", "svg", Offline::Everyone)?,
            touch: add("icon-180", "png", Offline::AsRead)?,
            small: add("icon-192", "png", Offline::AsRead)?,
            large: add("icon-512", "png", Offline::AsRead)?,
            preview: add(if is_fitting { "preview" } else { "icon-512" }, "png", Offline::AsRead)?,
        })
    }
}
