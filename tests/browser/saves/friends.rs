//! A game by link between two browsers.

use parlour_tests::{Page, key};

use super::{CLIPBOARD, play};

/// Presses Send, and returns the link's page and fragment. Each profile is a host of its own.
fn send(page: &Page) -> String {
    page.click_when_usable("#send[data-due]");
    let link = page.value("#share-link");
    page.wait_for(&format!("window.copied?.endsWith('\\n{link}')"));
    page.press(key::ESCAPE);
    link.strip_prefix(&page.address("")).unwrap().to_owned()
}

#[test]
fn two_friends_play_a_whole_game_and_both_have_its_result() {
    let [ann, bo] = [(); 2].map(|()| Page::with_script(CLIPBOARD));
    ann.open("gomoku/play.html#size=10&run=3&first=Ann&friend=2");
    play(&ann, "j9");
    ann.click("#undo");
    play(&ann, "a1");
    let mut link = send(&ann);
    assert!(ann.eval("window.copied").as_str().unwrap().starts_with("Play Gomoku with me!"));
    ann.click("[data-cell=e5]");
    ann.expect("#game[data-seat='1'][data-state=busy] #undo[aria-disabled=true]");
    assert_eq!(ann.count("[data-piece]"), 1);

    bo.open(&link);
    bo.expect_words("#game[data-seat='2'] #status", "Ann invites you, as O.");
    bo.click("#give-name");
    bo.fill("#own-name", "Bo");
    bo.press(key::ENTER);
    for (page, cell) in [(&bo, "a2"), (&ann, "b1"), (&bo, "b2"), (&ann, "c1")] {
        page.open(&format!("{}.", link.replace('&', "&amp;")));
        page.expect_text("#name-2", "Bo");
        page.expect("#game[data-state=playing] [data-last]");
        play(page, cell);
        link = send(page);
    }
    bo.open(&link);
    bo.expect("#game[data-winner='1']");
    for (page, results) in [(&ann, ["1", "0", "0"]), (&bo, ["0", "0", "1"])] {
        page.open("records.html");
        assert_eq!(page.read_all("[data-level=friend] td", "element.textContent"), results);
    }
}

#[test]
fn resigning_asks_first_and_is_sent_like_a_move() {
    let page = Page::with_script(CLIPBOARD);
    page.open("othello/play.html#first=Ann&friend=1&id=theirs&moves=f5");
    page.click("#menu-button");
    page.click("#resign");
    page.click("#confirm-resign");
    page.expect_words("#game[data-winner='1'] #status", "You resigned. Ann wins.");
    assert!(send(&page).ends_with("&friend=2&id=theirs&resigned=2&moves=f5"));
}
