//! The paths in the site that a page, a stylesheet or the settings may lead to.
//!
//! An address that could be meant in several ways gives them all. Whether it works is for the checker to say.

use crate::paths::{self, Address, HOME};
use crate::read::content::Content;
use crate::read::places::{CUSTOM_STYLES, Page, STYLES};
use crate::read::prose::MARKDOWN;
use crate::read::resolve::{Target, Written, from_top, resolve};
use crate::read::text;
use crate::{css, html};
use pulldown_cmark::{Event, Parser, Tag};

/// `path` is the page's in the site.
pub fn of_page(content: &Content, page: &Page, path: &str) -> Vec<String> {
    let (mut addresses, mut raw) = (Vec::new(), String::new());
    for event in Parser::new_ext(&page.text.body, MARKDOWN) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                addresses.push(dest_url.into_string());
            }
            // A diagram may name a file of games.
            Event::Text(text) => {
                let pairs = text.lines().filter_map(|line| line.split_once(':'));
                addresses.extend(
                    pairs.filter(|it| it.0.trim() == "file").map(|it| it.1.trim().to_owned()),
                );
            }
            Event::Html(html) | Event::InlineHtml(html) => raw += &html,
            _ => {}
        }
    }
    addresses.extend(in_html(&raw));
    // A whole address in the text becomes a link.
    if let Some(base) = &content.settings.base_url {
        let words = page.text.body.match_indices(base).map(|(at, _)| &page.text.body[at..]);
        let words = words.filter_map(|rest| rest.split_whitespace().next());
        addresses.extend(words.map(|word| word.trim_end_matches(['.', ',', ')']).to_owned()));
    }
    let mut found = written_in(content, page, path, &addresses);
    found.extend(in_html(&raw).iter().flat_map(|address| in_site(content, path, address)));
    found
}

/// The same for `addresses` as a page's Markdown would write them.
pub fn written_in(content: &Content, page: &Page, path: &str, addresses: &[String]) -> Vec<String> {
    let from = Written::on(page, content);
    let paths = |address: &String| match resolve(content, from, address) {
        Ok(Target::File(file, _)) => with_pages(file),
        _ => in_site(content, path, address),
    };
    addresses.iter().flat_map(paths).collect()
}

/// For HTML, SVG and CSS. What a script loads cannot be known.
pub fn of_file(content: &Content, source: &str, path: &str) -> Vec<String> {
    let is_css = paths::has_ending(source, &["css"]);
    if !is_css && !paths::is_html(source) && !paths::has_ending(source, &["svg"]) {
        return Vec::new();
    }
    let read = if is_css { in_css } else { in_html };
    // A file that cannot be read stops the build when it is copied.
    let bytes = content.sources.files.get(source).and_then(|body| body.read().ok());
    let addresses = read(&text::loosely(&bytes.unwrap_or_default()));
    addresses.iter().flat_map(|address| in_site(content, path, address)).collect()
}

/// What every page may show: the logo, the links of the header and the footer, and the styles' pictures.
pub fn of_settings(content: &Content) -> Vec<String> {
    let mut found = of_file(content, CUSTOM_STYLES, CUSTOM_STYLES);
    found.extend(STYLES.iter().flat_map(|source| of_file(content, source, "assets/site.css")));
    for (language, identity) in content.settings.identities.iter().enumerate() {
        let links = identity.header_links.iter().chain(&identity.footer_links).map(|link| &link.to);
        for address in links.chain(content.settings.logo.iter().map(|logo| &logo.0)) {
            for language in [language, 0] {
                match from_top(content, language, address) {
                    Ok(Target::File(file, _)) => found.extend(with_pages(file)),
                    _ => found.extend(in_site(content, HOME, address)),
                }
            }
        }
    }
    found
}

fn in_css(css: &str) -> Vec<String> {
    css::addresses(css).into_iter().map(|named| named.address).collect()
}

fn in_html(text: &str) -> Vec<String> {
    let (tags, _) = html::tags(text);
    let mut found = Vec::new();
    for (place, tag) in tags.iter().enumerate().filter(|(_, tag)| !tag.is_end) {
        found.extend(tag.addresses().map(|(_, address)| address.to_owned()));
        found.extend(tag.get("style").into_iter().flat_map(in_css));
        if tag.name == "style" {
            let end = tags.get(place + 1).map_or(text.len(), |next| next.offset);
            found.extend(in_css(text.get(tag.offset..end).unwrap_or("")));
        }
    }
    found
}

/// Where a browser would follow an address from the file at `from`.
fn in_site(content: &Content, from: &str, address: &str) -> Vec<String> {
    let base = content.settings.base_url.as_deref().unwrap_or("/");
    let base_folder =
        base.splitn(4, '/').nth(3).map_or("/".to_owned(), |folder| format!("/{folder}"));
    let from_top = [base, &base_folder].into_iter().find_map(|top| address.strip_prefix(top));
    let (from, address) = from_top.map_or((from, address), |address| ("", address));
    let path = Address::internal(address).map(|address| paths::decode(address.path));
    path.filter(|path| !path.is_empty())
        .map_or_else(Vec::new, |path| with_pages(paths::join(from, &path)))
}

/// A path, and the pages that hosts answer it with.
fn with_pages(path: String) -> Vec<String> {
    vec![format!("{path}/{HOME}"), format!("{path}.html"), path]
}
