//! Gomoku, by mouse, finger and keyboard.

use parlour_tests::Page;

use crate::othello::cells_touched_by_playing;
use crate::table::{
    cell, cells, come_from_home, expect_winner, game_data, open, places, play_by_keys, start,
};

/// X makes a diagonal, while O is one short of a row.
const GAME: [&str; 9] = ["f6", "a8", "g7", "b8", "h8", "c8", "i9", "d8", "j10"];
const NEW_GAME: &str = "gomoku/play.html#first=Ann&second=Bo";

fn play_to_the_end(page: &Page, play: impl Fn(&str)) {
    let before = places(page, &["#board"]);
    for (played, name) in GAME.into_iter().enumerate() {
        page.expect_words("#status", ["Ann to play.", "Bo to play."][played % 2]);
        play(name);
        page.expect(&format!("{}[data-piece='{}']", cell(name), played % 2 + 1));
    }
    expect_winner(page, 1);
    page.expect_words("#status", "Ann wins");
    assert_eq!(cells(page, "[data-win]"), ["j10", "i9", "h8", "g7", "f6"]);
    assert_eq!(places(page, &["#board"]), before, "the grid keeps its size as it fills");
}

fn plays_through(page: &Page) {
    come_from_home(page, "gomoku");
    page.fill("#first", "Ann");
    page.fill("#second", "Bo");
    start(page, "gomoku");
    assert_eq!(page.count("[data-cell]:empty:not([data-piece])"), 225);
    play_to_the_end(page, |name| page.click(&cell(name)));

    page.click_when_usable("#again");
    page.expect_count("[data-piece], [data-win]", 0);
    page.expect_words("#status", "Ann to play.");
}

#[test]
fn tabbing_to_the_tools_does_not_scroll_the_board() {
    let page = Page::served();
    page.resize(1440, 900);
    page.open("gomoku/play.html#moves=a4a1");
    page.click("[data-cell=b4]");
    let before = page.eval("scrollY");
    page.tab_to("#share");
    assert_eq!(page.eval("scrollY"), before);
}

#[test]
fn plays_through_over_http() {
    plays_through(&Page::served());
}

#[test]
fn plays_through_from_a_disk() {
    plays_through(&Page::from_disk());
}

#[test]
fn a_finger_plays_to_the_end() {
    let page = open(NEW_GAME);
    play_to_the_end(&page, |name| page.tap(&cell(name)));
}

#[test]
fn the_keyboard_alone_plays_to_the_end() {
    let page = open(NEW_GAME);
    page.tab_to("#board");
    play_to_the_end(&page, |name| play_by_keys(&page, name));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_cell_too_small_for_a_finger_takes_two_taps() {
    let page = open("gomoku/play.html#size=26");
    page.resize(360, 640);
    page.tap(&cell("m13"));
    page.expect_words("#status", "Tap m13 again");
    assert!(!page.has("[data-piece]"));
    page.tap(&cell("m13"));
    page.expect(&format!("{}[data-piece='1']", cell("m13")));
}

#[test]
fn a_filled_cell_cannot_be_chosen() {
    let page = open("gomoku/play.html#moves=h8");
    page.click(&cell("h8"));
    page.expect_words("#status", "that place is taken");
    assert_eq!(cells(&page, "[data-piece='1']"), ["h8"]);
    assert_eq!(game_data(&page, "turn"), "2");
}

#[test]
fn filling_a_gap_wins_with_six_and_ends_play() {
    let page = open("gomoku/play.html#moves=a8a1b8c1c8e1e8g1f8i1");
    page.click(&cell("d8"));
    expect_winner(&page, 1);
    assert_eq!(cells(&page, "[data-win]"), ["a8", "b8", "c8", "d8", "e8", "f8"]);
    page.click(&cell("h8"));
    assert_eq!(page.count("[data-piece]"), 11);
}

#[test]
fn a_full_board_is_a_draw() {
    // Pairs of each mark, shifted by two from row to row, never make a run of five.
    let marks = |side: u8| {
        let all = (0..100_u8).map(|index| (index % 10, index / 10));
        all.filter(move |(column, row)| (column / 2 + row) % 2 == side)
            .map(|(column, row)| format!("{}{}", char::from(b'a' + column), row + 1))
    };
    let moves: String = marks(0).zip(marks(1)).flat_map(<[String; 2]>::from).collect();
    let page = open(&format!("gomoku/play.html#size=10&moves={moves}"));
    expect_winner(&page, 0);
    page.expect_words("#status", "draw");
}

#[test]
fn the_winning_run_is_centred_and_the_status_stays_in_view() {
    let page = open("gomoku/play.html#size=26&moves=a14a1b14c1c14e1d14g1");
    page.resize(1200, 600);
    page.run("scrollTo(0, 0)");
    page.read(&cell("e14"), "element.click()");
    page.wait_for(
        "Math.abs($('[data-win]').getBoundingClientRect().y + 23 - innerHeight / 2) < 50",
    );
    for top in [0, 10_000] {
        page.run(&format!("scrollTo({{ top: {top}, behavior: 'instant' }})"));
        let status = page.rect("#status");
        assert!(status.y >= 0.0 && status.y + status.height <= 600.0, "{status:?}");
    }
}

#[test]
fn fit_window_ends_the_scrolling_and_is_remembered() {
    let scrolls = "document.documentElement.scrollHeight > innerHeight";
    let page = open(NEW_GAME);
    assert_eq!(page.eval(scrolls), true);
    page.click("#fit");
    page.wait_for(&format!("!({scrolls})"));
    page.open("gomoku/play.html#size=26");
    page.expect("#fit[aria-pressed=true]");
    assert_eq!(page.eval(scrolls), false);
}

#[test]
fn the_whole_board_is_offered_while_rows_are_hidden_and_shown_against_the_computer() {
    let page = open("gomoku/play.html#computer=2");
    page.expect("#game[data-fit]");
    page.open(NEW_GAME);
    page.click("#see-all");
    page.expect("#game[data-fit] #fit[aria-pressed=true]");
    assert!(!page.shows("#see-all"));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_coordinates_give_way_to_small_cells_but_stay() {
    let page = open(NEW_GAME);
    page.resize(320, 568);
    assert!(page.shows("#board .letters span") && !page.shows("#see-all"));
    assert!(page.rect(&cell("a1")).x >= page.rect(".numbers").width);
    page.open("gomoku/play.html#size=16");
    assert!(page.shows("#board .letters span"));
    assert_eq!(page.rect(&cell("a1")).x, 10.0);
}

#[test]
fn tapping_twice_to_play_is_remembered() {
    let page = open(NEW_GAME);
    page.click("#menu-button");
    page.click("#confirm-moves");
    page.reload();
    page.click(&cell("g7"));
    page.click(&cell("h8"));
    page.expect_words("#status", "Tap h8 again");
    assert!(!page.has("[data-piece]"));
    page.click(&cell("h8"));
    page.expect(&format!("{}[data-piece='1']", cell("h8")));
}

#[test]
fn a_move_on_the_largest_board_touches_two_cells() {
    let page = open("gomoku/play.html#size=26&moves=n14");
    assert_eq!(cells_touched_by_playing(&page, "m13"), ["m13", "n14"]);
}
