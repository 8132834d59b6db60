//! Stray clicks, stray fragments and the Back button, none of which may cost a move, a game or a score.

use parlour_tests::Page;

#[test]
fn the_click_that_closes_the_menu_plays_nothing() {
    let page = Page::served();
    page.resize(800, 800);
    page.open("gomoku/play.html#size=10");
    page.click("#menu-button");
    page.expect_shown("#menu");
    page.click("[data-cell=a5]");
    assert!(!page.shows("#menu") && !page.has("[data-piece]"));
    page.click("[data-cell=a6]");
    page.expect_count("[data-piece]", 1);
    page.click("#menu-button");
    page.double_click("#new-game");
    assert_eq!(page.count("[data-piece]"), 0);
}

#[test]
fn a_fragment_of_unknown_keys_keeps_the_game_in_progress() {
    let page = Page::served();
    page.open("othello/play.html#unknown=1");
    page.click("[data-cell=d3]");
    page.open("othello/play.html#top");
    assert_eq!(page.number("#count-1"), 4);
}

#[test]
fn the_first_roll_of_the_next_game_fades_too() {
    let page = Page::served();
    page.open("dice-a-roo/play.html");
    page.click("#quit");
    page.expect(".die[data-fade='1']");
    page.click("#roll");
    page.expect(".die[data-fade='0']");
}

#[test]
fn undoing_a_win_from_play_again_leaves_the_focus_on_the_board() {
    let page = Page::served();
    page.open("gomoku/play.html#run=3&moves=a1a2b1b2c1");
    page.tab_to("#again");
    page.press("u");
    page.expect("#board :focus");
}

#[test]
fn an_unsaved_score_waits_and_its_page_does_not_replace_the_next_match() {
    let page = Page::served();
    page.open("blackjack/play.html#rules=house");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    page.open("blackjack/play.html#rules=house");
    page.click("#deal");
    page.open("blackjack/score.html");
    assert_eq!(page.number("#final-score"), 100);
    page.click("#again");
    page.arrive("blackjack/play.html");
    assert_eq!([page.number("#cash"), page.number("#pot")], [100, 0]);
    page.open("index.html");
    page.click("[data-continue=blackjack]");
    page.arrive("blackjack/play.html");
    assert_eq!(page.number("#pot"), 10);
}
