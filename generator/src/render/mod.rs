//! Rendering: content in, every file of the site out.

mod analysis;
mod archive;
mod assets;
mod book;
mod custom;
mod game;
mod head;
mod home;
mod layout;
mod markdown;
mod offline;
mod plain;
mod published;
mod tighten;
mod your_games;

use crate::paths;
use crate::problem::{Problem, Problems};
use crate::read::{Content, Place};
use crate::site::{File, Offline, Origin, Site, WORKER, ZIP};
use assets::Assets;
use kit::listing::GamePage;
use layout::Scene;
use rayon::prelude::*;

/// The origin of a page that repeats a rules page, which itself answers for the links in it.
pub const QUOTED: &str = "a rules page";

const BLOCKED: &str =
    "would be blocked, as pages load only the site's own files; put it in the content";

/// A file and its path in the site.
type Built = Result<(String, File), Problems>;

pub fn render(content: &Content) -> Result<Site, Problems> {
    let folders = [("content", &content.folder), ("dice", &content.dice)];
    let mut site = Site {
        languages: content.settings.languages.clone(),
        built_in: folders
            .iter()
            .filter(|folder| folder.1.is_built_in)
            .map(|folder| folder.0)
            .collect(),
        remarks: content.remarks.clone(),
        ..Site::default()
    };
    let assets = Assets::build(content, &mut site)?;
    let scene = |language: usize, path: &str| Scene::new(content, &assets, language, path);
    let written =
        content.pages.par_iter().map(|page| page.1).filter(|page| page.path != home::PATH);
    let written = written.map(|page| plain::document(&scene(page.language, &page.path), page));
    let generated = (0..content.languages.len()).into_par_iter().flat_map_iter(|language| {
        let scene = |path: &str| scene(language, path);
        let mut pages = vec![
            home::home(&scene(home::PATH)),
            book::rule_book(&scene(book::RULE_BOOK)),
            book::search(&scene(book::SEARCH)),
            plain::records(&scene(plain::RECORDS)),
            your_games::page(&scene(your_games::PATH)),
            Ok(published::manifest(&scene(published::MANIFEST))),
        ];
        for game in content.games() {
            let scene = |file: &str| scene(&format!("{}/{file}", game.slug));
            pages.extend([
                game::form(&scene("index.html"), game),
                game::play(&scene("play.html"), game),
            ]);
            pages.extend(
                (!game.scoreboards.is_empty()).then(|| game::score(&scene("score.html"), game)),
            );
            let further = |page: &GamePage| analysis::page(&scene(&page.file()), game, page);
            pages.extend(game.pages.iter().map(further));
        }
        pages
    });
    let mut built: Vec<Built> = generated.chain(written).collect();
    built.push(plain::not_found(&scene(0, "404.html")));
    built.extend(copies(content).map(Ok));
    let mut problems = Problems::default();
    for file in built {
        if let Some((path, file)) = problems.keep(file) {
            problems.keep(site.add(path, file));
        }
    }
    for (path, file) in published::host_files(content, &site) {
        site.files.entry(path).or_insert(file);
    }
    let reserved = [WORKER, ZIP].into_iter().filter_map(|path| Some((path, site.files.get(path)?)));
    problems.extend(reserved.map(|(path, file)| {
        Problem::new(&file.origin.file, format!("the generator writes `{path}`; rename this"))
    }));
    problems.or(site)
}

/// Adds the two files that are made from all the others.
pub fn finish(site: &mut Site) -> Result<(), Problem> {
    let worker = offline::worker(site);
    site.add(WORKER.to_owned(), File::new(worker.into_bytes(), Offline::Nobody))?;
    let zip = archive::zip(site).map_err(|error| Problem::new(ZIP, error))?;
    site.add(ZIP.to_owned(), File::new(zip, Offline::Nobody))
}

/// The files that are published as they are: the dice, the icons and an owner's assets.
fn copies(content: &Content) -> impl Iterator<Item = (String, File)> {
    let copy = |path: String, bytes, source: String, language: Option<usize>| {
        let offline = match language {
            _ if !offline::is_worth_keeping(&path) => Offline::Nobody,
            Some(language) => Offline::Language(content.languages[language].code.clone()),
            None => Offline::Everyone,
        };
        (path, File { origin: Origin::of(source), ..File::new(bytes, offline) })
    };
    let dice = content.dice.files.iter().map(move |(name, bytes)| {
        copy(format!("dice/{name}"), bytes.clone(), content.dice.name(name), None)
    });
    let own = content.places.iter().filter_map(move |(source, place)| match place {
        Place::Published { path, language } if paths::markdown_stem(source).is_none() => {
            Some(copy(
                path.clone(),
                content.folder.files[source].clone(),
                content.folder.name(source),
                *language,
            ))
        }
        _ => None,
    });
    dice.chain(own)
}
