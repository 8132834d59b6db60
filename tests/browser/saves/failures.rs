//! Storage that throws, and saves that cannot be read.

use parlour_tests::Page;

use super::{play, position, resume, store, stored};

const NOT_SAVING: &str = "not letting anything be saved";

#[test]
fn with_no_storage_games_play_and_reload_with_one_notice() {
    let page = Page::with_script(
        "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, \
         { get() { throw new DOMException('denied', 'SecurityError') } });",
    );
    for game in ["dice-a-roo", "blackjack", "gomoku", "mastermind", "pig", "othello"] {
        page.open(&format!("{game}/play.html#new"));
        page.expect("#game[data-state=playing]");
        page.expect_words("#notice", NOT_SAVING);
    }
    page.click(".notice button");
    play(&page, "f5 d6");
    assert_eq!(page.text("#notice"), "");
    let before = position(&page);
    page.reload();
    assert_eq!(position(&page), before);
}

#[test]
fn when_writing_fails_play_goes_on_and_the_old_save_survives() {
    let page = Page::served();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    let save = stored(&page, "othello.save");
    page.run("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }");
    play(&page, "d6 c3");
    page.expect_words("#notice", NOT_SAVING);
    assert!(save.is_some() && stored(&page, "othello.save") == save);
    page.reload();
    assert_eq!(position(&page).len(), 7);
}

#[test]
fn an_unreadable_save_is_set_aside_and_the_scores_are_kept() {
    let page = Page::served();
    resume(&page, "dice-a-roo", "w7");
    page.click("#quit");
    let saves = ["v=1&moves=w7w", "v=1&moves=w99&table=t&end=1", "v=2&pot=5&end=1"];
    for save in saves {
        store(&page, "dice-a-roo.save", save);
        page.open("dice-a-roo/play.html");
        page.expect_words("#notice", "set aside");
        page.expect("#game[data-state=playing][data-pot='0']");
        page.expect_words("#highscore", "High score: 7,");
        page.click("#roll");
    }
    let values = page.eval("Object.values(localStorage)");
    assert!(saves.iter().all(|save| values.as_array().unwrap().iter().any(|value| value == save)));
}

#[test]
fn an_unreadable_board_game_gives_a_new_one_and_a_notice() {
    let page = Page::served();
    for (address, save) in [("play.html", "v=1&moves=f5d"), ("play.html#size=8", "v=9&end=1")] {
        store(&page, "othello.save", save);
        page.open(&format!("othello/{address}"));
        page.expect_words("#notice", "set aside");
        play(&page, "f5");
        page.wait_for(&format!("Object.values(localStorage).includes('{save}')"));
    }
}
