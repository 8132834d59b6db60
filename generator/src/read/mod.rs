//! Reading: folders become checked, plain data. Pictures and other such files stay on the disk.
//!
//! `sources` lists the files, `layers` puts the built-in ones under them, and `publish` decides what of it all
//! goes into the site.

mod content;
mod filter;
mod front_matter;
mod guards;
mod languages;
mod layers;
mod lists;
pub mod litter;
mod photos;
mod places;
mod private;
mod prose;
mod publish;
mod reason;
mod releases;
pub mod resolve;
mod settings;
mod sources;
mod strings;
mod text;
mod toml_file;
mod translations;
mod walk;

pub use content::Content;
pub use front_matter::Date;
pub use languages::Language;
pub use layers::digests;
pub use lists::{List, ON_HOME, PER_PAGE};
pub use places::{CUSTOM_STYLES, Page, Role, STYLES};
pub use prose::MARKDOWN;
pub use publish::Occasion;
pub use settings::{Identity, MenuLink, SETTINGS};
pub use sources::DICE;
pub use text::source;

use crate::folders::Folders;
use crate::games;
use crate::problem::{Problem, Problems, Remarks};
use settings::SettingsFile;
use sources::Sources;
use std::path::PathBuf;
use translations::Translations;

pub fn read(folders: &Folders, occasion: Occasion) -> Result<Content, Problems> {
    let file = SettingsFile::read(folders)?;
    let mut sources = Sources::read(folders, &file.filter)?;
    let mut listings = games::all();
    let tags = languages::find(&sources, &listings)?;
    let (settings, filter) = file.check(&mut listings, &tags)?;
    let mut remarks = Remarks::default();
    layers::underlay(&mut sources, &settings, &mut remarks);
    let languages = languages::read(&sources, &settings, &listings, &mut remarks)?;
    let (places, published, lists, list_pages, translations) = Default::default();
    let mut content = Content {
        sources,
        settings,
        listings,
        languages,
        places,
        published,
        lists,
        list_pages,
        translations,
        remarks,
    };
    refuse_empty_dice(&content)?;
    publish::decide(&mut content, &filter, &tags, occasion)?;
    relate(&mut content);
    Ok(content)
}

/// The files that a build would read now, whether or not it could.
pub fn watched(folders: &Folders) -> Vec<PathBuf> {
    let filter = SettingsFile::read(folders).map(|file| file.filter).unwrap_or_default();
    let [content, dice] = folders.sources().map(|folder| folder.path);
    let found = [&content, &dice].into_iter().flat_map(|root| walk::walk(root, &filter));
    let paths = found.filter_map(|found| match found {
        Ok(found) => {
            (!matches!(found.left_out, Some(reason::Reason::Litter))).then_some(found.path)
        }
        Err(problem) => Some(problem.file().into()),
    });
    let mut paths: Vec<PathBuf> = paths.chain([content.join(SETTINGS)]).collect();
    paths.sort();
    paths
}

/// Finds the lists that the pages stand in, and their translations.
fn relate(content: &mut Content) {
    let Content { published, settings, .. } = content;
    let taken = published.pages.keys().chain(published.files.keys());
    let taken = taken.map(|path| path.to_lowercase()).collect();
    for language in 0..settings.languages.len() {
        let lists = lists::gather(&published.pages, &published.guards, settings, language, &taken);
        let pages = lists.iter().flat_map(|list| &list.pages);
        content.list_pages.extend(pages.map(|page| settings.prefix(language) + page));
        content.lists.extend(lists);
    }
    let (count, mut warnings) = (content.languages.len(), Vec::new());
    let name = |source: &str| content.sources.name(source);
    content.translations =
        Translations::gather(&content.published.pages, &content.places, count, name, &mut warnings);
    content.remarks.problems.extend(warnings);
}

fn refuse_empty_dice(content: &Content) -> Result<(), Problems> {
    let dice = content.games().flat_map(|game| &game.pictures).map(|die| [DICE, die].concat());
    let empty = dice.filter(|die| content.sources.files.get(die).is_none_or(|it| it.length() == 0));
    let cause = "this picture is empty; remove it to use the built-in one";
    let mut problems = Problems::default();
    problems.extend(empty.map(|die| Problem::new(&content.sources.name(&die), cause)));
    problems.or(())
}
