//! The pages that lead from a former address to a present one. They need nothing of the host.

use crate::paths;
use crate::problem::Problem;
use crate::read::Content;
use crate::site::{File, Offline, Site};
use maud::{DOCTYPE, html};
use std::collections::HashSet;

/// Adds them where the site has nothing else. Returns a warning for each alias that had to give way.
pub fn add(content: &Content, site: &mut Site) -> Vec<Problem> {
    let mut warnings = Vec::new();
    // Some disks tell no letter cases apart.
    let has_any = !content.published.redirects.is_empty();
    let mut taken: HashSet<String> =
        site.files.keys().filter(|_| has_any).map(|path| path.to_lowercase()).collect();
    for (from, redirect) in content.published.redirects.iter().filter(|(from, it)| **from != it.to)
    {
        // A file and a folder cannot have one name.
        let is_taken = from
            .match_indices('/')
            .map(|(slash, _)| &from[..slash])
            .chain([&**from])
            .any(|path| taken.contains(&path.to_lowercase()));
        if is_taken {
            warnings.extend(redirect.asked_in.as_ref().map(|(source, line)| {
                Problem::at(
                    &content.sources.name(source),
                    *line,
                    format!("this alias is not made, as the site has `{from}` already"),
                )
                .warning()
            }));
            continue;
        }
        let (address, settings) = (paths::relative(from, &redirect.to), &content.settings);
        let whole = settings.base_url.as_ref().map(|_| settings.address(&redirect.to));
        let page = html! {
            (DOCTYPE)
            html lang=(content.languages[content.published.pages[&redirect.to].language].code) {
                meta charset="utf-8";
                meta http-equiv="refresh" content={ "0;url=" (address) };
                link rel="canonical" href=(whole.as_ref().unwrap_or(&address));
                title { (redirect.to) }
                a href=(address) { (redirect.to) }
            }
        };
        taken.insert(from.to_lowercase());
        site.files.insert(from.clone(), File::new(page.0, Offline::AsRead));
    }
    warnings
}
