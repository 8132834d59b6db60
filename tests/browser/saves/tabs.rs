//! Two tabs on one storage.

use parlour_tests::Page;

use super::{play, resume};

#[test]
fn an_older_tab_does_not_lower_the_best() {
    let page = Page::served();
    let older = page.tab();
    resume(&page, "dice-a-roo", "w10w10");
    let newer = page.new_tab();
    resume(&page, "dice-a-roo", "ccccw100w100w150w150");
    page.click("#quit");
    page.switch_to(&older);
    page.click("#quit");
    page.expect_words("#commentary", "You cashed in 20 points.");
    for tab in [older, newer] {
        page.switch_to(&tab);
        page.expect_words("#highscore", "High score: 500,");
    }
}

#[test]
fn both_tabs_scoreboard_lines_are_kept() {
    let page = Page::served();
    let tabs = ["b10s10h10s9h8k", "b30s10h10s9h8k"].map(|moves| {
        let tab = page.new_tab();
        resume(&page, "blackjack", moves);
        page.click("#cash-out");
        page.arrive("blackjack/score.html");
        tab
    });
    for (tab, name) in tabs.iter().zip(["Ann", "Bo"]) {
        page.switch_to(tab);
        page.fill("#name", name);
        page.click("#save");
        page.expect_words("#status", name);
    }
    for tab in &tabs {
        page.switch_to(tab);
        page.expect_count("#scoreboard li", 2);
        assert_eq!(page.read_all("#scoreboard li", "element.dataset.score"), ["130", "110"]);
    }
}

#[test]
fn a_tab_follows_the_same_game_in_another() {
    let page = Page::served();
    let first = page.tab();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    page.new_tab();
    page.open("othello/play.html");
    play(&page, "d6");
    page.switch_to(&first);
    page.expect("[data-cell=d6][data-piece='2']");
}
