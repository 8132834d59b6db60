//! With the server stopped.

use parlour_tests::{Host, scratch, site, wait_until};
use serde_json::json;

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
    crate::puzzles::hint(&page, &|| page.click("#hint"));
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
fn home_opens_in_a_language_that_is_stored_whichever_was_chosen() {
    for (stored, other) in [("", "fi"), ("fi/", "en")] {
        let page = with_worker(Host::default());
        install(&page, &format!("{stored}index.html"));
        set_down(&page, true);
        page.click(&format!(".languages [lang={other}]"));
        page.expect("#not-stored");
        for home in ["index.html", "fi/index.html"] {
            page.open(home);
            // This fails only after the page's own request for the chosen language has.
            page.run("return fetch('et/index.html').catch(() => null)");
            page.expect("[data-game=pig]");
            assert_eq!(page.url(), page.address(&format!("{stored}index.html")));
        }
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_saves_the_rule_book_with_no_server() {
    let (page, folder) =
        (with_worker(Host { probe: false, ..Host::default() }), scratch("downloads"));
    page.cdp("Page.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder }));
    install(&page, "index.html");
    set_down(&page, true);
    page.open("rule-book.html");
    page.expect("#save[href^='blob:']");
    page.click("#save");
    let book = |folder: &std::path::Path| std::fs::read(folder.join("rule-book.html")).ok();
    wait_until("the book is saved", || book(&folder) == book(site()));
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
