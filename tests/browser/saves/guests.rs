//! A friend's link, opened with a game of one's own in progress.

use parlour_tests::Page;

use super::{WIPE_OUT, play, position, resume, stored, unfinished};

#[test]
fn both_games_can_be_continued() {
    let page = Page::served();
    page.open("othello/play.html#first=Ann");
    play(&page, "f5");
    let own = position(&page);
    page.open("othello/play.html#moves=e6f4");
    play(&page, "e3");
    let shared = position(&page);
    page.reload();
    assert_eq!(position(&page), shared);
    for (button, expected) in [("#continue", own), ("#continue-guest", shared)] {
        page.open("othello/index.html");
        page.click(button);
        page.arrive("othello/play.html");
        assert_eq!(position(&page), expected);
    }
}

#[test]
fn playing_again_after_a_friends_game_leaves_ones_own_alone() {
    let page = Page::served();
    resume(&page, "othello", "f5");
    page.open(&format!("othello/play.html#moves={WIPE_OUT}"));
    page.click("#again");
    play(&page, "d3");
    assert_eq!(unfinished(&page, "othello"), ["d3", "f5"]);
    assert!(!page.has("#game[data-guest]"));
}

#[test]
fn a_friends_luck_sets_no_score() {
    let page = Page::served();
    page.open("dice-a-roo/play.html#moves=ccccw160");
    page.click("#quit");
    page.expect_words("#commentary", "You cashed in 160 points.");
    page.expect_text("#highscore", "No high score yet");
    page.open("blackjack/play.html#moves=b100s10h10s9h8k");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    assert_eq!(page.number("#final-score"), 200);
    page.expect("#save:disabled");
    assert_eq!(
        [stored(&page, "dice-a-roo.records"), stored(&page, "blackjack.records")],
        [None, None]
    );
}

#[test]
fn an_older_link_opens_the_furthest_position_with_a_word_and_a_way_back() {
    let page = Page::served();
    page.open("othello/play.html#moves=f5d6");
    play(&page, "c3");
    page.open("othello/play.html#size=8&amp;moves=f5d6).");
    page.expect_words("#game-notice", "gone on since that link");
    assert_eq!(position(&page).len(), 7);
    page.click("#as-linked");
    page.expect_count("[data-piece]", 6);
    page.open("othello/play.html#len=40&size=8&id=abcdefghijkl&moves=f5");
    page.expect_words("[role=alert]", "This link is cut short");
    assert_eq!(unfinished(&page, "othello"), ["f5d6c3"]);
}

#[test]
fn a_game_in_a_frame_stores_nothing_and_does_not_scroll_its_page() {
    let page = Page::served();
    page.open("gomoku/rules.html");
    page.run(
        "$('main').append(Object.assign(document.createElement('iframe'), \
         { src: 'play.html#size=26&moves=m24', width: 600, height: 300, title: 'A game' }))",
    );
    page.wait_for("$('iframe').contentDocument?.querySelector('[data-ready] [data-piece]')");
    page.next_frames();
    assert_eq!(page.eval("[scrollY, localStorage.length]"), serde_json::json!([0, 0]));
}
