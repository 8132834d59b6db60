//! The puzzle pages, and Today on home.

use parlour_tests::{Engine, Page, key, wait_until};

/// Stops the page's clock at `sessionStorage.now`, which is at first just before a midnight.
const CLOCK: &str = "
    const Real = Date, now = () => Real.parse(sessionStorage.now ?? '2027-01-04T23:59:59.900');
    window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [now()])) }
        static now = now;
    };";
const HINTED: &str = "[data-mark=hint]";
const WRONG: &str =
    "[data-cell]:is(.gomoku :not([data-piece]), [data-legal]):not([data-mark=hint])";

fn is_solved(page: &Page) -> bool {
    page.expect("#game:not([data-state=busy])");
    page.has("#game[data-solved]")
}

/// Asks for each step of a hint, up to the move.
pub fn hint(page: &Page, ask: &dyn Fn()) {
    while !page.has(HINTED) {
        let (words, before) = (|| page.text("#hint-words span"), page.text("#hint-words span"));
        ask();
        wait_until("the next step", || ![&*before, ""].contains(&&*words()));
    }
}

fn solve_by_touch(page: &Page) {
    while !is_solved(page) {
        hint(page, &|| page.tap("#hint"));
        page.tap(HINTED);
    }
}

#[test]
fn a_puzzle_of_each_kind_is_failed_and_then_solved_by_touch() {
    let page = Page::served();
    page.resize(Engine::current().phone_width(), 640);
    for game in ["othello", "gomoku"] {
        page.open(&format!("{game}/puzzle.html#n=30"));
        page.expect("[data-piece]");
        let pieces = page.count("[data-piece]");
        hint(&page, &|| page.tap("#hint"));
        let wrong = format!("[data-cell={}]", page.attribute(WRONG, "data-cell").unwrap());
        page.tap(&wrong);
        if game == "gomoku" {
            page.expect_words("#status", "again");
            page.tap(&wrong);
        }
        page.expect("#game[data-failed][data-state=over] [data-wrong][data-piece]");
        assert_eq!(page.count("[data-piece]"), pieces + 2, "the refutation is on the board");
        page.tap(if game == "gomoku" { "#again" } else { "#hint" });
        if game == "othello" {
            page.expect("#hint-words[data-shown]");
        }
        page.expect("#game[data-state=playing][data-turn='1']:not([data-failed])");
        assert_eq!(page.count("[data-piece]"), pieces);
        solve_by_touch(&page);
        page.expect_words("#result", "2 tries · With help · Rating 3");
        page.tap("#next");
        page.expect_words("#choose", "No. 1 ");
        page.back();
        page.expect("#choose[data-done]");
    }
    page.tap("#analyse");
    page.arrive("gomoku/analysis.html");
    page.expect("[data-win]");
    page.open("records.html");
    page.expect_text("[data-game=othello] [data-figure=puzzles-solved]", "1");
}

#[test]
fn a_puzzle_of_each_kind_is_failed_and_then_solved_by_keys_from_a_disk() {
    let page = Page::from_disk();
    for game in ["othello", "gomoku"] {
        page.open(&format!("{game}/puzzle.html#n=25"));
        hint(&page, &|| page.press("h"));
        page.expect(&format!("{HINTED}:focus"));
        let wrong = page.attribute(WRONG, "data-cell").unwrap();
        let (column, row) = (wrong.as_bytes()[0] - b'a', wrong[1..].parse::<usize>().unwrap() - 1);
        let line = if game == "gomoku" { 14 - row } else { row };
        let way = [key::RIGHT.repeat(column.into()), key::DOWN.repeat(line)].concat();
        page.press(&[key::HOME, key::PAGE_UP, &way, key::ENTER].concat());
        page.expect("#game[data-failed] #again:focus");
        page.expect_words("#status", &format!("Not {wrong}."));
        page.press(key::ENTER);
        page.expect("[data-cell]:focus");
        while !is_solved(&page) {
            hint(&page, &|| page.press("h"));
            page.expect(&format!("{HINTED}:focus"));
            page.press(key::ENTER);
        }
        page.expect("#next:focus");
        page.press(key::ENTER);
        page.expect_words("#status", "No. 1 ");
        page.expect("[data-cell]:focus");
    }
}

#[test]
fn any_puzzle_can_be_chosen_and_stays_through_a_change_of_language() {
    let page = Page::served();
    page.open("gomoku/puzzle.html#n=9999");
    page.expect_words("#bad-link [role=alert]", "“n”");
    page.click("#bad-link a");
    page.click("#choose");
    page.click("#harder");
    page.click("#numbers [href='#n=42']");
    page.expect_words("#choose", "No. 42");
    page.click("#choose");
    page.fill("#by-number", "0");
    page.press(key::ENTER);
    page.expect_words("#by-number-error", "from 1 to");
    page.fill("#by-number", "500");
    page.press(key::ENTER);
    page.expect_words("#choose", "No. 500");
    page.click("#menu-button");
    page.click("#menu [hreflang=fi]");
    page.arrive("fi/gomoku/puzzle.html");
    page.expect_words("#choose", "Nro 500");
}

#[test]
fn today_ticks_what_is_solved_and_turns_over_at_midnight() {
    let page = Page::with_script(CLOCK);
    let set_clock = |now: &str| _ = page.run(&format!("sessionStorage.now = '{now}'"));
    page.open("index.html");
    assert_eq!(page.count("#today a[data-game]"), 3);
    assert!(!page.has("#today [data-solved]") && !page.shows("#today-share"));
    page.click("#today a[data-game=gomoku]");
    page.arrive("gomoku/puzzle.html");
    solve_by_touch(&page);
    page.expect_words("#result", "1 of 3 done");
    page.expect_text("#day-next", "Next: Othello");
    page.open("index.html");
    page.expect("#today [data-game=gomoku][data-solved]");
    page.click("#today-share");
    let shared = page.value("#share-text");
    let lines =
        ["Parlour 2027-01-04", "✅ Gomoku: 1 try (with help)", "➖ Othello", "➖ Mastermind"];
    assert_eq!(
        shared.lines().take(5).collect::<Vec<_>>(),
        [&lines[..], &["Streak: 1 day"]].concat()
    );

    set_clock("2027-01-05T00:00:01");
    page.expect("#today [data-game=gomoku]:not([data-solved])");
    page.expect_text("#today-streak", "Streak: 1 day");

    // A puzzle that was begun on its day counts for it, however late it ends.
    set_clock("2027-01-05T23:59:59");
    page.open("othello/puzzle.html#daily=today");
    set_clock("2027-01-06T00:00:01");
    page.reload();
    assert!(page.url().ends_with("#daily=2027-01-05"));
    solve_by_touch(&page);
    page.open("index.html");
    page.expect_text("#today-streak", "Streak: 2 days");
    page.click("#today-past");
    let kept = page.read_all("#calendar [data-kept]", "element.dataset.date");
    assert_eq!(kept, ["2027-01-04", "2027-01-05"]);
    page.click("#calendar [data-date='2027-01-05']");
    page.press(key::LEFT);
    let ticked = page.read_all("#chosen-day [data-solved]", "element.getAttribute('href')");
    assert_eq!(ticked, ["gomoku/puzzle.html#daily=2027-01-04"]);
    page.open("records.html");
    page.expect_text("[data-game=today] [data-figure=streak]", "2");
}
