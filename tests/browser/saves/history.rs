//! Undo, redo and replay.

use parlour_tests::{Page, key};

use super::{WIPE_OUT, play, position};

#[test]
fn undo_and_redo_retrace_the_game_even_after_a_reload() {
    let page = Page::served();
    for (game, moves, other) in [("othello", ["f5", "d6"], "f4"), ("gomoku", ["h8", "i9"], "g7")] {
        page.open(&format!("{game}/play.html#first=Ann"));
        page.expect("#undo[aria-disabled=true]");
        let positions = moves.map(|cell| {
            play(&page, cell);
            position(&page)
        });
        page.click("#undo");
        page.reload();
        assert_eq!(position(&page), positions[0]);
        page.expect("#game[data-turn='2']");
        page.click("#redo");
        assert_eq!(position(&page), positions[1]);
        page.click("#undo");
        play(&page, other);
        page.expect("#redo[aria-disabled=true]");
    }
}

#[test]
fn undo_after_a_pass_returns_to_whoever_moved() {
    let page = Page::served();
    page.open("othello/play.html#moves=d3c3b3b2f5a3a1c1");
    page.click("#undo");
    page.expect("#game[data-turn='2'] [data-cell=c1][data-legal]");
}

#[test]
fn a_replay_steps_by_button_key_and_move_list() {
    let page = Page::served();
    page.open(&format!("othello/play.html#moves={WIPE_OUT}"));
    let shows_after = |moves: usize| page.expect_count("#board [data-piece]", 4 + moves);
    page.click("#replay-first");
    shows_after(0);
    page.click("#replay-next");
    shows_after(1);
    page.press(&key::RIGHT.repeat(3));
    page.press(key::LEFT);
    shows_after(3);
    page.expect_text("#moves [aria-current]", "e3");
    page.click("#moves [data-step='6']");
    shows_after(6);
    page.click("[data-cell=e7]");
    page.click("#replay-back");
    shows_after(5);
    page.click("#replay-last");
    page.expect_text("#count-1", "13");
}

#[test]
fn every_other_game_replays_and_those_of_chance_have_no_undo() {
    let page = Page::served();
    for (game, moves, one_step_back) in [
        ("dice-a-roo", "w7w5q", "#game[data-pot='12']"),
        ("pig", &format!("{}r4", "r6".repeat(16)), "#die[data-face='6']"),
        ("blackjack", "b100s10h10s8h9k", "#dealer [data-card=back]"),
        ("mastermind", "s01020304g01010202g01020304", "[data-row='2']:not(:has([data-key]))"),
        ("gomoku", "a1a2b1b2c1c2d1d2e1", "[data-cell=e1]:not([data-piece])"),
    ] {
        page.open(&format!("{game}/play.html#moves={moves}"));
        assert!(!page.has(one_step_back), "{game}");
        assert_eq!(page.has("#undo"), game == "gomoku");
        page.click("#replay-back");
        page.expect(one_step_back);
    }
}
