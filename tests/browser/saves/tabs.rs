//! Two tabs on one storage.

use parlour_tests::Page;

use super::{play, resume};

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

#[test]
fn every_unnamed_score_is_offered_and_one_that_misses_its_board_is_told_so() {
    let page = Page::served();
    let lines: String = (0..1000).map(|line| format!("&line.casino.m{line}=500_5_Ann")).collect();
    super::store(&page, "blackjack.records", &format!("v=1&device=d{lines}&end=1"));
    for (id, rest) in [("a", "board=casino&score=90"), ("b", "board=house&score=80&coached=1")] {
        super::store(
            &page,
            &format!("blackjack.score.{id}"),
            &format!("v=2&{rest}&match={id}&end=1"),
        );
    }
    page.open("blackjack/score.html");
    for _ in 0..2 {
        let missed = page.number("#final-score") == 90;
        page.fill("#name", "Bo");
        page.click("#save");
        page.expect_words("#status", if missed { "below them" } else { "place 1" });
        assert_eq!(page.has("#scoreboard [data-new][data-coached]"), !missed);
        if page.has("#waiting-scores button") {
            page.click("#waiting-scores button");
        }
    }
    assert_eq!(
        page.eval("Object.keys(localStorage)"),
        serde_json::json!(["parlour.blackjack.records"])
    );
}
