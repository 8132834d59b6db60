//! Your games.

use parlour_tests::Page;

use super::{play, position, resume, unfinished};

#[test]
fn each_unfinished_game_is_listed_and_removing_one_can_be_undone() {
    let page = Page::served();
    page.open("games.html");
    page.expect_shown("#no-games");
    resume(&page, "blackjack", "b25s10h10s9h8");
    page.open("othello/play.html#first=%3Cb%3EAnn&second=Bo");
    play(&page, "f5");
    let left = position(&page);
    page.click("#menu-button");
    page.click("#new-game");
    play(&page, "d3 c3");
    page.open("games.html");
    assert_eq!(
        page.read_all("#games a", "element.dataset.game"),
        ["othello", "othello", "blackjack"]
    );
    assert_eq!(
        page.read_all("#games .turn", "element.textContent"),
        ["<b>Ann to play.", "Bo to play.", "Your move"]
    );
    assert_eq!(
        page.read_all("#games .mini-card", "element.dataset.code ?? 'back'"),
        ["TH", "back", "TS", "9S"]
    );

    let second = "#games li:nth-child(2)";
    page.click(&format!("{second} button"));
    page.expect_words(second, "Removed: ");
    assert_eq!(
        (unfinished(&page, "othello"), page.count("#games a[data-game]")),
        (vec!["d3c3".into()], 2)
    );
    page.press(parlour_tests::key::ENTER);
    page.click(&format!("{second} a[data-game]"));
    page.arrive("othello/play.html");
    assert_eq!(position(&page), left);
}

#[test]
fn at_the_limit_the_table_asks_before_anything_is_removed() {
    let page = Page::served();
    page.visit("404.html");
    page.run(
        "for (let game = 1; game <= 200; game++) localStorage[`parlour.othello.game.g${game}`] = \
         `v=2&id=g${game}&moves=${game == 1 ? 'c4' : 'f5'}&played=${game}&state=playing&end=1`",
    );
    page.open("othello/play.html#size=8");
    play(&page, "d3");
    page.expect_words("#game-notice", "200 unfinished");
    assert_eq!(unfinished(&page, "othello")[..2], ["c4", "f5"]);
    page.click("#make-room");
    page.expect_count("#game-notice", 0);
    assert_eq!(unfinished(&page, "othello")[..2], ["d3", "f5"]);
}
