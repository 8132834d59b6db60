//! Live diagrams: the lessons and games in the rules.

use parlour_tests::{Host, Page, Pointer, Step, key};
use serde_json::json;

const GAME: &str = "[data-live=game]";

/// A part of a page's lesson, counted from 1.
fn lesson(number: usize, part: &str) -> String {
    format!("figure:nth-of-type({number}) {part}")
}

fn expect_remark(page: &Page, number: usize, verdict: &str, words: &str) {
    page.expect_words(&lesson(number, &format!("[data-verdict={verdict}] [role=status]")), words);
}

fn wasm_requests(page: &Page) -> usize {
    page.server().requests().iter().filter(|request| request.path.ends_with(".wasm")).count()
}

/// Touches a cell of a picture, which needs no element to be there.
fn touch_picture(page: &Page, number: usize, size: u32, (column, row): (u32, u32)) {
    page.aim(&lesson(number, ".live-picture"));
    let picture = page.rect(&lesson(number, ".live-picture"));
    let along = |line: u32| picture.width * f64::from(36 + 32 * line) / f64::from(22 + 32 * size);
    let point = (picture.x + along(column), picture.y + along(row));
    page.gesture(Pointer::Finger, &[Step::To(point), Step::Down, Step::Up]);
}

#[test]
fn a_lesson_is_failed_and_solved_by_touch_and_nothing_else_moves() {
    let page = Page::served();
    page.open("othello/rules.html");
    page.aim(&lesson(2, ".live-picture"));
    let state =
        "[scrollY, document.body.offsetHeight, { ...localStorage }, history.length, location.href]";
    let before = page.eval(state);
    assert_eq!(wasm_requests(&page), 0);
    touch_picture(&page, 2, 6, (3, 4));
    expect_remark(&page, 2, "wrong", "Find three white discs in a row");
    assert_eq!(page.attribute("[data-cell=c5]", "aria-label").unwrap(), "c5 Black");
    touch_picture(&page, 2, 6, (0, 1));
    expect_remark(&page, 2, "wrong", "Not a2: it outflanks nothing.");
    touch_picture(&page, 2, 6, (5, 2));
    expect_remark(&page, 2, "right", "all three turn");
    assert_eq!(page.count(&lesson(2, ".live-marks .flipped")), 3);
    assert_eq!(page.eval(state), before);

    touch_picture(&page, 4, 6, (0, 0));
    expect_remark(&page, 4, "right", "yours for good");
    page.tap(&lesson(2, ".live-try"));
    page.expect_count("[data-verdict]", 1);
    assert_eq!((wasm_requests(&page), page.count("[data-awake]")), (1, 2));
}

#[test]
fn a_lesson_is_failed_and_solved_by_keys_that_were_pressed_before_the_module_came() {
    let page = Page::on(Host { held: vec![".wasm".into(), "-disk.".into()], ..Host::default() });
    page.open("gomoku/rules.html");
    page.tab_to(&lesson(1, ".live-try"));
    // The focus enters the board on e5.
    page.press(&[key::ENTER, key::RIGHT, key::RIGHT, key::UP, key::ENTER].concat());
    assert!(!page.has("[data-awake]"));
    page.server().change(|host| host.held.clear());
    expect_remark(&page, 1, "wrong", "g6 X, last move");
    page.press(&[key::DOWN, " "].concat());
    expect_remark(&page, 1, "right", "You win!");
    assert!(page.has("[data-cell=g5]:focus") && page.count(".live-marks .winning") == 5);
}

#[test]
fn a_module_that_comes_late_leaves_the_focus_where_the_reader_has_gone() {
    let page = Page::on(Host { held: vec![".wasm".into(), "-disk.".into()], ..Host::default() });
    page.open("othello/rules.html");
    page.tab_to(&lesson(1, ".live-try"));
    page.press(key::ENTER);
    page.tab_to(&lesson(3, ".live-tell"));
    page.server().change(|host| host.held.clear());
    page.expect(&lesson(1, "[data-cell]"));
    assert!(page.has(&lesson(3, ".live-tell:focus")));
}

#[test]
fn a_row_of_pegs_is_failed_and_solved_by_touch_and_by_keys_from_a_disk() {
    let page = Page::from_disk();
    page.open("fi/mastermind/rules.html");
    page.tap(&lesson(1, "[data-colour='4']"));
    expect_remark(&page, 1, "wrong", "2 punaista, 0 valkoista");
    page.tap(&lesson(1, "[data-colour='3']"));
    expect_remark(&page, 1, "right", "Oikein!");
    page.tab_to(&lesson(4, ".peg"));
    page.press("21");
    expect_remark(&page, 4, "wrong", "1 punainen, 2 valkoista");
    page.press(&["4", key::BACKSPACE, "12"].concat());
    expect_remark(&page, 4, "right", "Mursit koodin!");
    assert!(!page.has(&lesson(4, ".live-marks .cover")));
}

#[test]
fn a_game_is_stepped_through_by_keys_buttons_and_its_picture() {
    let page = Page::served();
    let expect_step = |count: &str, words: &str| {
        page.expect_text(".live-steps > span", count);
        page.expect_words(&format!("{GAME} [role=status]"), words);
    };
    page.open("othello/rules.html");
    page.tab_to(".live-steps button");
    page.press(key::END);
    expect_step("6 / 6", "White played h8. White turns g7");
    page.press(key::LEFT);
    expect_step("5 / 6", "a poor one");
    page.press(key::ENTER);
    expect_step("0 / 6", "four discs in the centre");
    assert!(page.has(".live-steps > [aria-disabled=true]:first-child:focus"));
    page.tap(".live-steps > :nth-child(3)");
    page.tap(&format!("{GAME} .live-picture"));
    expect_step("2 / 6", "back along the diagonal");
    let discs = [1, 2].map(|side| page.count(&format!(".live-marks .side-{side}")));
    assert_eq!(discs, [3, 3]);
}

#[test]
fn a_diagram_that_cannot_start_shows_its_answer_and_tries_again() {
    let page = Page::on(Host { blocked: vec![".wasm".into(), "-disk.".into()], ..Host::default() });
    page.open("othello/rules.html");
    assert!(!page.shows("summary"));
    page.click(&lesson(1, ".live-tell"));
    page.expect_words(&lesson(1, "[role=alert]"), "could not start");
    page.expect_shown(&lesson(1, "summary"));
    assert!(!page.take_problems().is_empty());
    page.server().change(|host| host.blocked.clear());
    page.click(&lesson(1, ".live-tell"));
    expect_remark(&page, 1, "right", "Answer: c2.");
    assert!(!page.shows("summary"));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_prints_the_served_picture_with_the_answers_and_comments() {
    let page = Page::served();
    page.open("othello/rules.html");
    page.click(&lesson(1, ".live-tell"));
    expect_remark(&page, 1, "right", "c2");
    let layers = || [".live-served > g", ".live-marks"].map(|layer| page.style(layer, "display"));
    assert_eq!(layers(), ["none", "inline"]);
    page.cdp("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    assert_eq!(layers(), ["inline", "none"]);
    assert!(!page.shows("figure button"));
    let printed = page.eval("$('article').innerText");
    for words in ["Answer: c2.", "The corner is White's for good."] {
        assert_eq!(printed.as_str().unwrap().matches(words).count(), 1, "{words}");
    }
}
