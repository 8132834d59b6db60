//! With the server stopped.

use parlour_tests::Host;

use super::{GAMES, expect_pictures, install, play, set_down, with_worker};

#[test]
fn after_one_visit_to_any_page_the_whole_site_works_with_no_server() {
    let page = with_worker(Host::default());
    install(&page, "pig/rules.html");
    page.expect_shown(".offline-ready");
    let unwanted =
        |path: &str| path.ends_with(".zip") || path.starts_with("/fi/") || path.contains("-disk.");
    let requests = page.server().requests();
    assert_eq!(requests.iter().map(|request| &request.path).find(|path| unwanted(path)), None);
    set_down(&page, true);
    for game in GAMES {
        page.open(&format!("{game}/rules.html"));
        page.expect("article h1");
        expect_pictures(&page);
        page.open(&format!("{game}/index.html"));
        page.expect("#start:not(:disabled)");
        play(&page, "", game);
    }
    for (path, part) in [
        ("", "[data-game=pig]"),
        ("records.html", "#export"),
        ("blackjack/score.html", "#scoreboard"),
        ("blackjack/strategy.html", "#strategy"),
        ("rule-book.html", ".chapter"),
        ("x/y/z", "#not-stored"),
    ] {
        page.open(path);
        page.expect(part);
    }
    page.open("gomoku/puzzle.html");
    page.click("#hint");
    page.expect("[data-mark=hint]");
    page.open("blackjack/trainer.html");
    page.click("#stand");
    page.expect("#verdict[data-right]");
    page.open("othello/rules.html");
    page.click(".live-tell");
    page.expect("[data-verdict=right]");
    page.open("search.html");
    page.fill("#query", "outflank");
    page.expect_words("#found", "Sections found");
}

#[test]
fn another_language_is_stored_when_it_is_visited() {
    let page = with_worker(Host::default());
    install(&page, "fi/index.html");
    set_down(&page, true);
    play(&page, "fi/", "othello");
    page.expect("html[lang=fi]");
}

#[test]
fn under_save_data_the_site_is_stored_only_on_request() {
    let script = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } });";
    let page = with_worker(Host { script: script.into(), ..Host::default() });
    page.open("index.html");
    page.expect_shown("#offline-ask");
    let fetched = |end| page.server().requests().iter().any(|request| request.path.ends_with(end));
    assert!(!fetched("sw.js") && !fetched(".wasm"));
    page.click("#offline-ask");
    page.expect_shown(".offline-ready");
    set_down(&page, true);
    play(&page, "", "gomoku");
}
