//! Reasons, lessons, the player's own mistakes, and the computer that follows their rating.

use parlour_tests::{Engine, Page};

/// Moves the page's clock on by `sessionStorage.days`.
const LATER: &str =
    "const now = Date.now; Date.now = () => now() + (sessionStorage.days ?? 0) * 864e5";

#[test]
fn a_turning_point_is_explained_tried_again_and_comes_back_as_a_puzzle() {
    let page = Page::with_script(LATER);
    page.resize(Engine::current().phone_width(), 640);
    // O leaves an open three alone.
    page.open("gomoku/play.html#computer=1&moves=h8g7i8h6j8o1k8g8l8");
    page.tap("#analyse");
    page.arrive("gomoku/analysis.html");
    page.expect_shown("#highlights .noted");
    page.tap("#highlights [data-grade]:nth-last-child(1 of [data-grade])");
    page.expect_words("#verdict", "It leaves an open three unblocked");
    page.expect("[data-cell=i8][data-mark=lit]");
    page.expect("#verdict a[href='rules.html#open-threes']");
    page.tap("#retry-error");
    page.expect("#game[data-mode=learning] [data-cell=o1]:not([data-piece])");

    page.open("index.html");
    assert!(!page.shows("[data-mistakes]"));
    page.run("sessionStorage.days = 1");
    page.reload();
    page.tap("[data-mistakes=gomoku] a");
    page.arrive("gomoku/puzzle.html");
    page.expect_text("#task", "O to play better");
    crate::puzzles::hint(&page, &|| page.tap("#hint"));
    page.tap("[data-mark=hint]");
    page.expect("#game[data-solved]");
}

#[test]
fn every_idea_has_its_lesson_and_the_first_is_on_the_first_screen() {
    let page = Page::served();
    page.resize(Engine::current().phone_width(), 640);
    let othello = ["corners", "beside-corners", "mobility", "passes", "last-move"];
    let gomoku =
        ["fours", "open-threes", "crossing-lines", "double-threats", "attacks", "forbidden-points"];
    for (game, lessons) in [("othello", &othello[..]), ("gomoku", &gomoku), ("mastermind", &[])] {
        for folder in ["", "fi/", "et/"] {
            page.open(&format!("{folder}{game}/rules.html"));
            assert!(page.rect("[data-live=task]").y < 280.0, "{folder}{game}");
            assert!(page.has("[data-live=task] + .to-play"));
            for lesson in lessons {
                assert!(page.has(&format!("#{lesson} + p + [data-live=task]")), "{folder}{lesson}");
            }
        }
    }
}

#[test]
fn a_game_against_the_fitting_computer_moves_the_rating() {
    let page = Page::served();
    page.open("othello/index.html#computer=2&level=6&size=4");
    page.expect_words(".field:has(#level)", "this site’s own");
    page.click("#start");
    page.arrive("othello/play.html");
    page.expect_text("#name-2", "Rated bot");
    loop {
        page.expect("#game:not([data-state=busy])");
        if page.has("#game[data-state=over]") {
            break;
        }
        page.click("[data-legal]");
    }
    let rating = match page.attribute("#game", "data-winner").as_deref() {
        Some("1") => "660",
        Some("2") => "140",
        _ => "400",
    };
    page.expect_words("#result", &format!("Rating {rating}"));
    page.open("records.html");
    page.expect_text("[data-game=othello] [data-figure=rating]", rating);
    page.expect_shown("#ratings-note");
}
