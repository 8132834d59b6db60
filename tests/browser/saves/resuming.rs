//! Reload, Back and Continue.

use parlour_tests::{Page, wait_until};

use super::{WIPE_OUT, figure, guess, play, position, resume};

#[test]
fn a_reload_mid_hand_keeps_the_stake_and_the_face_down_card() {
    let page = Page::served();
    resume(&page, "blackjack", "b25s10h10s5h8");
    page.click("#hit");
    let cards = || page.read_all("[data-card]", "element.dataset.card");
    page.expect_count("#player [data-card]", 3);
    let hand = page.read_all("#player [data-card]", "element.dataset.card");
    page.reload();
    assert_eq!(page.read_all("#player [data-card]", "element.dataset.card"), hand);
    resume(&page, "blackjack", "b25s10h10s9h8");
    let before = cards();
    page.reload();
    assert_eq!((cards(), page.number("#cash"), page.number("#pot")), (before, 75, 25));
    page.click("#stand");
    page.expect("#dealer [data-card='8H']");
    page.expect_text("#cash", "125");
}

#[test]
fn back_returns_to_the_position_and_a_finished_game_counts_once() {
    let page = Page::served();
    page.open("gomoku/play.html#size=10&run=3");
    play(&page, "e5 e6 f5");
    assert!(!page.url().contains('#'));
    let before = position(&page);
    page.open("index.html");
    page.back();
    assert_eq!(position(&page), before);
    play(&page, "f6 g5");
    page.reload();
    page.expect("#game[data-winner='1']");
    page.click("#undo");
    play(&page, "d5");
    assert_eq!(figure(&page, "gomoku", "plays"), 1);
    page.back();
    page.expect("#game[data-state=over]");
    assert_eq!(figure(&page, "gomoku", "plays"), 1);
}

#[test]
fn home_and_the_form_offer_to_continue_only_a_game_in_progress() {
    let page = Page::served();
    page.visit("othello/play.html");
    page.arrive("othello/index.html");
    assert!(!page.shows("#continue"));
    resume(&page, "othello", WIPE_OUT.strip_suffix("c5").unwrap());
    let before = position(&page);
    page.open("othello/index.html");
    page.expect_shown("#continue");
    page.expect_words(".resume", "It is kept");
    // A new tab has only what a closed browser keeps.
    page.new_tab();
    page.open("index.html");
    assert!(!page.shows("[data-continue=gomoku]"));
    page.click("[data-continue=othello]");
    page.arrive("othello/play.html");
    assert_eq!(position(&page), before);
    play(&page, "c5");
    page.open("index.html");
    assert!(!page.shows("[data-continue]"));
}

#[test]
fn mastermind_keeps_its_rows_and_counts_only_the_time_that_it_is_open() {
    let page = Page::with_script(
        "const now = Date.now; Date.now = () => now() + Number(sessionStorage.skipped ?? 0);",
    );
    let seconds = |clock| {
        let text = page.text(clock);
        let (minutes, seconds) = text.split_once(':').unwrap();
        minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap()
    };
    resume(&page, "mastermind", "s01020304");
    guess(&page, "1122");
    page.press("12");
    page.run("sessionStorage.skipped = 120000");
    wait_until("two minutes are counted", || seconds("#clock") >= 120);
    page.open("index.html");
    page.run("sessionStorage.skipped = 360000");
    page.back();
    page.reload();
    assert_eq!((page.count("[data-key]"), page.count("[data-row='2'] [data-colour]")), (2, 2));
    guess(&page, "34");
    assert!((120..240).contains(&seconds("#elapsed")), "{}", page.text("#elapsed"));
}
