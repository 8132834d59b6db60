//! Rendering: content in, every file of the site out.

mod archive;
mod assets;
mod book;
mod chrome;
mod copies;
mod custom;
mod document;
mod feed;
mod further;
mod game;
mod head;
mod home;
mod icons;
mod layout;
mod library;
mod light;
mod lists;
mod markdown;
mod marks;
mod menus;
mod not_found;
mod offline;
mod packing;
mod published;
mod records;
mod search;
mod sitemap;
mod tighten;
mod today;
mod your_games;

use crate::origin::Origin;
use crate::paths::{HOME, NOT_FOUND};
use crate::problem::{Problem, Problems};
use crate::read::{Content, Page, Role, SETTINGS};
use crate::site::{File, Offline, Overflow, Site, WORKER, ZIP};
use assets::Assets;
use layout::Scene;
use library::Library;
use markdown::{Rendered, Use};
use rayon::prelude::*;

/// A file and its path in the site.
type Built = Result<(String, File), Problems>;

pub fn render(content: &Content) -> Result<Site, Problems> {
    let mut site = Site {
        languages: content.settings.languages.clone(),
        built_in: content.sources.built_in(),
        is_owners: content.has_own_work(),
        remarks: content.remarks.clone(),
        settings: Origin::of(content.sources.name(SETTINGS)),
        has_zip: content.settings.zip,
        ..Site::default()
    };
    let (assets, texts) = rayon::join(|| Assets::build(content, &mut site), || texts(content));
    let mut problems = Problems::default();
    let Some((assets, mut texts)) = problems.keep(assets).zip(problems.keep(texts)) else {
        return Err(problems);
    };
    if !texts.iter().any(|text| text.2.is_live) {
        assets.withdraw_live(&mut site);
    }
    let library = Library::new(content, &texts, &mut site.settings);
    let scene =
        |language: usize, path: &str| Scene::new(content, &assets, &library, language, path);
    let apology = |language| offline::apology(&scene(language, HOME));
    site.apologies = (0..content.languages.len()).map(apology).collect();
    let languages = (0..content.languages.len()).into_par_iter();
    let indexes: Vec<_> =
        languages.map(|language| search::index(content, language, &texts)).collect();
    let generated = indexes
        .into_par_iter()
        .enumerate()
        .flat_map_iter(|(language, index)| generated(|path| scene(language, path), index));
    let listed = content.lists.par_iter().flat_map(|list| {
        let scene = move |path: &str| scene(list.language, path);
        let pages =
            list.pages.par_iter().enumerate().map(move |(number, path)| (number, scene(path)));
        let unwritten =
            pages.filter(|(_, scene)| !content.published.pages.contains_key(&scene.path));
        let pages = unwritten.map(move |(number, scene)| lists::page(&scene, list, number));
        pages.chain(feed::feed(&scene(HOME), list).map(Ok))
    });
    // Freeing a text here, on another thread than made it, would have the threads wait on the allocator.
    let written = texts.par_iter_mut().map(|(_, page, rendered)| {
        let scene = scene(page.language, &page.path);
        match page.role {
            Role::Home => home::home(&scene, Some(std::mem::take(rendered))),
            _ => document::page(&scene, page, rendered),
        }
    });
    let (mut built, mut more): (Vec<Built>, Vec<Built>) =
        rayon::join(|| generated.chain(listed).collect(), || written.collect());
    built.append(&mut more);
    built.extend(copies::all(content).map(Ok));
    for file in built {
        if let Some((path, file)) = problems.keep(file) {
            problems.keep(site.add(path, file));
        }
    }
    for (path, file) in &mut site.files {
        file.audience = content.audience(path);
    }
    for (path, file) in published::host_files(content, &site) {
        site.files.entry(path).or_insert(file);
    }
    let reserved = [WORKER].into_iter().chain(site.has_zip.then_some(ZIP));
    let reserved = reserved.filter_map(|path| Some((path, site.files.get(path)?)));
    problems.extend(reserved.map(|(path, file)| {
        Problem::new(&file.origin.file, format!("the generator writes `{path}`; rename this"))
    }));
    problems.or(site)
}

/// Each Markdown page's own text, with its path in the site. The 404 page renders its own.
fn texts(content: &Content) -> Result<Vec<(&String, &Page, Rendered)>, Problems> {
    let pages: Vec<_> =
        content.published.pages.iter().filter(|page| page.1.role != Role::NotFound).collect();
    let text = |(path, page)| {
        Ok::<_, Problem>((path, page, markdown::render(content, page, Use::OwnPage)?))
    };
    let (texts, mut problems): (Vec<_>, _) =
        (pages.into_par_iter().map(text).collect(), Problems::default());
    let texts = texts.into_iter().filter_map(|text| problems.keep(text)).collect();
    problems.or(texts)
}

/// The pages of one language that no Markdown page stands for.
fn generated<'a>(scene: impl Fn(&str) -> Scene<'a>, index: search::Index) -> Vec<Built> {
    let (top, lost) = (scene(HOME), scene(NOT_FOUND));
    let is_written = |scene: &Scene| scene.content.published.pages.contains_key(&scene.path);
    let mut pages = vec![
        book::rule_book(&scene(book::RULE_BOOK)),
        search::page(&scene(search::PATH), &index),
        records::page(&scene(records::PATH)),
        your_games::page(&scene(your_games::PATH)),
        Ok(published::manifest(&scene(published::MANIFEST))),
    ];
    pages.extend(index.parts.into_iter().map(Ok));
    pages.extend((!is_written(&top)).then(|| home::home(&top, None)));
    pages.extend((lost.place == 0 || is_written(&lost)).then(|| not_found::page(&lost)));
    for game in top.content.games() {
        let scene = |file: &str| scene(&format!("{}/{file}", game.slug));
        pages.extend([game::form(&scene(HOME), game), game::play(&scene("play.html"), game)]);
        pages.extend(
            (!game.scoreboards.is_empty()).then(|| game::score(&scene("score.html"), game)),
        );
        pages.extend(game.pages.iter().map(|page| further::page(&scene(&page.file()), game, page)));
        pages.extend(
            game.plain_pages.iter().map(|page| {
                further::plain_page(&scene(&format!("{}.html", page.name)), game, page)
            }),
        );
    }
    pages
}

/// Adds the two files that are made from all the others.
pub fn finish(site: &mut Site) -> Result<(), Problem> {
    let mut parcels = packing::parcels(site)?;
    let not_ahead = offline::choose(site, &mut parcels);
    let worker = File::new(offline::worker(site, &parcels)?, Offline::Nobody);
    parcels.push(packing::Parcel::new(WORKER, &worker)?);
    let (zip, not_zipped) = site.has_zip.then(|| archive::zip(parcels)).transpose()?.unzip();
    site.overflows = vec![
        Overflow {
            of: "what is stored ahead for offline play",
            limit: offline::BUDGET,
            paths: not_ahead,
        },
        Overflow { of: "the zip", limit: archive::LARGEST, paths: not_zipped.unwrap_or_default() },
    ];
    site.add(WORKER.to_owned(), worker)?;
    zip.map_or(Ok(()), |zip| site.add(ZIP.to_owned(), File::new(zip, Offline::Nobody)))
}
