//! What the tests of every game share, and what every table has: its menu, and Play again.

use parlour_tests::{Page, key};
use serde_json::{Value, json};

pub const HURRY: &str = include_str!("scripts/hurry.js");

/// Each game with a link that starts it. The form's settings all have defaults.
pub const NEW_GAMES: [&str; 6] = [
    "dice-a-roo/play.html",
    "blackjack/play.html#rules=house",
    "gomoku/play.html#size=15",
    "othello/play.html#size=8",
    "mastermind/play.html#colours=6",
    "pig/play.html#opponent=hold20",
];

/// A served page, opened at a link.
#[track_caller]
pub fn open(link: &str) -> Page {
    let page = Page::served();
    page.open(link);
    page
}

/// Opens a link as it is written, where the browser would return to the furthest position played from it.
#[track_caller]
pub fn open_afresh(page: &Page, link: &str) {
    page.visit("404.html");
    page.run("localStorage.clear(); sessionStorage.clear()");
    page.open(link);
}

/// Goes from home to a game's first page, as a visitor does.
#[track_caller]
pub fn come_from_home(page: &Page, game: &str) {
    page.open("index.html");
    page.click(&format!("main a[href='{game}/index.html']"));
    page.arrive(&format!("{game}/index.html"));
}

/// Presses Start, and checks that the game is on a page of its own.
#[track_caller]
pub fn start(page: &Page, game: &str) {
    page.click_when_usable("#start");
    page.arrive(&format!("{game}/play.html"));
    assert!(!page.has("#start, iframe"));
}

/// An attribute of `#game`, without its `data-`.
#[track_caller]
pub fn game_data(page: &Page, name: &str) -> String {
    page.attribute("#game", &format!("data-{name}")).unwrap_or_default()
}

pub fn is_over(page: &Page) -> bool {
    game_data(page, "state") == "over"
}

#[track_caller]
pub fn expect_winner(page: &Page, side: u8) {
    page.expect(&format!("#game[data-state=over][data-winner='{side}']"));
}

pub fn is_usable(page: &Page, selector: &str) -> bool {
    page.has(&format!("{selector}:not(:disabled, [aria-disabled=true])"))
}

/// The place and size of each element, to compare with a later time.
#[track_caller]
pub fn places(page: &Page, selectors: &[&str]) -> Value {
    page.run_with(include_str!("scripts/places.js"), &[json!(selectors)])
}

pub fn cell(name: &str) -> String {
    format!("#board [data-cell={name}]")
}

/// The names of the cells that match a selector, in reading order.
pub fn cells(page: &Page, selector: &str) -> Vec<String> {
    page.read_all(&format!("#board {selector}"), "element.dataset.cell")
}

/// Walks the focus to a cell with the arrow keys, and plays it with Enter.
#[track_caller]
pub fn play_by_keys(page: &Page, to: &str) {
    let place = |cell: &str| (i32::from(cell.as_bytes()[0]), cell[1..].parse::<i32>().unwrap());
    let from = page.attribute("[data-cell]:focus", "data-cell").unwrap();
    let ((column, row), (to_column, to_row)) = (place(&from), place(to));
    let arrows = |steps: i32, back: &str, on: &str| {
        (if steps < 0 { back } else { on }).repeat(steps.unsigned_abs() as usize)
    };
    let across = arrows(to_column - column, key::LEFT, key::RIGHT);
    let is_from_top = page.rect(&cell("a1")).y < page.rect(&cell("a2")).y;
    let down = if is_from_top { to_row - row } else { row - to_row };
    page.press(&[&across, &arrows(down, key::UP, key::DOWN), key::ENTER].concat());
}

#[test]
fn every_menu_leads_to_the_rules_and_home() {
    let page = Page::served();
    for link in NEW_GAMES {
        let rules = format!("{}/rules.html", link.split('/').next().unwrap());
        for (href, destination) in [("rules.html", rules.as_str()), ("../index.html", "index.html")]
        {
            page.open(link);
            page.click("#menu-button");
            page.click(&format!("#menu a[href='{href}']"));
            page.arrive(destination);
        }
    }
}

#[test]
fn new_game_keeps_the_settings() {
    let page = open("gomoku/play.html#size=10&first=Ann&second=Bo");
    page.click(&cell("e5"));
    page.click("#menu-button");
    page.click("#new-game");
    page.expect_count("[data-piece]", 0);
    assert_eq!(page.count("[data-cell]"), 100);
    page.expect_words("#status", "Ann to play.");
    assert!(!page.shows("#menu"));
}

#[test]
fn a_finished_game_can_be_stepped_through() {
    let page = open("othello/play.html#moves=e6f4e3f6g5d6e7f5c5");
    page.press(key::LEFT);
    page.expect_count("[data-piece]", 12);
    page.press(&key::LEFT.repeat(8));
    page.expect_count("[data-piece]", 4);
    page.click(&cell("d3"));
    assert_eq!(page.count("[data-piece]"), 4, "a replay cannot be played on");
    page.press(&key::RIGHT.repeat(9));
    page.expect_text("#count-1", "13");
}
