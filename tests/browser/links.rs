//! Links to a game: those that open a position, and those that cannot be played.

use parlour_tests::Page;

use crate::table::{cell, cells, open};

#[test]
fn a_link_that_cannot_be_played_says_why_and_touches_no_save() {
    let page = open("othello/play.html#size=6");
    let saved = page.eval("{ ...localStorage }");
    for (link, culprit) in [
        (
            "othello/play.html#size=7",
            "“size” is not allowed. It must be an even number from 4 to 16.",
        ),
        ("othello/play.html#size=18", "“size”"),
        ("othello/play.html#first=%20", "“first”"),
        ("othello/play.html#first=Ann&second=Ann", "“second”"),
        ("othello/play.html#moves=f5d6a1", "Move 3, “a1”"),
        ("gomoku/play.html#size=99999999999999999999", "“size”"),
        ("gomoku/play.html#run=2", "“run”"),
        ("gomoku/play.html#moves=h8h8", "Move 2, “h8”"),
        ("gomoku/play.html#moves=z26", "off the board"),
        ("mastermind/play.html#pegs=-4", "“pegs”"),
        ("mastermind/play.html#moves=s01020307", "“s01020307”"),
        ("pig/play.html#opponent=nobody", "“opponent”"),
        ("pig/play.html#moves=r7", "“r7”"),
        ("blackjack/play.html#rules=mine", "“rules”"),
        ("blackjack/play.html#moves=b10s1s1", "Move 3, “s1”"),
        ("dice-a-roo/play.html#moves=w11", "“w11”"),
    ] {
        page.open(link);
        page.expect_words("[role=alert]", culprit);
        assert!(page.shows("[role=alert] a[href='index.html']") && !page.shows("#game"), "{link}");
        assert_eq!(page.eval("{ ...localStorage }"), saved, "{link}");
    }
    page.click("[role=alert] a");
    page.arrive("dice-a-roo/index.html");
}

#[test]
fn moves_may_be_in_either_case_with_spaces_or_commas() {
    let page = Page::served();
    for moves in ["f5d6c3", "F5%20D6%20C3", "f5,D6,%20c3&unknown=key"] {
        page.open(&format!("othello/play.html#moves={moves}"));
        assert_eq!(cells(&page, "[data-piece='2']"), ["d5", "d6"], "{moves}");
        assert_eq!([page.text("#name-1"), page.text("#name-2")], ["Black", "White"]);
        assert_eq!(page.url(), page.address("othello/play.html"), "the fragment is removed");
    }
}

#[test]
fn changing_the_fragment_loads_that_game_even_after_a_bad_one() {
    let page = open("gomoku/play.html#size=10");
    page.visit("gomoku/play.html#size=9");
    page.expect_shown("[role=alert]");
    page.visit("gomoku/play.html#size=12&moves=a1");
    page.expect_count("[data-cell]", 144);
    assert!(!page.shows("[role=alert]"));
    page.click(&cell("f6"));
    page.expect_count("[data-piece]", 2);
}

#[test]
fn with_no_game_to_resume_a_play_page_starts_one_or_goes_to_its_form() {
    let page = Page::served();
    for game in ["gomoku", "othello", "mastermind", "pig"] {
        page.visit(&format!("{game}/play.html"));
        page.arrive(&format!("{game}/index.html"));
    }
    for game in ["dice-a-roo", "blackjack"] {
        page.open(&format!("{game}/play.html"));
        page.expect("#game[data-state=playing]");
    }
}
