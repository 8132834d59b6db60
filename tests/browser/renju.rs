//! Gomoku's other rules, its Swap2 opening, and its stones.

use crate::table::{cell, cells, expect_winner, open, start};
use parlour_tests::Page;

fn play(page: &Page, moves: &str) {
    for name in moves.split(' ') {
        page.click(&cell(name));
        page.expect(&format!("{}[data-piece]", cell(name)));
    }
}

#[test]
fn two_people_set_up_renju_change_colours_and_meet_a_forbidden_point() {
    let page = Page::served();
    page.open("gomoku/index.html#size=19&first=Ann&second=Bo");
    page.click("#options summary");
    for (field, letter) in [("#rule", "r"), ("#opening", "s")] {
        page.tab_to(field);
        page.press(letter);
    }
    page.expect("#size:disabled");
    page.expect_text("output[for=size]", "15");
    start(&page, "gomoku");
    page.click("#fit");

    page.expect_words("#status", "Place Black, 1 of 3.");
    play(&page, "f8 e5 g8");
    page.expect_words("#status", "Bo to play. Choose a side.");
    page.tab_to("#pick-black");
    page.press(" ");
    page.expect_words("#status", "Bo took Black. Ann to play.");
    page.expect("[data-side='1'] #name-2");
    page.expect_words("#moves [data-aside]", "Take Black");

    play(&page, "e11 h6 k5 h7 k11");
    assert_eq!(cells(&page, "[data-forbidden]"), ["h8"]);
    assert_eq!(page.attribute(&cell("h8"), "aria-label").unwrap(), "h8 empty, forbidden");
    page.click(&cell("h8"));
    page.expect_words("#status", "Not h8: it makes two threes");
    play(&page, "e8");
    page.expect_count("[data-forbidden]", 0);

    page.open("index.html");
    page.click("a[href*='gomoku/play.html#resume=']");
    page.ready();
    page.expect_text("#terms", "Renju, Swap2");
    play(&page, "k9 h8 d8 i8");
    expect_winner(&page, 2);
    page.expect_words("#status", "Bo wins");
}

#[test]
fn the_computer_sets_out_three_stones_on_a_remembered_wooden_board() {
    let page = open("gomoku/play.html#moves=h8");
    page.click("#menu-button");
    page.click("#stones");
    page.expect_words("#status", "Black played h8. White to play.");
    page.expect("[data-cell=h8][aria-label^='h8 Black']");

    page.open("gomoku/play.html#rule=standard&opening=swap2&computer=1&level=2");
    page.expect("#game[data-wood]");
    page.expect_text("#pick-black", "Take Black");
    page.expect_shown("#pick-black");
    page.expect("#undo[aria-disabled]");
    page.click("#hint");
    page.expect_words("#status", "Hint: ");
    page.click("#pick-black");
    page.expect_count("[data-piece='2']", 2);
    page.expect("#game[data-state=playing][data-turn='2']");
}
