//! A friend's link, opened with a game of one's own in progress.

use parlour_tests::Page;

use super::{WIPE_OUT, figure, play, position, resume, stored};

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
    let own = stored(&page, "othello.save");
    page.open(&format!("othello/play.html#moves={WIPE_OUT}"));
    page.click("#again");
    play(&page, "d3");
    assert_eq!(stored(&page, "othello.save"), own);
    assert_eq!(figure(&page, "othello", "plays"), 0);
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
