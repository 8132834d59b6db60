//! What earlier releases stored, as a browser holds it.

use std::fs;

use parlour_tests::{Page, workspace};

use super::{figure, position};

fn load(page: &Page, version: u32) {
    page.visit("404.html");
    let folder =
        workspace().join(format!("islands/pages/records/tests/fixtures/v{version}/storage"));
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (key, value) = (file.file_name(), fs::read_to_string(file.path()).unwrap());
        page.run_with(
            "localStorage.setItem(...arguments)",
            &[key.to_str().into(), value.trim_end().into()],
        );
    }
}

#[test]
fn version_1_opens_whole() {
    let page = Page::served();
    load(&page, 1);
    page.open("games.html");
    page.expect_count("#games a[data-game]", 8);
    page.open("othello/play.html");
    assert_eq!((position(&page).len(), page.text("#name-1").as_str()), (6, "Ann & Bo"));
    page.click("#redo");
    page.expect("[data-cell=c3][data-piece]");
    page.open("mastermind/play.html");
    page.expect_count("[data-row='2'] [data-colour]", 2);
    assert_eq!(figure(&page, "dice-a-roo", "plays"), 2);
    page.open("games.html");
    page.expect_count("#finished a[data-game=dice-a-roo]", 2);
}

#[test]
fn version_2_opens_whole() {
    let page = Page::served();
    load(&page, 2);
    let games =
        page.eval("Object.keys(localStorage).filter((key) => key.includes('.game.')).length");
    page.open("games.html");
    page.expect_count("#games a[data-game]", games.as_u64().unwrap() as usize);
    page.click("#games [data-state=waiting] a");
    page.arrive("othello/play.html");
    page.expect_text("#game[data-seat='1'] #name-1", "Ann & Bo");
    assert_eq!(figure(&page, "gomoku", "plays"), 2);
}

/// Home reads storage with `stored.js`, and Your games with the Rust that wrote it.
#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_home_finds_the_same_games_in_every_version_as_your_games_does() {
    let page = Page::served();
    for version in [1, 2, 3, 5] {
        load(&page, version);
        page.open("index.html");
        let at_home = page.eval("stored.unfinished().map(({ game }) => game).sort()");
        page.open("games.html");
        let listed = page
            .eval("[...document.querySelectorAll('#games a')].map((a) => a.dataset.game).sort()");
        assert!(at_home == listed && listed[0].is_string(), "{version}: {at_home} and {listed}");
        page.run("localStorage.clear()");
    }
}
