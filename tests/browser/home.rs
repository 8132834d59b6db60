//! Home: what waits there, and its ways to start.

use parlour_tests::{Host, Page, wait_until};
use serde_json::json;

fn home_with(page: &Page, values: &[(&str, &str)]) {
    page.visit("404.html");
    let fill = "localStorage.clear(); for (const [key, value] of arguments[0]) localStorage.setItem('parlour.' + key, value)";
    page.run_with(fill, &[json!(values)]);
    page.open("index.html");
}

fn waiting(page: &Page) -> Vec<String> {
    page.read_all(
        "#waiting:not([hidden]) :is(li, p:not([hidden])) a",
        "element.getAttribute('href')",
    )
}

#[test]
fn the_three_latest_games_that_wait_for_you_come_first() {
    let page = Page::served();
    home_with(
        &page,
        &[
            ("pig.game.a", "v=2&state=playing&played=1000&end=1"),
            ("othello.game.b", "v=2&state=playing&played=4000&friend=1&first=%3Cb%3E%24%26&end=1"),
            ("gomoku.game.c", "v=2&state=playing&played=3000&computer=2&level=4&end=1"),
            ("mastermind.game.d", "v=2&state=playing&played=2000&guest=1&end=1"),
            ("othello.game.sent", "v=2&state=waiting&played=9000&friend=2&end=1"),
            ("blackjack.game.later", "v=3&state=playing&played=9000&end=1"),
            ("blackjack.game.cut", "v=2&state=playing&played=9000"),
            ("chess.game.e", "v=2&state=playing&played=9000&end=1"),
        ],
    );
    let links = [
        "othello/play.html#resume=b",
        "gomoku/play.html#resume=c",
        "mastermind/play.html#resume=d",
    ];
    assert_eq!(waiting(&page), links);
    assert!(page.shows("#waiting a[href='games.html']") && page.shows("nav a[href='games.html']"));
    page.expect_words("#waiting", "<b>$&");
    page.expect_words("#waiting", "Computer, level 4");
    assert!(page.shows("[data-continue=pig]"));
    assert!(!page.shows("[data-continue=mastermind]") && !page.shows("[data-continue=blackjack]"));
}

#[test]
fn released_saves_and_scores_wait_until_they_are_taken_in_or_named() {
    let (save, score) = ("v=1&state=playing&end=1", "v=1&board=house&score=90&match=m-1&end=1");
    let (new, named) = (score.replace("v=1", "v=2"), "v=1&line.house.m-1=90_1_Ann&end=1");
    let page = Page::served();
    for (values, links) in [
        (&[("pig.save", save), ("pig.save.seen", "older")][..], &["pig/play.html"][..]),
        (
            &[("pig.guest", save), ("pig.save", save), ("pig.save.seen", save)],
            &["pig/play.html#resume=guest"],
        ),
        (&[("blackjack.pending", score)], &["blackjack/score.html"]),
        (&[("blackjack.pending", score), ("blackjack.pending.seen", score)], &[]),
        (&[("blackjack.score.m-1", &new)], &["blackjack/score.html"]),
        (&[("blackjack.score.m-1", &new), ("blackjack.records", named)], &[]),
    ] {
        home_with(&page, values);
        assert_eq!(waiting(&page), links, "{values:?}");
    }
}

#[test]
fn one_tap_plays_the_computer_at_the_level_last_used() {
    let page = Page::served();
    home_with(&page, &[("switch.othello-level", "3"), ("switch.gomoku-level", "9")]);
    assert_eq!(
        page.attribute("#computer-gomoku", "href").unwrap(),
        "gomoku/play.html#computer=2&level=1"
    );
    page.click("#computer-othello");
    page.arrive("othello/play.html");
    page.expect_text("#name-2", "Steady bot");
}

#[test]
fn the_top_of_the_site_offers_the_readers_language_and_remembers_the_choice() {
    let page = Page::with_script(
        "Object.defineProperty(navigator, 'languages', { value: ['sv', 'fi-FI', 'en'] })",
    );
    page.open("index.html");
    page.click(".language-offers a:not([hidden])");
    page.arrive("fi/index.html");
    page.visit("404.html");
    page.expect_words("main [lang=et]", "Sellist lehte pole");
    page.visit("index.html");
    page.arrive("fi/index.html");
    page.click("a[hreflang=en]");
    page.expect("html[lang=en] #page-end");
    assert!(!page.shows(".language-offers"));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_play_and_start_need_no_scrolling_on_a_phone() {
    let page = Page::served();
    let forms = ["othello", "gomoku", "mastermind", "pig", "blackjack", "dice-a-roo"];
    let forms = forms.map(|game| (format!("fi/{game}/index.html"), "#start"));
    let home = ("fi/index.html".to_owned(), ".game-card .primary:not([data-continue])");
    for (path, button) in forms.into_iter().chain([home]) {
        page.open(&path);
        for (width, height) in [(360, 640), (844, 390)] {
            page.resize(width, height);
            let in_view =
                page.read(button, "element.getBoundingClientRect().bottom <= innerHeight");
            assert_eq!(in_view, true, "{path} at {width}×{height}");
        }
    }
}

#[test]
fn cards_have_two_buttons_at_most_and_start_what_they_say() {
    let page = Page::served();
    let most_buttons = || {
        page.eval("Math.max(...$$('.game-card .choices').map((row) => [...row.children].filter((it) => it.checkVisibility()).length))")
    };
    for game in ["mastermind", "dice-a-roo"] {
        page.open("index.html");
        page.click(&format!("[data-start={game}]"));
        page.arrive(&format!("{game}/play.html"));
    }
    home_with(&page, &[("othello.game.a", "v=2&state=playing&played=1000&end=1")]);
    assert_eq!(most_buttons(), 2);
    page.click("[data-game=gomoku] a[href$='against=friend']");
    page.arrive("gomoku/index.html");
    page.expect("#against [data-value=friend][aria-pressed=true]");
}

#[test]
fn pigs_form_is_passed_once() {
    let page = Page::served();
    page.open("index.html");
    page.click("[data-start=pig]");
    page.arrive("pig/index.html");
    page.click("#opponent [data-value=perfect]");
    for (field, text) in [("#name", "Ann"), ("#email", "ann@example.org"), ("#stake", "5")] {
        page.fill(field, text);
    }
    page.click("#start");
    page.arrive("pig/play.html");
    page.open("index.html");
    page.expect("[data-start=pig][href^='pig/play.html#opponent=perfect']");
    assert_eq!(page.eval("/Ann|example/.test(JSON.stringify(localStorage))"), false);
}

#[test]
fn dice_wait_for_you_only_with_something_at_stake() {
    let page = Page::served();
    page.open("dice-a-roo/play.html");
    for is_at_stake in [false, true] {
        let is_so = || {
            page.expect("#game:not([data-loading])");
            page.has("#game[data-state=playing]")
                && page.has("#game[data-pot='0'][data-level=red]") != is_at_stake
        };
        page.press("r");
        while !is_so() {
            page.press(if is_at_stake { "r" } else { "qr" });
        }
        page.open("index.html");
        assert_eq!(waiting(&page).len(), usize::from(is_at_stake));
        page.click("[data-continue=dice-a-roo]");
        page.arrive("dice-a-roo/play.html");
    }
}

#[test]
fn home_fetches_a_waiting_game_and_the_likely_pages_before_it_stores_the_site() {
    let host = Host { service_worker: true, held: vec!["sw.js".into()], ..Host::default() };
    let page = Page::on(host);
    page.open("pig/play.html#opponent=person");
    page.click("#roll");
    let before = page.server().requests().len();
    page.open("index.html");
    let modules = || -> Vec<String> {
        let paths = page.server().requests().into_iter().skip(before).map(|request| request.path);
        let name = |path: String| Some(path.strip_suffix(".wasm")?.split('.').next()?.to_owned());
        paths.filter_map(name).collect()
    };
    wait_until("five modules are fetched", || modules().len() == 5);
    let mut modules = modules();
    modules.sort();
    let wanted = ["othello", "othello-form", "pig", "puzzle", "records"];
    assert_eq!(modules, wanted.map(|name| format!("/assets/{name}")));
    page.server().change(|host| host.held.clear());
}
