//! Hosts that differ from the one on a developer's desk.

use parlour_tests::{Engine, Host, Page};

use super::{GAMES, install, play, reload, set_down, with_worker};

/// Goes from home through the form to a first move, by the site's own links.
fn walk_into_a_game(page: &Page) {
    page.open("index.html");
    page.click("[data-game=othello] .choices a[href$='against=person']");
    page.click_when_usable("#start");
    page.click("html[data-ready] [data-cell=f5]");
    page.expect_text("#count-1", "4");
}

#[test]
fn everything_works_under_a_folder_with_a_space_and_an_accent() {
    let page = with_worker(Host { folder: "/a b/ö/".into(), ..Host::default() });
    install(&page, "index.html");
    walk_into_a_game(&page);
    let requests = page.server().requests();
    let mut ours = requests.iter().filter(|request| request.path != "/favicon.ico");
    let stray = ours.find(|request| request.status != 200 || !request.path.starts_with("/a b/ö/"));
    assert!(stray.is_none(), "{stray:?}");
    set_down(&page, true);
    play(&page, "", "dice-a-roo");
}

#[test]
fn wasm_sent_as_plain_bytes_starts() {
    walk_into_a_game(&Page::on(Host { wasm_type: "application/octet-stream", ..Host::default() }));
}

#[test]
fn on_a_host_that_refuses_wasm_the_games_and_the_engine_start_offline_too() {
    let page = with_worker(Host { blocked: vec![".wasm".into()], ..Host::default() });
    install(&page, "index.html");
    for is_down in [false, true] {
        set_down(&page, is_down);
        page.open("othello/play.html#computer=2&level=1");
        page.click("[data-cell=f5]");
        page.expect_count("#board [data-piece]", 6);
    }
    assert!(page.take_problems().iter().all(|problem| problem.contains(".wasm")));
}

#[test]
fn storage_is_asked_to_last_once_there_is_a_game_in_it_where_that_shows_no_prompt() {
    let script = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0;";
    let page = Page::with_script(script);
    page.open("index.html");
    page.click("h1");
    assert_eq!(page.eval("asked"), 0);
    play(&page, "", "gomoku");
    page.click("[data-cell=h9]");
    page.expect("[data-cell=h9][data-piece]");
    assert_eq!(page.eval("asked"), u8::from(Engine::current() != Engine::Firefox));
}

#[test]
fn a_host_that_drops_file_endings_works_offline_too() {
    let page = with_worker(Host { pretty_urls: true, ..Host::default() });
    install(&page, "gomoku/play.html#moves=h8");
    assert_eq!(page.url(), page.address("gomoku/play"));
    set_down(&page, true);
    reload(&page);
    page.expect("[data-cell=h8][data-piece]");
    page.open("pig/");
    page.expect("#stake");
    walk_into_a_game(&page);
}

#[test]
fn a_page_whose_wasm_or_script_is_missing_says_so_and_links_to_the_rules() {
    for missing in [[".wasm", "-disk."].as_slice(), &["/assets/pig."]] {
        let page = Page::on(Host {
            blocked: missing.iter().map(|&part| part.into()).collect(),
            ..Host::default()
        });
        page.visit("pig/play.html#new");
        page.expect_shown("#failure");
        page.expect_words("#failure", "could not start");
        page.take_problems();
        page.click("#failure a");
        page.arrive("pig/rules.html");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_with_script_off_says_so_and_links_to_the_rules() {
    let page = Page::served();
    page.cdp("Emulation.setScriptExecutionDisabled", serde_json::json!({ "value": true }));
    for path in ["pig/index.html", "pig/play.html"] {
        page.visit(path);
        assert!(page.shows("noscript a") && !page.shows("#failure"));
        page.expect_words("noscript", "needs JavaScript");
    }
    page.click("noscript a");
    page.arrive("pig/rules.html");
    assert!(page.shows("#odds"));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_on_plain_http_plays_saves_and_selects_the_link() {
    let page = with_worker(Host { plain_http: true, ..Host::default() });
    page.open("index.html");
    assert_eq!(page.eval("isSecureContext"), false);
    for game in GAMES {
        play(&page, "", game);
        page.wait_for(&format!(
            "Object.keys(localStorage).some((key) => /^parlour.{game}.(game|done)/.test(key))"
        ));
    }
    page.click("#share");
    page.expect_words("#sharing", "Selected, ready for you to copy.");
    let selected = "element.value.slice(element.selectionStart, element.selectionEnd)";
    assert!(page.read("#share-link:focus", selected).as_str().unwrap().contains("play.html#"));
    page.open("index.html");
    assert!(!page.shows("#offline > *"));
    assert!(!page.server().requests().iter().any(|request| request.path.ends_with("sw.js")));
}

#[test]
fn a_wrong_address_at_any_depth_is_styled_and_leads_home() {
    let page = Page::served();
    page.open("index.html");
    let styled = page.style("body", "font-family");
    page.open("x/y/z");
    page.expect_text("h1", "No such page");
    assert_eq!(page.style("body", "font-family"), styled);
    page.click("main a");
    page.expect("[data-game=pig]");
}

#[test]
fn no_request_leaves_the_site() {
    let page = Page::on(Host { folder: "/games/".into(), ..Host::default() });
    // The policy stops any request to another host, and the page's probe fails the test for it.
    let stays = || {
        let asked =
            page.eval("performance.getEntriesByType('resource').map((entry) => entry.name)");
        for address in asked.as_array().unwrap().iter().flat_map(|address| address.as_str()) {
            assert!(
                address.starts_with(&page.address("")) || address.ends_with("/test-probe.js"),
                "{address}"
            );
        }
    };
    for game in GAMES {
        play(&page, "", game);
        stays();
    }
    for path in
        ["index", "search", "records", "rule-book", "pig/index", "pig/rules", "blackjack/score"]
    {
        page.open(&format!("{path}.html"));
        stays();
    }
    assert!(page.server().requests().iter().all(|request| request.method == "GET"));
}
