//! Pages whose front matter gives them another address, and the addresses that lead on to a page.

use super::candidate::Candidate;
use crate::paths::{self, Address, HOME};
use crate::problem::{Problem, Problems};
use crate::read::content::{Content, Redirect};
use crate::read::guards::Guards;
use crate::read::places::{Page, Role};
use std::collections::{BTreeMap, HashSet};

type Redirects = BTreeMap<String, Redirect>;

/// Moves the owner's pages, and returns the redirects by their paths in the site.
pub fn follow(
    content: &mut Content,
    all: &mut [Candidate],
    guards: &Guards,
    problems: &mut Problems,
) -> Redirects {
    let pages = all.iter().filter(|it| it.page.is_some() && it.left_out.is_none());
    let listing: HashSet<String> =
        pages.map(|it| [paths::parent(it.path.trim_end_matches(HOME)), HOME].concat()).collect();
    let mut redirects = Redirects::new();
    for Candidate { page, path, source, .. } in all.iter_mut().filter(|it| it.left_out.is_none()) {
        let Some(page) = page.as_mut().filter(|page| page.role == Role::Own) else { continue };
        let (prefix, filed, name) =
            (&content.languages[page.language].prefix, path.clone(), content.sources.name(source));
        let mut checked = |(written, line): &(String, usize), found: Result<String, &str>| {
            let is_as_guarded = |new: &String| guards.scope(new) == guards.scope(&filed);
            let found = found.and_then(|new| {
                Some(new)
                    .filter(is_as_guarded)
                    .ok_or("lies in another folder than its `.htaccess` guards")
            });
            let refuse =
                |cause| Problem::at(&name, *line, format!("the address `{written:.200}` {cause}"));
            problems.keep(found.map_err(refuse)).map(|file| (file, *line))
        };
        let matter = &page.text.matter;
        let moved = match (&matter.address, &matter.slug) {
            (Some(address), _) => {
                checked(address, in_language(prefix, &with_placeholders(&address.0, page)))
            }
            (None, Some(slug)) => {
                checked(slug, in_language(prefix, &renamed(&page.filed_as, &slug.0)))
            }
            (None, None) => None,
        };
        let mut aliases = Vec::new();
        match moved {
            // The index of a list stays with it, and its other address leads there.
            Some(moved) if listing.contains(&filed) => aliases.push(moved),
            Some((moved, _)) => *path = moved,
            None => {}
        }
        for alias in &matter.aliases {
            // Hugo takes one with no first slash to be beside the page.
            let beside = if alias.0.starts_with('/') { "" } else { paths::parent(&filed) };
            aliases.extend(checked(alias, file_for(&[beside, &alias.0].concat(), "/index.html")));
        }
        for (from, line) in aliases {
            let rival = redirects.insert(
                from,
                Redirect { to: path.clone(), asked_in: Some((source.clone(), line)) },
            );
            let rival = rival.filter(|it| it.asked_in.is_some() && it.to != *path);
            let warning = |it: Redirect| {
                Problem::at(&name, line, format!("`{}` has this alias too, and loses it", it.to))
                    .warning()
            };
            content.remarks.problems.extend(rival.map(warning));
        }
        let is_moved = *path != filed;
        let stem =
            path.strip_suffix(".html").filter(|_| paths::without_html(path) != paths::parent(path));
        let as_folder =
            stem.filter(|_| content.settings.redirect_folders || is_moved).map(paths::index_of);
        for from in as_folder.into_iter().chain(is_moved.then_some(filed)) {
            if guards.scope(&from) == guards.scope(path) {
                redirects.entry(from).or_insert(Redirect { to: path.clone(), asked_in: None });
            }
        }
        page.path = path[prefix.len()..].to_owned();
    }
    redirects
}

/// A slug names a page's file, or for an index its folder.
fn renamed(filed: &str, slug: &str) -> String {
    match filed.strip_suffix("/index.html") {
        Some(folder) => [paths::parent(folder), slug.trim_matches('/'), "/"].concat(),
        None => [paths::parent(filed), slug.trim_matches('/').trim_end_matches(".html"), ".html"]
            .concat(),
    }
}

/// Jekyll's, as far as a page's name and date give them.
fn with_placeholders(address: &str, page: &Page) -> String {
    let name = paths::date_and_name(&page.filed_as).1.trim_start_matches(['-', '_', ' ']);
    let name = page.text.matter.slug.as_ref().map_or(name, |slug| &slug.0);
    let dated = [(":year", "%Y"), (":month", "%m"), (":day", "%d")].into_iter();
    let dated = dated
        .filter_map(|(key, form)| Some((key, page.text.matter.date?.format(form).to_string())));
    let named = [":title", ":slug"].map(|key| (key, name.to_owned()));
    dated
        .chain(named)
        .fold(address.to_owned(), |address, (key, value)| address.replace(key, &value))
}

/// An address may name its language's folder or leave it out.
fn in_language(prefix: &str, address: &str) -> Result<String, &'static str> {
    let file = file_for(address, ".html")?;
    Ok(if file.starts_with(prefix) { file } else { [prefix, &file].concat() })
}

/// The file that a plain host answers an address with. A name with no ending gets this one.
fn file_for(address: &str, ending: &str) -> Result<String, &'static str> {
    let parts =
        Address::internal(address).filter(|it| it.query.is_empty() && it.fragment.is_empty());
    let file = paths::join(
        "",
        &paths::decode(parts.ok_or("must be a path in this site, with no `:`, `?` or `#`")?.path),
    );
    match () {
        () if file.contains(':') => Err(
            "has a colon; the placeholders are `:title` and, on a dated page, `:year`, `:month` and `:day`",
        ),
        () if file.split('/').any(|name| name.starts_with('.')) || file.contains(['\\', '\0']) => {
            Err("leads out of the site, or to a hidden file")
        }
        () if address.ends_with('/') || file.is_empty() => Ok(paths::index_of(&file)),
        () if paths::is_html(&file) => Ok(file),
        () => Ok(file + ending),
    }
}
