//! Reading built pages, without the generator's help.

use percent_encoding::percent_decode_str;

use crate::project::Tree;

pub fn pages(site: &Tree) -> impl Iterator<Item = (&str, &str)> {
    let pages = site.iter().filter(|file| file.0.ends_with(".html"));
    pages.map(|(path, bytes)| (path.as_str(), str::from_utf8(bytes).unwrap()))
}

/// Each piece of text that stands between `open` and `close`.
pub fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

pub fn addresses(html: &str) -> impl Iterator<Item = &str> {
    let attributes = [" href=\"", " src=\"", " data-wasm=\"", " data-disk=\""];
    attributes.into_iter().flat_map(|attribute| between(html, attribute, "\""))
}

/// The file that a relative address in `page` names.
fn target(page: &str, address: &str) -> String {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            ".." => assert!(parts.pop().is_some(), "{page}: {address} leaves the site"),
            _ => parts.push(part),
        }
    }
    percent_decode_str(&parts.join("/")).decode_utf8().unwrap().into_owned()
}

/// No page is cut short, and every address within the site is relative and names a file that is there.
#[track_caller]
pub fn assert_whole(site: &Tree) {
    for (page, html) in pages(site) {
        let end = if html.contains("http-equiv=\"refresh\"") {
            "</html>"
        } else {
            "</template></body></html>"
        };
        assert!(html.trim_end().ends_with(end), "{page} is cut short");
        let paths = addresses(html).filter_map(|address| address.split('#').next());
        let external = |path: &str| path.split('/').next().is_some_and(|first| first.contains(':'));
        for path in paths.filter(|path| page != "404.html" && !path.is_empty() && !external(path)) {
            assert!(site.contains_key(&target(page, path)), "{page} points to {path}");
        }
    }
}
