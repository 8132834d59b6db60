//! Rendering: content in, every file of the site out.
//!
//! The Markdown comes first, as that gives each page's title and anchors, so that lists and menus can name any
//! page. Then `pages` puts everything in its `layout`, and `files` adds what serves the pages.

mod addresses;
mod assets;
mod files;
mod layout;
mod markdown;
mod marks;
mod pages;

pub use files::finish;

use crate::origin::Origin;
use crate::paths::HOME;
use crate::problem::{Problem, Problems};
use crate::read::{Content, Page, Role, SETTINGS};
use crate::site::{Built, PREVIEW_RELAY, Site, WORKER, ZIP};
use assets::Assets;
use files::{copies, feed, hosts, redirects};
use layout::{Catalogue, Scene};
use markdown::{Rendered, Use};
use pages::{document, home, lists, not_stored, search};
use rayon::prelude::*;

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
    if content.settings.relay.is_none() {
        site.preview_head =
            layout::relay_tag(PREVIEW_RELAY, &assets, |path| ["/", path].concat()).0;
    }
    let catalogue = Catalogue::new(content, &texts, &mut site.settings);
    let scene =
        |language: usize, path: &str| Scene::new(content, &assets, &catalogue, language, path);
    let not_stored = |language| not_stored::page(&scene(language, HOME));
    site.not_stored = (0..content.languages.len()).map(not_stored).collect();
    let languages = (0..content.languages.len()).into_par_iter();
    let indexes: Vec<_> =
        languages.map(|language| search::index(content, language, &texts)).collect();
    let generated = indexes.into_par_iter().enumerate().flat_map_iter(|(language, index)| {
        let manifest = hosts::manifest(&scene(language, addresses::APP_MANIFEST));
        pages::generated(|path| scene(language, path), index).into_iter().chain([Ok(manifest)])
    });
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
    let written = texts.par_iter_mut().flat_map_iter(|(_, page, rendered)| {
        let scene = scene(page.language, &page.path);
        let games = document::games(&scene, rendered);
        games.into_iter().chain([match page.role {
            Role::Home => home::home(&scene, Some(std::mem::take(rendered))),
            _ => document::page(&scene, page, rendered),
        }])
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
    let unmade = redirects::add(content, &mut site);
    site.remarks.problems.extend(unmade);
    for (path, file) in &mut site.files {
        file.audience = content.audience(path);
    }
    for (path, file) in hosts::host_files(content, &site) {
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
