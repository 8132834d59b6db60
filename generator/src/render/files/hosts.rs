//! Files for browsers, hosts and search engines: the app manifest, cache headers and the sitemap.

use super::sitemap;
use crate::paths;
use crate::read::Content;
use crate::render::assets::Icons;
use crate::render::layout::Scene;
use crate::site::{Audience, File, Offline, Site};
use serde_json::json;

/// Cloudflare Pages takes no more rules than this.
const MOST_HEADER_RULES: usize = 100;

pub fn manifest(scene: &Scene) -> (String, File) {
    let icon = |side: u32, file: &str, purpose: &str| {
        let source = scene.to_file(file);
        json!({ "src": source, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose })
    };
    let Icons { small, large, .. } = &scene.assets.icons;
    let title = &scene.identity().title;
    let manifest = json!({
        "name": title,
        "short_name": title,
        "lang": scene.language.code,
        "start_url": "index.html",
        "scope": format!("./{}", paths::up(&scene.path)),
        "display": "standalone",
        "background_color": "#0f1a16",
        "theme_color": "#0f1a16",
        "icons": [icon(192, small, "any"), icon(512, large, "any"), icon(512, large, "maskable")],
    });
    (
        scene.path.clone(),
        File::new(
            manifest.to_string().into_bytes(),
            Offline::Language(scene.language.code.clone()),
        ),
    )
}

/// For Netlify and Cloudflare Pages. It names each file, as an owner's own may lie among them.
fn headers(site: &Site) -> String {
    let fetched = site
        .files
        .iter()
        .filter(|(_, file)| file.offline != Offline::Nobody && file.audience == Audience::Everyone);
    let hashed = fetched.filter(|(path, file)| file.hash_in(path).is_some());
    let rule = |(path, _): (&String, _)| {
        format!("/{}\n  Cache-Control: public, max-age=31536000, immutable\n", paths::encode(path))
    };
    hashed.take(MOST_HEADER_RULES).map(rule).collect()
}

/// An owner's file of the same name takes the place of any of these.
pub fn host_files(content: &Content, site: &Site) -> Vec<(String, File)> {
    let files = [("_headers".to_owned(), headers(site))].into_iter().chain(sitemaps(content, site));
    files.map(|(path, text)| (path, File::new(text, Offline::Nobody))).collect()
}

/// One sitemap or, past the most that one may hold, several and their index.
fn sitemaps(content: &Content, site: &Site) -> Vec<(String, String)> {
    let settings = &content.settings;
    if settings.base_url.is_none() {
        return Vec::new();
    }
    // Play and score pages are nothing without a game to show.
    let is_listed = |(path, file): &(&String, &File)| {
        file.audience == Audience::Everyone
            && !["404.html", "/play.html", "/score.html"].iter().any(|end| path.ends_with(end))
    };
    let pages: Vec<String> =
        site.pages().filter(is_listed).map(|page| settings.address(page.0)).collect();
    sitemap::files(&pages, |path| settings.address(path))
}
