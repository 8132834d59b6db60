//! The daily Mastermind puzzle, on dates whose secrets are known.

use parlour_tests::Page;

use super::{figure, guess};

/// Sets the page's clock to noon on `sessionStorage.today`.
const CALENDAR: &str = "
    const Real = Date, today = new Real(`${sessionStorage.today ?? '2026-12-25'}T12:00`);
    const shift = today - Real.now(), now = () => Real.now() + shift;
    window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [now()])) }
        static now = now;
    };";

fn open_daily(page: &Page) {
    page.open("mastermind/index.html");
    page.click("#daily");
    page.arrive("mastermind/play.html");
}

#[test]
fn the_days_puzzle_is_resumed_and_its_result_gives_nothing_away() {
    let page = Page::with_script(CALENDAR);
    open_daily(&page);
    guess(&page, "2166");
    open_daily(&page);
    guess(&page, "1232");
    page.expect_text("#streak", "Streak: 1 day");
    page.click("#share");
    let result = page.value("#share-text");
    let lines: Vec<&str> = result.lines().collect();
    assert!(lines[0].starts_with("Daily Mastermind 2026-12-25: 2/10 in "), "{result}");
    assert_eq!(lines[1..], ["⚪⚪➖➖", "🔴🔴🔴🔴", &page.value("#share-link")]);
    assert!(lines[3].ends_with("&daily=2026-12-25"), "{result}");
}

#[test]
fn the_days_result_is_there_after_playing_again_and_says_that_it_had_hints() {
    let page = Page::with_script(CALENDAR);
    open_daily(&page);
    page.click("#hint");
    page.expect("#game[data-assisted]");
    page.expect_shown(".help-tag");
    page.press(&(parlour_tests::key::BACKSPACE.repeat(4) + "1232"));
    page.click("#check");
    page.click_when_usable("#again");
    open_daily(&page);
    page.expect("#game[data-state=over]");
    page.click("#share");
    assert!(page.value("#share-text").lines().next().unwrap().ends_with("(with hints)"));
    assert_eq!(figure(&page, "today", "streak"), 1);
    assert!(!page.has("[data-best]"));
}

#[test]
fn a_streak_grows_by_the_day_and_an_old_puzzle_does_not_count() {
    let page = Page::with_script(CALENDAR);
    page.open("mastermind/play.html#daily=2024-02-29");
    page.expect_words("#status", "2024");
    page.expect_shown("#to-today");
    guess(&page, "2344");
    page.expect("#game[data-state=over][data-guest]");
    for (date, secret) in [("2026-12-31", "2536"), ("2027-01-01", "3254")] {
        page.run(&format!("sessionStorage.today = '{date}'"));
        open_daily(&page);
        guess(&page, secret);
    }
    page.expect_text("#streak", "Streak: 2 days");
    assert_eq!([figure(&page, "today", "streak"), figure(&page, "mastermind", "plays")], [2, 2]);

    // A loss ends nothing, as another of the day's puzzles may still be solved.
    page.run("sessionStorage.today = '2027-01-02'");
    open_daily(&page);
    page.press(&["1111", parlour_tests::key::ENTER].concat().repeat(10));
    page.expect_text("#streak", "Streak: 2 days");
    assert_eq!(figure(&page, "today", "streak"), 2);
}

#[test]
fn the_last_of_the_days_puzzles_leads_to_its_ending() {
    let page = Page::with_script(CALENDAR);
    page.open("gomoku/puzzle.html#daily=today");
    page.open("index.html");
    page.expect("#today [data-game=gomoku][data-begun]");
    page.run(
        "for (const game of ['gomoku', 'othello'])
             localStorage[`parlour.${game}-puzzle.records`] = 'v=1&device=&day.2026-12-25=1_5_&end=1'",
    );
    open_daily(&page);
    guess(&page, "1232");
    page.expect_words("#result", "3 of 3 done");
    page.click("#day-next");
    page.arrive("index.html");
    page.expect_text("#day-streak", "All done! Streak: 1 day");
    page.expect_words("#tomorrow", "New puzzles in 1");
    page.click("#day-share");
    assert_eq!(page.value("#share-text").matches('✅').count(), 3);
}
