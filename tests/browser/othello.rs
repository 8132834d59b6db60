//! Othello, by mouse, pen, finger and keyboard.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Page, Pointer, key};
use serde_json::json;

use crate::table::{
    cell, cells, come_from_home, expect_winner, game_data, open, places, play_by_keys, start,
};

/// The shortest game: Black takes every disc.
const WIPE_OUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
const NEW_GAME: &str = "othello/play.html#size=8&first=Ann&second=Bo";

fn counts(page: &Page) -> [i64; 2] {
    [page.number("#count-1"), page.number("#count-2")]
}

fn play_to_the_end(page: &Page, play: impl Fn(&str)) {
    let fixed = ["#board", "#status", "#undo", "#share", "#menu-button"];
    let before = places(page, &fixed);
    for (played, name) in WIPE_OUT.into_iter().enumerate() {
        assert_eq!(game_data(page, "turn"), ["1", "2"][played % 2]);
        play(name);
        page.expect(&format!("{}[data-piece][data-last]", cell(name)));
    }
    expect_winner(page, 1);
    assert_eq!(counts(page), [13, 0]);
    page.expect_words("#status", "Ann wins, 13 to 0!");
    assert_eq!(places(page, &fixed), before);
}

fn plays_through(page: &Page) {
    come_from_home(page, "othello");
    page.fill("#first", "Ann");
    page.fill("#second", "Bo");
    start(page, "othello");
    assert_eq!(cells(page, "[data-piece='1']"), ["e4", "d5"]);
    assert_eq!(cells(page, "[data-piece='2']"), ["d4", "e5"]);
    assert_eq!(cells(page, "[data-legal]"), ["d3", "c4", "f5", "e6"]);
    play_to_the_end(page, |name| page.drag("#disc", &cell(name)));

    page.click_when_usable("#again");
    page.expect("#game[data-state=playing][data-turn='1']");
    assert_eq!(counts(page), [2, 2]);
    page.expect_text("#name-1", "Ann");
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
fn a_finger_drags_to_the_end() {
    let page = open(NEW_GAME);
    play_to_the_end(&page, |name| page.drag_with(Pointer::Finger, "#disc", &cell(name)));
}

#[test]
fn taps_and_a_pen_play_to_the_end() {
    let page = open(NEW_GAME);
    play_to_the_end(&page, |name| match game_data(&page, "turn").as_str() {
        "1" => page.tap(&cell(name)),
        _ => page.drag_with(Pointer::Pen, "#disc", &cell(name)),
    });
}

#[test]
fn the_keyboard_alone_plays_to_the_end_and_again() {
    let page = open(NEW_GAME);
    assert_eq!(page.count("#board [tabindex='0']"), 1, "the board is one tab stop");
    page.tab_to("#board");
    play_to_the_end(&page, |name| play_by_keys(&page, name));
    page.tab_to("#again");
    page.press(key::ENTER);
    page.expect("#game[data-state=playing] [data-cell]:focus");
}

#[test]
fn a_drop_anywhere_but_on_a_legal_square_changes_nothing() {
    let page = open(NEW_GAME);
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        for target in [&cell("a1"), &cell("d4"), &cell("c3"), "#status", "#name-2"] {
            page.drag_with(pointer, "#disc", target);
            page.expect(".ghost[hidden]");
            assert_eq!((counts(&page), game_data(&page, "turn")), ([2, 2], "1".into()), "{target}");
        }
    }
    page.drag("#disc", &cell("d3"));
    page.expect_text("#count-1", "4");
}

#[test]
fn the_disc_follows_the_mouse_and_escape_puts_it_back() {
    let page = open(NEW_GAME);
    let square = page.aim(&cell("d3"));
    page.gesture(Pointer::Mouse, &[To(page.aim("#disc")), Down, To(square)]);
    page.expect_shown(".ghost");
    page.settle();
    let ghost = page.rect(".ghost .disc").centre();
    assert!((ghost.0 - square.0).hypot(ghost.1 - square.1) < 3.0, "{ghost:?} is not at {square:?}");

    page.press(key::ESCAPE);
    page.gesture(Pointer::Mouse, &[Up]);
    page.expect(".ghost[hidden]");
    assert_eq!(counts(&page), [2, 2]);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_cancelled_touch_plays_nothing() {
    let page = open(NEW_GAME);
    let touch = |kind: &str, selectors: &[&str]| {
        let points = selectors.iter().map(|selector| page.aim(selector));
        let points: Vec<_> = points.map(|(x, y)| json!({ "x": x, "y": y })).collect();
        page.cdp("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    };
    touch("touchStart", &["#disc"]);
    touch("touchMove", &[&cell("d3")]);
    page.expect_shown(".ghost");
    touch("touchCancel", &[]);
    page.expect(".ghost[hidden]");
    assert_eq!(counts(&page), [2, 2]);

    page.drag_with(Pointer::Finger, "#disc", &cell("d3"));
    page.expect_text("#count-1", "4");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_finger_does_not_scroll_a_window_that_could() {
    let page = open(NEW_GAME);
    page.resize(300, 380);
    page.run("scrollTo(0, 20)");
    assert_eq!(page.eval("scrollY"), 20, "a window this small scrolls");
    let disc = page.aim("#disc");
    let scrolled = page.eval("scrollY");
    page.drag_between(Pointer::Finger, disc, page.rect(&cell("e6")).centre());
    page.expect_text("#count-1", "4");
    assert_eq!(page.eval("scrollY"), scrolled);
}

#[test]
fn a_player_with_no_move_passes_and_the_page_says_so() {
    let page = open("othello/play.html#moves=d3c3b3b2f5a3a1");
    page.click(&cell("c1"));
    page.expect_words("#status", "Black has no move and passes.");
    assert_eq!(game_data(&page, "turn"), "2");
    assert_eq!(cells(&page, "[data-legal]"), ["e3", "f6"]);
}

#[test]
fn the_smallest_board_is_played_out_and_the_winner_highlighted() {
    let page = open("othello/play.html#size=4");
    assert_eq!(cells(&page, "[data-piece='2']"), ["b2", "c3"]);
    while let Some(legal) = cells(&page, "[data-legal]").first() {
        page.click(&cell(legal));
        page.expect(&format!("{}[data-piece]", cell(legal)));
    }
    let discs = ["[data-piece='1']", "[data-piece='2']"].map(|side| page.count(side) as i64);
    assert_eq!(counts(&page), discs);
    assert_ne!(discs[0], discs[1], "this game has a winner");
    let winner = if discs[0] > discs[1] { 1 } else { 2 };
    expect_winner(&page, winner);
    page.expect(&format!("[data-won]:has(#name-{winner}):has(#count-{winner})"));
    page.settle();
    let background = |seat| page.style(seat, "background-color");
    assert_ne!(background(".seat[data-won]"), background(".seat:not([data-won])"));
}

pub fn cells_touched_by_playing(page: &Page, name: &str) -> Vec<String> {
    page.run(
        "window.touched = new Set();
         new MutationObserver((changes) => changes.forEach(({ target }) => touched.add(target.dataset.cell)))
             .observe($('#board'), { subtree: true, attributes: true, childList: true })",
    );
    page.click(&cell(name));
    page.expect(&format!("{}[data-piece]", cell(name)));
    serde_json::from_value(page.eval("[...touched].sort()")).expect("only cells change")
}

#[test]
fn a_move_touches_only_the_cells_that_it_changes() {
    // The move and its flip, the legal squares before and after, and the tab stop that left e5.
    let changed = ["c3", "c4", "c5", "d3", "d4", "e3", "e5", "e6", "f5"];
    assert_eq!(cells_touched_by_playing(&open(NEW_GAME), "d3"), changed);
}

#[test]
fn undo_and_redo_step_over_a_pass() {
    let page = open("othello/play.html#moves=d3c3b3b2f5a3a1c1");
    let before = cells(&page, "[data-piece='2']");
    page.click("#undo");
    page.expect(&format!("#game[data-turn='2'] {}[data-legal]", cell("c1")));
    page.click("#redo");
    page.expect_words("#status", "passes");
    assert_eq!(cells(&page, "[data-piece='2']"), before);
}

#[test]
fn swapping_sides_keeps_the_tally_with_the_player() {
    let page = open(NEW_GAME);
    play_to_the_end(&page, |name| page.click(&cell(name)));
    page.click_when_usable("#swap");
    page.expect_text("#name-1", "Bo");
    page.expect_text("#name-2", "Ann");
    assert_eq!([page.text("#series-1"), page.text("#series-2")], ["0 wins", "1 win"]);
}

#[test]
fn an_earlier_position_takes_no_move_and_offers_the_way_back() {
    let page = open("othello/play.html#first=Ann&second=Bo&moves=f5d6c3");
    page.click("#moves [data-step='1']");
    page.expect_words("#status", "Bo to play. Looking back.");
    assert!(!page.has("[data-legal]"));
    // It is legal in the present position.
    page.click(&cell("d3"));
    page.expect_words("#status", "Go back to the game");
    page.tab_to("#resume");
    page.press(key::ENTER);
    page.expect("[data-cell]:focus");
    assert_eq!(page.count("[data-piece]"), 7);
    page.click(&cell("d3"));
    page.expect_text("#moves [aria-current]", "d3");
}

#[test]
fn the_computer_replies_to_the_game_while_an_earlier_position_stays_on_show() {
    let page = open("othello/play.html#computer=2");
    page.run("$('[data-cell=f5]').click(); $('#replay-back').click()");
    page.expect_count("#moves li", 2);
    page.expect_words("#status", "Your turn. Looking back.");
    assert_eq!(counts(&page), [2, 2]);
    page.click("#resume");
    page.expect_count("[data-piece]", 6);
}

#[test]
fn a_win_against_the_computer_leads_to_its_next_level() {
    let won =
        |level| format!("othello/play.html#computer=2&level={level}&moves={}", WIPE_OUT.concat());
    let page = open(&won(5));
    page.expect_words("#result", "Discs: 13–0.");
    assert!(!page.shows("#next-level"));
    page.open(&won(2));
    assert!(page.rect("#next-level").x < page.rect("#again").x);
    page.click("#next-level");
    page.expect_text("#name-2", "Steady bot");
    assert_eq!(counts(&page), [2, 2]);
}

#[test]
fn an_unsent_result_leads_the_ways_on() {
    let page = open("othello/play.html#first=Ann&friend=2");
    page.click(&cell("f5"));
    for control in ["#menu-button", "#resign", "#confirm-resign"] {
        page.click(control);
    }
    page.expect_words("#result", "By resignation.");
    assert!(page.rect("#send").x < page.rect("#again").x);
    page.click_when_usable("#send");
    page.wait_for("$('#share-link').value");
    // The share sheet may have been dismissed, so the result can be sent again.
    page.expect_shown("#send:not([data-due])");
}
