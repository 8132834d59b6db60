//! Checks every internal link and anchor of a built site.

use crate::html::{self, Found};
use crate::paths::{self, Address};
use crate::problem::{Problem, Problems, did_you_mean};
use crate::site::{File, Site, ZIP};
use rayon::prelude::*;
use std::collections::HashMap;

#[derive(Default)]
struct Scanned<'a> {
    ids: Vec<&'a str>,
    addresses: Vec<&'a str>,
}

pub fn check(site: Site) -> Result<Site, Problems> {
    let pages: Vec<(&String, &File)> = site.pages().collect();
    let scanned: HashMap<&str, Scanned> =
        pages.par_iter().map(|(path, file)| (path.as_str(), scan(file))).collect();
    // The 404 page is served at any depth, so its one link is not relative.
    let relative = pages.par_iter().filter(|page| page.0 != "404.html");
    let broken = relative.flat_map_iter(|&(path, file)| {
        let causes = scanned[path.as_str()].addresses.iter().filter_map(|address| {
            let address = if address.contains('&') {
                html::unescape(address).into()
            } else {
                std::borrow::Cow::from(*address)
            };
            Some((fault(&site, &scanned, path, &address)?, address))
        });
        causes.flat_map(move |(cause, address)| trace(path, file, &address, &cause))
    });
    let mut problems = Problems::default();
    problems.extend(broken.collect::<Vec<Problem>>());
    problems.extend(pages.iter().flat_map(|page| page.1.origin.problems.clone()));
    problems.or(site)
}

fn scan(file: &File) -> Scanned<'_> {
    let mut scanned = Scanned::default();
    html::scan(str::from_utf8(&file.bytes).unwrap_or(""), |_, found| match found {
        Found::Id(id) => scanned.ids.push(id),
        Found::Address(address) | Found::Source(address) => scanned.addresses.push(address),
    });
    scanned.ids.sort_unstable();
    scanned
}

fn fault(
    site: &Site,
    scanned: &HashMap<&str, Scanned>,
    page: &str,
    address: &str,
) -> Option<String> {
    let Address { path, fragment, .. } = Address::internal(address)?;
    if path.starts_with('/') {
        return Some(
            "an address in HTML must be relative, or it breaks in a sub-folder".to_owned(),
        );
    }
    let target =
        if path.is_empty() { page.to_owned() } else { paths::join(page, &paths::decode(path)) };
    if !scanned.contains_key(target.as_str()) && !site.files.contains_key(&target) && target != ZIP
    {
        let cased = site.files.keys().find(|file| file.eq_ignore_ascii_case(&target));
        let hint = cased
            .map(|file| format!("; letter case matters: there is `{file}`"))
            .unwrap_or_default();
        return Some(format!("the site has no `{target}`{hint}"));
    }
    let anchor = paths::decode(fragment.get(1..)?);
    let ids = &scanned.get(target.as_str())?.ids;
    // A play page's fragment describes a game, not a place.
    let found = matches!(anchor.as_str(), "" | "top")
        || ["/play.html", "/analysis.html"].iter().any(|page| target.ends_with(page))
        || ids.binary_search(&&*anchor).is_ok();
    (!found).then(|| {
        format!("`{target}` has no anchor `{anchor}`{}", did_you_mean(&anchor, ids.iter().copied()))
    })
}

/// A problem for each place in the source where the address is written.
fn trace(path: &str, file: &File, address: &str, cause: &str) -> Vec<Problem> {
    let same = file
        .origin
        .links
        .iter()
        .filter(|link| paths::decode(&link.built) == paths::decode(address));
    let traced: Vec<Problem> = same
        .map(|link| {
            Problem::at(
                &file.origin.file,
                link.line,
                format!("broken link `{}`: {cause}", link.written),
            )
        })
        .collect();
    // Pages that quote a rules page have no origin: that page itself reports the link.
    match traced.is_empty() && file.origin.file != crate::render::QUOTED {
        true => vec![Problem::new(path, format!("broken link `{address}`: {cause}"))],
        false => traced,
    }
}
