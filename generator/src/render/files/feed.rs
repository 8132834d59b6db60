//! The Atom feed of a list's dated pages.

use crate::paths::HOME;
use crate::read::List;
use crate::render::layout::{FEED_TYPE, Scene};
use crate::site::{File, Offline};
use atom_syndication::{Entry, Feed, Link, Person, Text};

const NEWEST: usize = 20;

pub fn feed(scene: &Scene, list: &List) -> Option<(String, File)> {
    let (path, settings, summaries) =
        (scene.content.feed(list)?, &scene.content.settings, &scene.catalogue.summaries);
    let link = |relation: &str, kind: &str, path: &str| Link {
        href: settings.address(path),
        rel: relation.to_owned(),
        mime_type: Some(kind.to_owned()),
        ..Link::default()
    };
    let entry = |path: &String| {
        let page = &summaries[path];
        Some(Entry {
            id: settings.file_address(path),
            title: plain(&page.title),
            updated: page.date?,
            published: page.date,
            summary: Some(plain(&page.description)).filter(|summary| !summary.is_empty()),
            links: vec![link("alternate", "text/html", path)],
            ..Entry::default()
        })
    };
    let entries: Vec<Entry> = list.leaves.iter().take(NEWEST).filter_map(entry).collect();
    let (site, index) =
        (&scene.identity().title, [&*scene.language.prefix, &list.folder, HOME].concat());
    let title = if list.folder.is_empty() {
        site.clone()
    } else {
        format!("{} · {site}", summaries[&index].title)
    };
    let feed = Feed {
        id: settings.file_address(&path),
        title: plain(&title),
        updated: entries.first()?.updated,
        authors: vec![Person { name: plain(site).value, ..Person::default() }],
        links: vec![link("self", FEED_TYPE, &path), link("alternate", "text/html", &index)],
        lang: Some(scene.language.code.clone()),
        entries,
        ..Feed::default()
    };
    Some((path, File::new(feed.to_string(), Offline::AsRead)))
}

/// XML cannot hold most control characters, even escaped.
fn plain(text: &str) -> Text {
    Text::plain(text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " "))
}
