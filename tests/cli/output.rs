//! What the default site is made of.

use parlour_tests::{site, workspace};

use crate::markup::{addresses, assert_whole, between, pages};
use crate::project::{GAMES, Project, assert_has, assert_same, tree, unzipped};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                      worker-src 'self' blob:; style-src-attr 'unsafe-inline'";

#[test]
fn every_published_address_is_there_in_every_language() {
    let site = tree(site());
    let of_games =
        GAMES.map(|game| ["index", "play", "rules"].map(|page| format!("{game}/{page}")));
    let others = ["index", "records", "rule-book", "search", "blackjack/score"].map(String::from);
    for (prefix, language) in [("", "en"), ("fi/", "fi"), ("et/", "et")] {
        for page in of_games.iter().flatten().chain(&others) {
            let html = site.get(&format!("{prefix}{page}.html")).expect(page);
            assert_has(str::from_utf8(html).unwrap(), &[&format!("<html lang=\"{language}\"")]);
        }
    }
    assert_eq!(
        site.keys().filter(|path| path.starts_with("dice/") && path.ends_with(".gif")).count(),
        25
    );
}

#[test]
fn every_address_is_relative_and_names_its_file() {
    assert_whole(&tree(site()));
}

#[test]
fn every_page_has_the_policy_a_title_and_a_description() {
    for (path, html) in pages(&tree(site())) {
        let first = |open, close| between(html, open, close).next().unwrap_or_default();
        assert!(
            first("\"Content-Security-Policy\" content=\"", "\"").starts_with(POLICY),
            "{path}"
        );
        assert!(first("<title>", "</title>").ends_with("Parlour"), "{path}");
        assert!(first("name=\"description\" content=\"", "\"").len() > 10, "{path}");
        assert!(!html.contains('⟦'), "{path} lacks a string");
    }
}

#[test]
fn wasm_is_on_play_pages_and_not_on_home_or_rules_pages() {
    for (path, html) in pages(&tree(site())) {
        let has_wasm = addresses(html).any(|address| address.ends_with(".wasm"));
        if ["index.html", "fi/index.html", "et/index.html"].contains(&path) || path.contains("rule")
        {
            assert!(!has_wasm, "{path}");
        }
        assert!(has_wasm || !path.ends_with("play.html"), "{path}");
    }
}

#[test]
fn the_same_input_gives_the_same_bytes_wherever_and_however_it_is_built() {
    let project = Project::whole();
    let built =
        project.command(&[]).env("RAYON_NUM_THREADS", "7").env("TZ", "Pacific/Apia").output();
    assert!(built.unwrap().status.success());
    assert_same(&tree(&project.path("dist")), &tree(site()));
    assert_same(&project.build(), &tree(site()));
}

#[test]
fn no_file_tells_where_it_was_built() {
    let home = std::env::home_dir().unwrap().join(".");
    let places = [workspace(), site().parent().unwrap(), &home].map(|path| path.to_str().unwrap());
    for (path, bytes) in tree(site()) {
        let text = String::from_utf8_lossy(&bytes);
        for place in places.into_iter().chain([".cargo/", ".rustup/"]) {
            assert!(!text.contains(place), "{path} holds {place}");
        }
    }
}

#[test]
fn the_zip_holds_the_whole_site_and_is_not_stored_for_offline_play() {
    let mut site = tree(site());
    let unpacked = unzipped(&site.remove("site.zip").unwrap());
    site.retain(|path, _| !path.starts_with(".parlour-"));
    assert_same(&unpacked, &site);
    assert!(!str::from_utf8(&site["sw.js"]).unwrap().contains("site.zip"));
}

#[test]
fn the_manifest_makes_an_app_with_icons_that_exist() {
    let site = tree(site());
    let manifest: serde_json::Value =
        serde_json::from_slice(&site["manifest.webmanifest"]).unwrap();
    assert_eq!(manifest["display"], "standalone");
    let icons = manifest["icons"].as_array().unwrap();
    assert!(icons.iter().any(|icon| icon["sizes"] == "512x512"));
    for file in icons.iter().map(|icon| &icon["src"]).chain([&manifest["start_url"]]) {
        assert!(site.contains_key(file.as_str().unwrap()), "{file}");
    }
}
