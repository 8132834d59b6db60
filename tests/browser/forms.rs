//! The forms, and what they refuse.

use parlour_tests::{Page, Request, key, wait_until};

use crate::access::scenes::open_menu;
use crate::table::{cells, open, start};

/// Presses Start, and expects the form to stay, with the focus and a reason at this field.
#[track_caller]
fn expect_refusal(page: &Page, field: &str, reason: &str) {
    page.click("#start");
    page.expect(&format!("#{field}[aria-invalid=true]:focus"));
    page.expect_words(&format!("#{field}-error"), reason);
    assert!(page.shows(&format!("#{field}-error")) && page.url().ends_with("index.html"));
}

#[track_caller]
fn expect_accepted(page: &Page, field: &str) {
    page.expect(&format!("#{field}:not([aria-invalid=true])"));
    page.expect_text(&format!("#{field}-error"), "");
}

#[test]
fn sliders_have_their_ranges_and_show_their_values() {
    let page = Page::served();
    for (game, id, [min, max, step, default]) in [
        ("gomoku", "size", [10, 26, 1, 15]),
        ("gomoku", "run", [3, 10, 1, 5]),
        ("othello", "size", [4, 16, 2, 8]),
        ("mastermind", "colours", [4, 16, 1, 6]),
        ("mastermind", "pegs", [3, 8, 1, 4]),
        ("mastermind", "rows", [4, 16, 1, 10]),
    ] {
        page.open(&format!("{game}/index.html"));
        let output = format!("output[for={id}]");
        assert_eq!(page.number(&output), default, "{game} {id}");
        page.read(&format!("#{id}[type=range]"), "element.focus()");
        for (key, value) in [(key::RIGHT, default + step), (key::HOME, min), (key::END, max)] {
            page.press(key);
            page.expect_text(&output, &value.to_string());
        }
    }
}

#[test]
fn the_settings_reach_the_game() {
    let page = open("mastermind/index.html");
    for (slider, value) in [("#colours", 9), ("#pegs", 5), ("#rows", 7)] {
        page.slide(slider, value);
    }
    start(&page, "mastermind");
    let parts = ["#palette [data-colour]", "[data-legal]", "[data-row]"];
    assert_eq!(parts.map(|part| page.count(part)), [9, 5, 7]);

    for (game, size) in [("othello", 12), ("gomoku", 11)] {
        page.open(&format!("{game}/index.html"));
        page.slide("#size", size);
        if game == "gomoku" {
            page.slide("#run", 3);
        }
        page.fill("#first", "  Ann ");
        page.fill("#second", "Bo");
        start(&page, game);
        assert_eq!(page.count("[data-cell]") as i64, size * size);
        assert_eq!(page.read("#name-1", "element.textContent"), "Ann");
    }
    page.expect_words("#status", "3 in a row wins.");
}

#[test]
fn blank_long_and_equal_names_are_refused() {
    let page = Page::served();
    for game in ["gomoku", "othello"] {
        page.open(&format!("{game}/index.html"));
        let plain = page.style("#first", "background-color");
        page.fill("#first", "   ");
        page.fill("#second", &"W".repeat(25));
        expect_refusal(&page, "first", "Enter a name.");
        page.settle();
        assert_ne!(page.style("#first", "background-color"), plain);
        page.fill("#first", "Ann");
        expect_accepted(&page, "first");
        expect_refusal(&page, "second", "24 characters at most");
        page.fill("#second", " Ann ");
        expect_refusal(&page, "second", "different names");
        page.fill("#second", "Bo");
        expect_accepted(&page, "second");
        page.press(key::ENTER);
        page.arrive(&format!("{game}/play.html"));
    }
}

#[test]
fn pig_checks_the_name_the_email_and_the_stake() {
    let page = open("pig/index.html");
    expect_refusal(&page, "name", "Enter a name.");
    assert_eq!(page.count("[aria-invalid=true]"), 3);
    page.fill("#name", "Ann");
    for email in ["ann", "ann@example", "ann b@example.org"] {
        page.fill("#email", email);
        expect_refusal(&page, "email", "name@example.org");
    }
    page.fill("#email", "jüri@näide.example");
    expect_accepted(&page, "email");
    for (stake, reason) in [("0", "above 0"), ("-5", "above 0"), ("lots", "an amount")] {
        page.fill("#stake", stake);
        expect_refusal(&page, "stake", reason);
    }
    for stake in ["5", "12.50", "12,50", "1 000", "10 €"] {
        page.fill("#stake", stake);
        expect_accepted(&page, "stake");
    }
    page.click("#options summary");
    next_in(&page, "#goal");
    choose(&page, "person");
    assert!(!page.shows("#pace"));
    start(&page, "pig");
    page.open("pig/index.html");
    assert_eq!(shown(&page), ["players=2", "first=", "second=", "goal=50"]);
    assert!(page.shows("#goal") && page.has("[data-value=person][aria-pressed=true]"));
}

#[test]
fn othello_starts_from_a_pasted_transcript() {
    let page = open("othello/index.html");
    page.fill("#first", "Ann");
    page.fill("#second", "Bo");
    page.click("#transcript summary");
    page.fill("#moves", "f5 d6 a1");
    page.click("#transcript summary");
    expect_refusal(&page, "moves", "“a1”");
    page.fill("#moves", &format!("{0}XO------XO{0} X", "-".repeat(27)));
    expect_refusal(&page, "moves", "set-up position");
    page.fill("#moves", "1. F5 D6 2. C3 (c5)");
    start(&page, "othello");
    assert_eq!(cells(&page, "[data-last]"), ["c3"]);
    assert_eq!(page.count("[data-piece]"), 7);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs files on a disk to share their storage")]
fn chromium_othello_starts_a_game_of_ones_own_from_a_level_opening() {
    let page = Page::from_disk();
    page.open("othello/index.html#size=6");
    page.click("#level-opening summary");
    page.click("#opening");
    page.expect_words("#opening-moves", "The game begins");
    let small = page.text("#opening-moves");
    page.slide("#size", 8);
    page.wait_for(&format!(
        "![{small:?}, 'Looking for an opening…'].includes($('#opening-moves').textContent)"
    ));
    page.click("#transcript summary");
    page.fill("#moves", "f5");
    expect_refusal(&page, "opening", "either");
    page.fill("#moves", "");
    start(&page, "othello");
    assert_eq!(page.count("[data-piece]"), 12);
    page.click("[data-legal]");
    page.expect_count("[data-piece]", 13);
    page.open("othello/index.html");
    assert!(page.shows("#continue") && !page.shows("#continue-guest"));
}

fn choose(page: &Page, opponent: &str) {
    page.click(&format!(".opponents [data-value={opponent}]"));
    page.expect(&format!(".opponents [data-value={opponent}][aria-pressed=true]"));
}

/// Moves a list on to its next value.
fn next_in(page: &Page, list: &str) {
    page.tab_to(list);
    page.press(key::DOWN);
}

fn shown(page: &Page) -> Vec<String> {
    let fields = ".field:not([hidden]) :is(input:not([type=checkbox]), :checked:is(input), select)";
    page.read_all(fields, "`${element.id}=${element.value}`")
}

#[test]
fn a_name_follows_its_player_and_the_form_remembers_what_was_started() {
    let page = open("othello/index.html");
    assert_eq!(shown(&page), ["first=Black", "second=White", "size=8", "minutes=0"]);
    page.fill("#first", "Ann");
    page.fill("#second", " ");
    page.slide("#size", 6);
    choose(&page, "computer");
    next_in(&page, "#level");
    next_in(&page, "#starts");
    let settings = ["level=2", "starts=1", "second=Ann", "size=6", "minutes=0"];
    assert_eq!(shown(&page), settings);
    start(&page, "othello");
    page.expect_text("#name-1", "Casual bot");
    page.expect_text("#name-2", "Ann");
    page.back();
    page.arrive("othello/index.html");
    assert_eq!(shown(&page), settings);
    page.open("index.html");
    assert!(page.has("#computer-othello[href$='level=2']"));
    page.open("othello/index.html");
    assert_eq!(shown(&page), settings);
}

#[test]
fn a_form_shows_the_settings_in_its_address() {
    let page = open("gomoku/index.html#size=10&run=99&first=Ann&computer=2&level=3");
    let settings = [
        "level=3",
        "starts=2",
        "first=Ann",
        "size=10",
        "run=5",
        "rule=freestyle",
        "opening=free",
        "minutes=0",
    ];
    assert_eq!(shown(&page), settings);
    page.reload();
    assert_eq!(shown(&page), settings);
    page.open("gomoku/play.html#size=10&first=Ann&computer=2&level=3");
    open_menu(&page);
    page.click("#change-setup");
    page.arrive("gomoku/index.html");
    assert_eq!(shown(&page), settings);
    page.run("location.hash = 'friend=1&second=Bo'");
    page.expect("[data-value=friend][aria-pressed=true]");
    assert_eq!(shown(&page)[..5], ["starts=1", "first=", "second=Bo", "size=15", "run=5"]);
}

#[test]
fn a_game_by_link_needs_your_name_and_not_your_friends() {
    let page = open("gomoku/index.html");
    page.tab_to("[data-value=friend]");
    page.press(" ");
    expect_refusal(&page, "first", "Enter a name.");
    expect_accepted(&page, "second");
    page.fill("#first", "Ann");
    start(&page, "gomoku");
    page.expect("#game[data-seat='1']");
    page.expect_words("#name-1", "Ann");
}

#[test]
fn a_friends_code_outlasts_the_sliders_and_enter_in_its_link() {
    let page = open("mastermind/index.html");
    page.click("#challenge summary");
    for colour in [1, 2, 6, 3] {
        page.click(&format!("#challenge-palette [data-colour='{colour}']"));
    }
    page.slide("#rows", 7);
    page.click("#share");
    page.expect("#share-link:focus");
    page.press(key::ENTER);
    page.slide("#colours", 5);
    let pegs = page.read_all("#challenge-row [data-colour]", "element.dataset.colour");
    assert_eq!(pegs, ["1", "2", "3"]);
}

#[test]
fn a_form_fetches_its_game_ahead_unless_the_visitor_saves_data() {
    let page = open("pig/index.html");
    let is_module =
        |request: &Request| request.path.contains("/pig.") && request.path.ends_with(".wasm");
    wait_until("the module is fetched", || page.server().requests().iter().any(is_module));
    let page = Page::with_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })",
    );
    page.open("pig/index.html");
    page.expect_shown("#offline-ask");
    assert!(!page.server().requests().iter().any(is_module));
}
