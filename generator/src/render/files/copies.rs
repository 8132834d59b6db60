//! The files that are copied: the dice, the icons and an owner's own.

use crate::origin::Origin;
use crate::read::{Content, DICE};
use crate::site::{File, Offline};

pub fn all(content: &Content) -> impl Iterator<Item = (String, File)> {
    content.published.files.iter().map(|(path, source)| {
        let mut rolled = content.games().flat_map(|game| &game.pictures);
        let is_rolled = source.strip_prefix(DICE).is_some_and(|die| rolled.any(|it| it == die));
        let offline = if is_rolled { Offline::Everyone } else { Offline::AsRead };
        let file = File::new(content.sources.files[source].clone(), offline);
        (path.clone(), File { origin: Origin::of(content.sources.name(source)), ..file })
    })
}
