//! The forms, and what they refuse.

use parlour_tests::{Page, key};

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
    page.expect_words("#status", "Get 3 in a row.");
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
    start(&page, "pig");
}

#[test]
fn othello_starts_from_a_pasted_transcript() {
    let page = open("othello/index.html");
    page.fill("#first", "Ann");
    page.fill("#second", "Bo");
    page.fill("#moves", "f5 d6 a1");
    expect_refusal(&page, "moves", "“a1”");
    page.fill("#moves", "1. F5 D6 2. C3");
    start(&page, "othello");
    assert_eq!(cells(&page, "[data-last]"), ["c3"]);
    assert_eq!(page.count("[data-piece]"), 7);
}
