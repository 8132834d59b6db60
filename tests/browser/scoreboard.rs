//! Blackjack's score page.

use parlour_tests::{Page, key};

use crate::saves::resume;
use crate::table::open;

/// A bet of 10, won with 19 against 18.
pub const WON_ROUND: &str = "b10s10h10s9h8k";

/// Arrives as the table hands a match over.
fn finish_match(page: &Page, board: &str, score: u32, id: &str) {
    page.open(&format!("blackjack/score.html#board={board}&score={score}&match={id}"));
}

fn enter(page: &Page, score: u32, name: &str) {
    finish_match(page, "house", score, name);
    page.fill("#name", name);
    page.press(key::ENTER);
    page.expect_words("#scoreboard [aria-current]", name);
}

fn lines(page: &Page) -> Vec<String> {
    page.read_all(
        "#scoreboard li",
        "`${element.querySelector('bdi').textContent} ${element.dataset.score}`",
    )
}

#[test]
fn the_highest_is_first_then_the_earlier_and_the_new_line_is_lit() {
    let page = Page::served();
    for (score, name) in [(90, "Zoe"), (1000, "Bo"), (0, "Cy"), (90, "Ann")] {
        enter(&page, score, name);
    }
    let board = ["Bo 1000", "Zoe 90", "Ann 90", "Cy 0"];
    assert_eq!(lines(&page), board);
    page.expect_text("#status", "Ann is in place 3.");
    assert_eq!(page.read_all("#scoreboard [aria-current] .place", "element.textContent"), ["3"]);
    page.settle();
    let background = |line| page.style(line, "background-color");
    assert_ne!(background("#scoreboard [aria-current]"), background("#scoreboard li"));

    page.reload();
    assert_eq!(lines(&page), board);
    page.open("blackjack/index.html");
    page.click("a[href$='score.html']");
    page.arrive("blackjack/score.html");
    assert_eq!(lines(&page), board);
    assert!(!page.shows("#save, #final-score") && !page.has("#scoreboard [aria-current]"));
}

#[test]
fn a_match_is_entered_once_whatever_is_clicked_or_reloaded() {
    let page = Page::served();
    resume(&page, "blackjack", WON_ROUND);
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    page.reload();
    page.click("#save");
    page.expect("#name[aria-invalid=true]:focus");
    page.fill("#name", "Ann");
    page.double_click("#save");
    page.expect_text("#status", "Ann is in place 1.");
    page.reload();
    assert!(!page.shows("#save"));

    page.back();
    page.arrive("blackjack/play.html");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    assert!(!page.shows("#save"));
    assert_eq!(lines(&page), ["Ann 110"]);
}

#[test]
fn a_match_with_no_round_played_is_not_entered() {
    let page = open("blackjack/play.html");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    page.expect_words("#status", "No round was played");
    assert!(!page.shows("#save"));
}

#[test]
fn casino_rules_have_a_board_of_their_own() {
    let page = Page::served();
    enter(&page, 120, "Ann");
    finish_match(&page, "casino", 300, "second");
    page.fill("#name", "Bo");
    page.click("#save");
    page.expect_text("#status", "Bo is in place 1.");
    assert_eq!(lines(&page), ["Bo 300"]);
    page.click("[data-board=house]");
    assert_eq!(lines(&page), ["Ann 120"]);
}

#[test]
fn a_match_from_a_link_is_not_entered() {
    let page = open("blackjack/play.html#moves=b100s13s9h13h9k");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    assert_eq!(page.number("#final-score"), 200);
    page.expect_words("#status", "not entered");
    assert!(!page.shows("#save"));
}

#[test]
fn with_no_new_score_it_opens_on_the_board_that_has_scores() {
    let page = Page::served();
    page.visit("404.html");
    page.run("localStorage['parlour.blackjack.records'] = 'v=1&line.casino.m-1=90_1_Ann&end=1'");
    page.open("blackjack/score.html");
    page.expect_words("#scoreboard", "Ann");
    page.click("#again");
    page.expect("#game[data-rules=casino]");
}
