//! Reading: folders become checked, plain data. Nothing after this touches the disk until writing.

mod folder;
mod front_matter;
mod languages;
mod layers;
pub mod litter;
mod releases;
mod settings;
mod strings;
mod text;

pub use folder::Folder;
pub use languages::Language;
pub use settings::Settings;
pub use strings::Strings;

use crate::folders::Folders;
use crate::problem::{Problem, Problems, Remarks};
use crate::{embedded, games, paths};
use base64::prelude::*;
use kit::listing::Listing;
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The site's own stylesheets in the content.
pub const STYLES: [&str; 3] = ["style/base.css", "style/pages.css", "style/prose.css"];

/// Where a file of the content goes.
pub enum Place {
    Published {
        path: String,
        language: Option<usize>,
    },
    /// It belongs to a game or a language that is not published, or is a draft.
    Withheld,
}

pub struct Page {
    /// Its path in the content.
    pub source: String,
    pub language: usize,
    /// Its path within its language's folder of the site.
    pub path: String,
    pub text: front_matter::Text,
}

pub struct Content {
    pub folder: Folder,
    pub dice: Folder,
    pub settings: Settings,
    /// Every game, published or not: any page may have any game's diagrams.
    pub listings: Vec<Listing>,
    pub languages: Vec<Language>,
    /// By their paths in the site.
    pub pages: BTreeMap<String, Page>,
    /// By path in the content, for all but the files that the generator itself reads.
    pub places: BTreeMap<String, Place>,
    pub remarks: Remarks,
}

pub fn read(folders: &Folders) -> Result<Content, Problems> {
    let mut problems = Problems::default();
    let folder = problems.keep(Folder::read(folders.content(), folders.content.is_some()));
    let dice = problems.keep(Folder::read(folders.dice(), folders.dice.is_some()));
    let Some((mut folder, mut dice)) = folder.zip(dice) else {
        return Err(problems);
    };
    let listings = games::all();
    let slugs: Vec<&str> = listings.iter().map(|game| game.slug).collect();
    let found = languages::find(&folder, &slugs)?;
    let written = folder.text("site.toml")?.unwrap_or_default();
    let settings = settings::parse(&written, &folder.name("site.toml"), &slugs, &found)?;
    let codes = [found.usual, settings.languages.clone()].concat();
    let mut remarks = Remarks::default();
    layers::underlay(&mut folder, &settings, &mut remarks);
    for &(path, picture) in embedded::DICE {
        if !dice.files.contains_key(path) {
            dice.borrow(path, picture);
        }
    }
    let languages =
        problems.keep(languages::read(&folder, &settings, &mut remarks)).unwrap_or_default();
    let mut content = Content {
        folder,
        dice,
        settings,
        listings,
        languages,
        pages: BTreeMap::new(),
        places: BTreeMap::new(),
        remarks,
    };
    content.place_files(&codes, &mut problems);
    problems.extend(content.empty_pictures());
    problems.or(content)
}

impl Content {
    /// The published games, in order.
    pub fn games(&self) -> impl Iterator<Item = &Listing> {
        self.settings
            .games
            .iter()
            .filter_map(|slug| self.listings.iter().find(|game| game.slug == slug))
    }

    /// A published picture or other asset, as a `data:` address.
    pub fn data_address(&self, file: &str) -> Option<String> {
        let own = || {
            self.places
                .iter()
                .find(|(_, place)| matches!(place, Place::Published { path, .. } if path == file))
        };
        let bytes = file
            .strip_prefix("dice/")
            .and_then(|die| self.dice.files.get(die))
            .or_else(|| self.folder.files.get(own()?.0))?;
        Some(format!(
            "data:{};base64,{}",
            mime_guess::from_path(file).first_or_octet_stream(),
            BASE64_STANDARD.encode(bytes)
        ))
    }

    fn prefix(&self, language: usize) -> String {
        if language == 0 {
            String::new()
        } else {
            format!("{}/", self.settings.languages[language])
        }
    }

    fn place_files(&mut self, codes: &[String], problems: &mut Problems) {
        let own = |path: &&String| {
            !matches!(path.as_str(), "site.toml" | "custom.css") && !STYLES.contains(&path.as_str())
        };
        let files: Vec<&String> = self.folder.files.keys().filter(own).collect();
        let placed: Vec<_> = files
            .into_par_iter()
            .map(|source| Ok::<_, Problem>((source.clone(), self.place(source, codes)?)))
            .collect();
        let placed: Vec<_> =
            placed.into_iter().filter_map(|placed| problems.keep(placed)).collect();
        for (source, (place, page)) in placed {
            if let (Place::Published { path, .. }, Some(page)) = (&place, page)
                && let Some(other) = self.pages.insert(path.clone(), page)
            {
                let cause = format!(
                    "this would be published as `{path}`, and so would `{}`; rename it",
                    self.folder.name(&other.source)
                );
                problems.push(Problem::new(&self.folder.name(&source), cause));
            }
            self.places.insert(source, place);
        }
    }

    fn place(&self, source: &str, codes: &[String]) -> Result<(Place, Option<Page>), Problem> {
        let (language, within) =
            match source.split_once('/').filter(|parts| codes.iter().any(|code| code == parts.0)) {
                None => (None, source),
                Some((code, within)) => {
                    match self.settings.languages.iter().position(|published| published == code) {
                        Some(language) if within != languages::STRINGS => (Some(language), within),
                        _ => return Ok((Place::Withheld, None)),
                    }
                }
            };
        let prefix = self.prefix(language.unwrap_or(0));
        let Some(stem) = paths::markdown_stem(within) else {
            return Ok((Place::Published { path: prefix + within, language }, None));
        };
        let is_rules = self.listings.iter().any(|game| game.slug == stem);
        if is_rules && !self.settings.games.iter().any(|slug| slug == stem) {
            return Ok((Place::Withheld, None));
        }
        let text = front_matter::split(
            &self.folder.text(source)?.unwrap_or_default(),
            &self.folder.name(source),
        )?;
        if text.draft && is_rules {
            let cause = "a game's rules cannot be a draft; to leave the game out, take it from `games` in site.toml";
            return Err(Problem::new(&self.folder.name(source), cause));
        }
        if text.draft {
            return Ok((Place::Withheld, None));
        }
        let path = if is_rules { format!("{stem}/rules.html") } else { format!("{stem}.html") };
        let place = Place::Published { path: prefix + &path, language };
        Ok((
            place,
            Some(Page { source: source.to_owned(), language: language.unwrap_or(0), path, text }),
        ))
    }

    fn empty_pictures(&self) -> Vec<Problem> {
        let pictures = self.games().flat_map(|game| &game.pictures);
        let empty = pictures
            .filter(|picture| self.dice.files.get(*picture).is_none_or(|bytes| bytes.is_empty()));
        let cause = "this picture is empty; remove it to use the built-in one";
        empty.map(|picture| Problem::new(&self.dice.name(picture), cause)).collect()
    }
}
