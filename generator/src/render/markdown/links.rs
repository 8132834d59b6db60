//! Turns an address as a Markdown page writes it into one in the built site.

use crate::paths::{self, Address};
use crate::problem::did_you_mean;
use crate::read::{Page, Place};
use crate::render::layout::Scene;

pub enum Target<'a> {
    External,
    /// A file of the site, and the query and fragment that were written after it.
    File(String, Address<'a>),
    /// A page that exists but is not published. The link becomes plain text.
    Withheld,
}

/// A path is first sought beside the page's source, as an editor would follow it. Failing that it
/// is taken as a path in the site: from the top of the page's language if it starts with `/`, else
/// from the built page. The link checker judges those.
pub fn resolve<'a>(scene: &Scene, page: &Page, written: &'a str) -> Result<Target<'a>, String> {
    let Some(address) = Address::internal(written) else {
        return Ok(Target::External);
    };
    let (content, prefix) = (scene.content, &scene.language.prefix);
    let (built, path) = ([prefix, &*page.path].concat(), paths::decode(address.path));
    if path.is_empty() {
        return Ok(Target::File(built, address));
    }
    let sources = match path.strip_prefix('/') {
        Some(path) => vec![format!("{}/{path}", scene.language.code), path.to_owned()],
        // A page at the top of the content is published among the first language's.
        None => [page.source.clone(), format!("{}/{}", scene.language.code, page.source)]
            .map(|source| paths::join(&source, &path))
            .into(),
    };
    match sources.iter().find_map(|source| content.places.get(source)) {
        Some(Place::Published { path, .. }) => return Ok(Target::File(path.clone(), address)),
        Some(Place::Withheld) => return Ok(Target::Withheld),
        None => {}
    }
    if paths::markdown_stem(&path).is_some() {
        let folder = sources[0].rsplit_once('/').map_or("", |parts| parts.0);
        let beside = content
            .places
            .keys()
            .filter(|other| other.starts_with(folder))
            .take(1000)
            .map(String::as_str);
        return Err(format!(
            "there is no `{}`{}",
            content.folder.name(&sources[0]),
            did_you_mean(&sources[0], beside)
        ));
    }
    // The dice stand beside the content, and at the top of the site.
    let die = path.trim_start_matches(['.', '/']).strip_prefix("dice/");
    let mut file = match (die, path.strip_prefix('/')) {
        (Some(die), _) => format!("dice/{die}"),
        (_, Some(path)) if path == crate::site::ZIP => path.to_owned(),
        (_, Some(path)) => paths::join(prefix, path),
        _ => paths::join(&built, &path),
    };
    if path.ends_with('/') || path.ends_with('.') {
        file = paths::join(&(file + "/"), "index.html");
    }
    let game =
        file.strip_prefix(prefix).and_then(|local| local.split_once('/')).map(|parts| parts.0);
    let is_game = |slug: &str| content.listings.iter().any(|game| game.slug == slug);
    match game.filter(|&slug| is_game(slug) && content.games().all(|game| game.slug != slug)) {
        Some(_) => Ok(Target::Withheld),
        None => Ok(Target::File(file, address)),
    }
}
