//! Byte budgets, by `gzip -9`, in every language. A page that outgrows its budget fails here.

use parlour_tests::{first_visit, gzip, site};

use crate::markup::between;
use crate::project::GAMES;

const PLAY_PAGE: usize = 120_000;
const PLAIN_PAGE: usize = 25_000;
const ENGINE: usize = 200_000;

#[test]
fn each_page_is_within_its_budget() {
    let game_pages = GAMES.iter().flat_map(|game| {
        [(format!("{game}/play.html"), PLAY_PAGE), (format!("{game}/rules.html"), PLAIN_PAGE)]
    });
    for (page, most) in game_pages.chain([("index.html".to_owned(), PLAIN_PAGE)]) {
        for language in ["", "fi/", "et/"] {
            let weight = first_visit(site(), &format!("{language}{page}"));
            assert!(
                (most / 4..=most).contains(&weight),
                "{language}{page} weighs {weight}, and its budget is {most}"
            );
        }
    }
}

#[test]
fn the_engine_is_within_its_budget() {
    let files = std::fs::read_dir(site().join("assets")).unwrap().map(Result::unwrap);
    let engine = files.filter(|file| file.file_name().to_string_lossy().starts_with("engine."));
    let weights: Vec<usize> =
        engine.map(|file| gzip(&std::fs::read(file.path()).unwrap()).len()).collect();
    assert!(weights.len() == 2 && weights.iter().sum::<usize>() <= ENGINE, "{weights:?}");
}

/// The browser finds nothing beyond a script that holds up the parser until that script has come, which
/// would cost a round trip.
#[test]
fn a_play_page_asks_for_all_it_needs_before_it_waits_for_a_script() {
    for game in GAMES {
        let html = std::fs::read_to_string(site().join(game).join("play.html")).unwrap();
        let (before, _) = html.split_once("<script src=").expect("the site's script");
        for kind in ["css", "wasm", "js"] {
            let mut loaded =
                [" href=\"", " src=\""].iter().flat_map(|name| between(before, name, "\""));
            assert!(loaded.any(|address| address.ends_with(&format!(".{kind}"))), "{game}: {kind}");
        }
    }
}
