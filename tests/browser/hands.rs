//! What real fingers, keyboards and browsers do to a table, and its first-time line.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Page, Pointer};
use serde_json::json;

use crate::table::{is_over, open, places};

const MASTERMIND: &str = "mastermind/play.html#moves=s01020304";

#[test]
fn a_control_that_has_just_appeared_ignores_the_tail_of_a_double_tap() {
    // Timeouts are kept until the test lets them end.
    let page = Page::with_script("window.due = []; setTimeout = (then) => due.push(then)");
    page.open(MASTERMIND);
    page.press("1234");
    page.tap("#check");
    for control in ["#again", "#replay-first"] {
        page.expect(&format!("{control}[aria-disabled=true]"));
        page.gesture(Pointer::Finger, &[To(page.rect(control).centre()), Down, Up]);
    }
    assert!(is_over(&page) && page.has("[data-key]"));
    page.run("due.splice(0).forEach((then) => then())");
    page.click("#again");
    page.expect("#game[data-state=playing]");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_shortcuts_work_on_other_layouts_and_in_an_input_method() {
    let page = open(MASTERMIND);
    let press = |key: &str, code: &str, number: u32| {
        let event = json!({ "type": "rawKeyDown", "key": key, "code": code, "windowsVirtualKeyCode": number });
        page.cdp("Input.dispatchKeyEvent", event);
    };
    // French, Czech, full-width and composing.
    for (key, code, number) in
        [("&", "Digit1", 49), ("ě", "Digit2", 50), ("３", "Digit3", 51), ("Process", "Digit4", 229)]
    {
        press(key, code, number);
    }
    press("Enter", "Enter", 229);
    let row = page.read_all("[data-legal]", "element.dataset.colour");
    assert_eq!(row, ["1", "2", "3", "4"], "the Enter that accepts a composition checks nothing");
    for (key, on) in [("ь", false), ("μ", true)] {
        press(key, "KeyM", 77);
        page.expect(&format!("#sound[aria-pressed={on}]"));
    }
}

#[test]
fn a_translated_page_goes_on_changing() {
    // As a browser's translator does, every piece of text is swapped for a `font` element.
    const TRANSLATE: &str = "
        for (const parent of $$('#game, #game *')) for (const node of [...parent.childNodes]) {
            if (node.nodeType != Node.TEXT_NODE || !node.data.trim()) continue;
            node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }";
    let page = Page::served();
    for (link, keys, figure, after) in [
        ("pig/play.html#opponent=person&moves=r5", "h", "#score-1", "5"),
        ("dice-a-roo/play.html#moves=w7", "q", "#quit", "Quit with 0 points"),
        ("blackjack/play.html#moves=b30s13s9h13h9", "s", "#cash", "130"),
        (MASTERMIND, "1122\u{e006}", "#status", "Row 1: 1 red, 1 white. Fill row 2 of 10."),
    ] {
        page.open(link);
        page.run(TRANSLATE);
        page.press(keys);
        page.expect_text(figure, after);
    }
}

#[test]
fn the_first_time_line_is_remembered_once_dismissed_or_played_past() {
    let page = open("blackjack/play.html");
    page.expect_shown("#first-time a[href='rules.html']");
    assert_eq!(page.eval("localStorage.length"), 0);
    let steady = [".felt", "#deal", "#bet", "#cash-out"];
    let before = places(&page, &steady);
    page.click("#got-it");
    assert!(!page.shows("#first-time"));
    assert_eq!(places(&page, &steady), before);
    page.reload();
    assert!(!page.shows("#first-time"));

    page.open(MASTERMIND);
    page.press("1122\u{e006}");
    page.expect_words("#first-time[data-shown]", "Red peg");
    page.reload();
    assert!(!page.shows("#first-time"));
}
