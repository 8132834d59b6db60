//! The search page, and the index of an owner's pages that only it loads.

use crate::digest::digest;
use crate::paths;
use crate::read::{Content, Page, Role};
use crate::render::layout::{Frame, Scene};
use crate::render::markdown::{Rendered, Section};
use crate::site::Built;
use crate::site::{File, Offline};
use maud::html;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::HashSet;

/// The newest pages are indexed whole, section by section, up to this many bytes of text. Any further page
/// is indexed by its description and the words that it has.
const WHOLE_TEXT: usize = 300_000;
/// The bytes in one file of the index, beyond its last page's.
const PART: usize = 500_000;

/// What a language's search covers.
pub struct Index {
    /// The rules' sections, which stand in the page itself. Without script it is a table of contents.
    rules: Vec<Entry>,
    /// The files that hold the rest, each with its path.
    pub parts: Vec<(String, File)>,
}

/// Its address from the top of the language, its title, its text, and any further words that it has.
type Entry = (String, String, String, String);

pub fn index(content: &Content, language: usize, pages: &[(&String, &Page, Rendered)]) -> Index {
    let of_role = |role| {
        // The index stands among the assets, and so outside any guard.
        let open = pages.iter().filter(|(path, ..)| content.may_show("", path));
        open.filter(move |(_, page, _)| page.language == language && page.role == role)
    };
    let rules = content.games().filter_map(|game| {
        of_role(Role::Rules).find(|rules| rules.1.path.split('/').next() == Some(game.slug))
    });
    let mut own: Vec<_> = of_role(Role::Own).collect();
    own.sort_by_key(|(_, page, _)| {
        (page.path.matches('/').count(), Reverse(page.text.matter.date))
    });
    let mut room = Some(WHOLE_TEXT);
    let is_whole = own.iter().map(|(_, _, rendered)| {
        room = room.and_then(|room| {
            room.checked_sub(rendered.sections.iter().map(|section| section.text.len()).sum())
        });
        room.is_some()
    });
    let own: Vec<_> = own.iter().zip(is_whole).collect();
    let lines: Vec<String> = own
        .into_par_iter()
        .map(|((_, page, rendered), is_whole)| {
            let entries =
                if is_whole { sections(page, rendered) } else { vec![words(page, rendered)] };
            entries.iter().map(|entry| serde_json::json!(entry).to_string() + ",\n").collect()
        })
        .collect();
    let mut parts: Vec<String> = Vec::new();
    for line in lines {
        match parts.last_mut().filter(|part| part.len() < PART) {
            Some(part) => *part += &line,
            None => parts.push(line),
        }
    }
    let file = |entries: String| {
        // A script can be loaded from a disk, and data cannot.
        let script = format!("document.currentScript.entries=[\n{entries}]");
        let path = format!(
            "assets/search-{}.{}.js",
            content.languages[language].code,
            digest(script.as_bytes())
        );
        (path, File::new(script, Offline::AsRead))
    };
    Index {
        rules: rules.flat_map(|(_, page, rendered)| sections(page, rendered)).collect(),
        parts: parts.into_par_iter().map(file).collect(),
    }
}

fn sections(page: &Page, rendered: &Rendered) -> Vec<Entry> {
    let entry = |Section { id, level, heading, text, more }: &Section| {
        let anchor = if id.is_empty() { String::new() } else { format!("#{id}") };
        let title = if *level == 0 || *heading == rendered.title {
            rendered.title.clone()
        } else {
            format!("{}: {heading}", rendered.title)
        };
        (paths::encode(&page.path) + &anchor, title, text.trim().to_owned(), more.clone())
    };
    // An owner's heading is worth finding even with nothing under it.
    let is_kept = |section: &&Section| {
        !section.text.trim().is_empty() || page.role == Role::Own && section.level > 0
    };
    let mut entries: Vec<Entry> = rendered.sections.iter().filter(is_kept).map(entry).collect();
    match (entries.first_mut(), &page.text.matter.description) {
        (None, _) => entries.push(words(page, rendered)),
        (Some(first), Some(description)) if page.role == Role::Own => first.3 += description,
        _ => {}
    }
    entries
}

fn words(page: &Page, rendered: &Rendered) -> Entry {
    let texts = rendered
        .sections
        .iter()
        .flat_map(|section| [&section.heading, &section.text, &section.more]);
    let (mut seen, mut words) =
        (HashSet::with_hasher(foldhash::fast::FixedState::default()), String::new());
    for word in texts.flat_map(|text| text.split_ascii_whitespace()) {
        if seen.insert(word) {
            words.extend([word, " "]);
        }
    }
    (paths::encode(&page.path), rendered.title.clone(), rendered.description.clone(), words)
}

pub fn page(scene: &Scene, index: &Index) -> Built {
    let has_more = !index.parts.is_empty();
    let word = |key| scene.word(if has_more { "reading" } else { "site" }, key);
    let parts: Vec<String> = index.parts.iter().map(|part| scene.to_file(&part.0)).collect();
    let title = scene.word("site", "search");
    let main = html! {
        h1 { (title) }
        div.field role="search" {
            label for="query" { (word("search-label")) }
            input #query autocomplete="off" enterkeyhint="search";
        }
        p #found.aside role="status" data-some=(scene.word("site", "search-found")) data-none=(word("search-none"))
            data-best=(scene.word("reading", "search-best")) data-loading=[has_more.then(|| word("search-loading"))]
            data-failed=[has_more.then(|| word("search-failed"))] {}
        ul #results data-parts=[has_more.then(|| parts.join(" "))] {
            @for (address, title, text, more) in &index.rules { li data-text=(text) data-more=[Some(more).filter(|more| !more.is_empty())] { a href=(address) { (title) } } }
        }
    };
    let (description, script) = (word("search-description"), Some(&*scene.assets.search));
    scene.page(Frame { title, description, script, class: "narrow", ..Frame::default() }, &main)
}
