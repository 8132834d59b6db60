//! The records page, with export, import and erase.

use std::fs;

use parlour_tests::{Page, workspace};
use serde_json::json;

use super::{figure, play, position, resume, store, unfinished};

fn import(page: &Page, text: &str) {
    page.choose_file("#import", "records.json", text);
}

/// The file that Export offers, caught before the browser saves it.
pub fn export(page: &Page) -> String {
    page.run(
        "const address = URL.createObjectURL; \
         URL.createObjectURL = (blob) => address(window.exported = blob); \
         addEventListener('click', (event) => event.preventDefault(), { once: true })",
    );
    page.click("#export");
    page.expect("#export[download$='.json'][href^='blob:']");
    page.eval("window.exported.text()").as_str().unwrap().to_owned()
}

#[test]
fn plays_bests_rolls_and_recent_games_are_shown() {
    let page = Page::served();
    page.open("gomoku/play.html#size=10&run=3");
    play(&page, "e5 e6 f5 f6 g5");
    let end = position(&page);
    page.open("dice-a-roo/play.html");
    page.press(&"r".repeat(12));
    assert_eq!(["plays", "wins-1", "wins-2"].map(|name| figure(&page, "gomoku", name)), [1, 1, 0]);
    page.expect_text("[data-best=moves-10-3] strong", "3");
    let counts = page.read_all("[data-game=dice-a-roo] [data-face]", "element.dataset.count");
    assert_eq!((counts.len(), counts.iter().flat_map(|count| count.parse::<u32>()).sum()), (5, 12));
    page.expect_words("[data-game=dice-a-roo] figcaption", "20");
    page.click("[data-game=gomoku] a.finished");
    page.arrive("games.html");
    page.click("#finished a[data-game=gomoku]");
    page.arrive("gomoku/play.html");
    assert_eq!(position(&page), end);
}

#[test]
fn what_is_exported_and_erased_comes_back_once_by_import() {
    let page = Page::served();
    resume(&page, "dice-a-roo", "w7");
    page.click("#quit");
    resume(&page, "othello", "f5d6");
    page.open("records.html");
    page.run("localStorage.neighbour = 'kept'");
    let file = export(&page);
    page.click("#erase");
    page.click("#cancel-erase");
    assert_eq!(unfinished(&page, "othello"), ["f5d6"]);
    page.click("#erase");
    page.click("#confirm-erase");
    page.expect_count("[data-best]", 0);
    assert_eq!(page.eval("Object.keys(localStorage)"), json!(["neighbour"]));
    import(&page, &file);
    page.expect_text("[data-best=pot] strong", "7");
    let once = page.eval("({ ...localStorage })");
    import(&page, &file);
    page.expect_words("#status", "already here");
    assert_eq!(page.eval("({ ...localStorage })"), once);
    page.open("othello/play.html");
    assert_eq!(position(&page).len(), 6);
}

#[test]
fn a_file_that_cannot_be_used_says_why_and_stores_nothing() {
    let page = Page::served();
    page.open("records.html");
    for (file, why) in [
        ("{\n oops", "on line 2"),
        ("{}", "not an export"),
        (r#"{"format":"parlour-records","version":99}"#, "newer version"),
        (&" ".repeat(40_000_001), "too large"),
    ] {
        import(&page, file);
        page.expect_words(".transfer [role=alert]", why);
    }
    assert_eq!(page.eval("localStorage.length"), 0);
}

#[test]
fn the_first_releases_switches_and_pending_score_are_honoured() {
    let page = Page::served();
    page.open("records.html");
    let file = workspace().join("islands/pages/records/tests/fixtures/v1/export.json");
    import(&page, &fs::read_to_string(file).unwrap());
    page.expect_words("#status", "merged");
    page.open("gomoku/play.html");
    page.expect("[data-theme=dark] #game[data-fit]");
    assert_eq!(page.read_all("#sound, #shortcuts", "element.ariaPressed"), ["false", "false"]);
    page.open("blackjack/score.html");
    page.expect_text("#final-score", "90");
    page.expect_words("#scoreboard", "Ann");
}

#[test]
fn games_against_the_computer_are_told_from_the_players_side() {
    let page = Page::served();
    page.open("records.html");
    page.expect_shown("#no-records");
    let game = |id, winner, side, level| {
        format!("&game.{id}-0={winner}_5_computer%3D{side}%26level%3D{level}")
    };
    let games = [game("a", 2, 1, 3), game("b", 1, 2, 3), game("c", 2, 2, 4), game("d", 0, 2, 4)];
    store(&page, "othello.history", &format!("v=1&device={}&end=1", games.concat()));
    page.open("records.html");
    assert_eq!(page.read_all(".record-card:not([hidden])", "element.dataset.game"), ["othello"]);
    assert_eq!(page.read_all(".against td", "element.textContent"), ["2", "0", "0", "0", "1", "1"]);
    page.expect_text("[data-best-level]", "Best level beaten: 3 · Steady");
    assert!(!page.shows("#no-records") && !page.has("[data-figure=wins-1]"));
}

#[test]
fn what_was_erased_does_not_return_with_back() {
    let page = Page::served();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    page.open("records.html");
    page.click("#erase");
    page.click("#confirm-erase");
    page.command("back", json!({}));
    page.arrive("othello/index.html");
    assert!(unfinished(&page, "othello").is_empty());
}

#[test]
fn recent_form_is_told_from_the_players_side_in_the_order_of_play() {
    let page = Page::served();
    page.visit("404.html");
    // A win as White over the computer, a game between two people, and a lost game of Pig.
    page.run(
        "localStorage['parlour.othello.results.0'] = 'v=2&a=2110_1000&b=1000_2000&end=1';
         localStorage['parlour.pig.results.0'] = 'v=2&c=2000_3000&end=1'",
    );
    page.open("records.html");
    let figures = page.read_all("[data-game=recent] [data-figure]", "element.textContent");
    assert_eq!(figures, ["1", "0", "1"]);
    page.expect(".plot path[d^='M0,30 145,0 290,30']");
}
