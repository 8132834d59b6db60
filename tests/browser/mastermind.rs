//! Mastermind, by mouse, finger and keyboard.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Page, Pointer, key};

use crate::table::{come_from_home, is_over, open, open_afresh, places, start};

const SECRET_1234: &str = "mastermind/play.html#moves=s01020304";

fn colour(colour: u8) -> String {
    format!("#palette [data-colour='{colour}']")
}

fn hole(row: usize, hole: usize) -> String {
    format!("#board [data-row='{row}'] [data-hole='{hole}']")
}

/// Waits for a row to hold these colours, with `-` for an empty hole.
#[track_caller]
fn expect_row(page: &Page, row: usize, colours: &str) {
    let holes = format!("$$(`[data-row='{row}'] [data-hole]`)");
    page.wait_for(&format!(
        "{holes}.map((hole) => hole.dataset.colour ?? '-').join('') == '{colours}'"
    ));
}

fn keys(page: &Page, row: usize) -> Vec<String> {
    page.read_all(&format!("[data-row='{row}'] [data-key]"), "element.dataset.key")
}

/// The key pegs that a guess earns, from the definition.
fn earned(secret: [u8; 4], guess: [u8; 4]) -> Vec<&'static str> {
    let times = |code: [u8; 4], colour| code.iter().filter(|&&peg| peg == colour).count();
    let red = secret.iter().zip(guess).filter(|&(&peg, guessed)| peg == guessed).count();
    let shared: usize = (1..=6).map(|colour| times(secret, colour).min(times(guess, colour))).sum();
    [vec!["red"; red], vec!["white"; shared - red]].concat()
}

/// Breaks a secret that the page drew, by always guessing a code that fits every clue.
fn plays_through(page: &Page) {
    come_from_home(page, "mastermind");
    start(page, "mastermind");
    let code = |index: u32| [216, 36, 6, 1].map(|place| (index / place % 6) as u8 + 1);
    let mut possible: Vec<[u8; 4]> = (0..1296).map(code).collect();
    let (mut row, mut guess) = (1, [1, 1, 2, 2]);
    loop {
        assert!(!page.has("#secret [data-colour], #elapsed"));
        for (place, peg) in (1..).zip(guess) {
            page.drag(&colour(peg), &hole(row, place));
        }
        page.click("#check");
        page.expect_count(&format!("[data-row='{row}'] [data-legal]"), 0);
        if is_over(page) {
            break;
        }
        let keys = keys(page, row);
        possible.retain(|&secret| earned(secret, guess) == keys);
        (row, guess) = (row + 1, *possible.first().expect("some secret fits the key pegs"));
    }
    let secret = page.read_all("#secret [data-colour]", "element.dataset.colour");
    assert_eq!(secret, guess.map(|peg| peg.to_string()));
    page.expect_words("#status", "You found the code");
    page.expect_words("#elapsed", ":");

    page.click("#again");
    page.expect_count("#board [data-colour]", 0);
    assert_eq!(page.count("[data-row='1'] [data-legal]"), 4);
}

#[test]
fn plays_through_over_http() {
    plays_through(&Page::served());
}

#[test]
fn plays_through_from_a_disk() {
    plays_through(&Page::from_disk());
}

fn solve_in_two(page: &Page, guess: impl Fn(usize, [u8; 4])) {
    guess(1, [1, 1, 2, 2]);
    page.expect_words("#status", "1 red, 1 white");
    assert_eq!(keys(page, 1), ["red", "white"]);
    guess(2, [1, 2, 3, 4]);
    page.expect_words("#status", "You found the code in 2 guesses!");
    assert!(is_over(page));
}

#[test]
fn a_finger_drags_to_the_end() {
    let page = open(SECRET_1234);
    solve_in_two(&page, |row, guess| {
        for (place, peg) in (1..).zip(guess) {
            page.drag_with(Pointer::Finger, &colour(peg), &hole(row, place));
        }
        page.tap("#check");
    });
}

#[test]
fn one_tap_a_peg_plays_to_the_end() {
    let page = open(SECRET_1234);
    solve_in_two(&page, |_, guess| {
        guess.into_iter().for_each(|peg| page.tap(&colour(peg)));
        page.tap("#check");
    });
    page.expect_text("#result[data-mood=win] .headline", "Solved in 2");
}

#[test]
fn the_keyboard_alone_plays_to_the_end() {
    let page = open(SECRET_1234);
    solve_in_two(&page, |_, guess| {
        page.press(&(guess.map(|peg| peg.to_string()).concat() + key::ENTER));
    });
    page.tab_to("#again");
    page.press(key::ENTER);
    page.expect("#game[data-state=playing]");
}

#[test]
fn a_drag_replaces_swaps_and_removes() {
    let page = Page::served();
    for pointer in [Pointer::Mouse, Pointer::Pen, Pointer::Finger] {
        open_afresh(&page, SECRET_1234);
        page.press("123");
        page.drag_with(pointer, &colour(6), &hole(1, 1));
        expect_row(&page, 1, "623-");
        page.drag_with(pointer, &hole(1, 1), &hole(1, 3));
        expect_row(&page, 1, "326-");
        page.drag_with(pointer, &hole(1, 2), &hole(1, 4));
        expect_row(&page, 1, "3-62");
        page.drag_between(pointer, page.aim(&hole(1, 1)), (5.0, 400.0));
        expect_row(&page, 1, "--62");
    }
}

#[test]
fn a_tap_marks_a_hole_and_a_copied_row_is_removed_from_the_right() {
    let page = open(&format!("{SECRET_1234}g05060506"));
    page.click("#repeat");
    for left in ["565-", "56--", "5---", "----"] {
        page.click("#remove");
        expect_row(&page, 2, left);
    }
    page.press("2126");
    expect_row(&page, 2, "2126");
    for spot in [hole(2, 1), hole(2, 3), colour(4)] {
        page.tap(&spot);
    }
    expect_row(&page, 2, "2146");
}

#[test]
fn a_peg_lands_where_it_is_drawn_and_a_near_miss_snaps_in() {
    let page = open(SECRET_1234);
    page.run(
        "addEventListener('pointerup', () => {
             const { x, y, width, height } = $('.ghost').getBoundingClientRect();
             window.drawn = document.elementFromPoint(x + width / 2, y + height / 2).dataset.hole;
         }, true)",
    );
    page.drag_with(Pointer::Finger, &colour(3), &hole(1, 2));
    expect_row(&page, 1, "-3--");
    assert_eq!(page.eval("drawn"), "2");
    let last = page.rect(&hole(1, 4));
    page.drag_between(Pointer::Finger, page.aim(&colour(5)), (last.x - 5.0, last.centre().1));
    expect_row(&page, 1, "-3-5");
}

#[test]
fn keys_replace_swap_remove_and_carry_over() {
    let page = open(&format!("{SECRET_1234}g05060506"));
    page.press("1234");
    page.press(&[key::LEFT, "6"].concat());
    expect_row(&page, 2, "1264");
    page.press(&[" ", key::LEFT, key::LEFT, key::LEFT, " "].concat());
    expect_row(&page, 2, "4261");
    page.press(&[key::RIGHT, key::RIGHT, key::RIGHT, key::BACKSPACE, key::BACKSPACE].concat());
    expect_row(&page, 2, "42--");
    page.press("7r");
    expect_row(&page, 2, "4256");
}

#[test]
fn only_the_current_row_takes_or_gives_up_pegs() {
    let page = open(&format!("{SECRET_1234}g05060506"));
    assert_eq!([page.count("[data-legal]"), page.count("[data-row='2'] [data-legal]")], [4, 4]);
    page.press("1");
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        page.drag_with(pointer, &colour(3), &hole(1, 1));
        page.drag_with(pointer, &colour(3), &hole(3, 1));
        page.drag_with(pointer, &hole(1, 2), &hole(2, 2));
        page.drag_with(pointer, &hole(2, 1), &hole(3, 1));
    }
    page.expect(".ghost[hidden]");
    for (row, colours) in [(1, "5656"), (2, "1---"), (3, "----")] {
        expect_row(&page, row, colours);
    }
}

#[test]
fn escape_cancels_a_drag_off_the_board() {
    let page = open(SECRET_1234);
    page.press("5");
    page.gesture(Pointer::Mouse, &[To(page.aim(&hole(1, 1))), Down, To((5.0, 400.0))]);
    page.expect_shown(".ghost");
    page.press(key::ESCAPE);
    page.gesture(Pointer::Mouse, &[Up]);
    page.expect(".ghost[hidden]");
    expect_row(&page, 1, "5---");
}

#[test]
fn check_says_why_it_refuses_a_short_row() {
    let page = open(SECRET_1234);
    page.press("12");
    page.click("#check");
    page.expect_words("#status", "2 holes are still empty.");
    assert_eq!(page.count("[data-row='1'] [data-legal]"), 4);
}

#[test]
fn a_double_click_checks_once_and_hides_nothing() {
    let page = open(SECRET_1234);
    page.press("1122");
    page.double_click("#check");
    page.expect_text("#status", "Row 1: 1 red, 1 white. Fill row 2 of 10.");
    page.press("1234");
    page.double_click("#check");
    page.expect_words("#status", "You found the code in 2 guesses!");
    assert_eq!(page.count("#secret [data-colour]"), 4);
}

#[test]
fn nothing_moves_as_the_status_changes_and_the_game_ends() {
    let (page, steady) = (Page::served(), ["#board", "#palette", "#status", "#share", ".rail"]);
    for (width, height) in [(parlour_tests::Engine::current().phone_width(), 640), (1440, 900)] {
        page.resize(width, height);
        open_afresh(&page, SECRET_1234);
        let before = places(&page, &steady);
        for (keys, said) in [("", "4 holes"), ("1122", "1 red"), ("1234", "You found")] {
            page.press(&[keys, key::ENTER].concat());
            page.expect_words("#status", said);
            assert_eq!(places(&page, &steady), before, "{said} at {width}×{height}");
        }
    }
}

#[test]
fn a_crossed_colour_is_a_note_that_is_kept_and_bars_nothing() {
    let page = open(SECRET_1234);
    page.tap("#cross-out");
    page.tap(&colour(1));
    page.expect_words("#status", "Crossed out: red heart.");
    page.press("22x1");
    page.reload();
    let crossed = page.read_all("[data-crossed]", "element.ariaLabel");
    assert_eq!(crossed, ["red heart, crossed out"]);
    expect_row(&page, 1, "1---");
}

#[test]
fn the_dailys_result_leads_to_the_next_and_can_be_shared() {
    let page = open("mastermind/play.html#daily=today");
    while !is_over(&page) {
        page.press(&["1111", key::ENTER].concat());
    }
    assert!(page.rect("#day-next").x < page.rect("#again").x);
    page.expect_words("#result", "1 of 3 done");
    page.click("#share-result");
    page.wait_for("$('#sharing:popover-open #share-text').value.includes('Daily Mastermind')");
}

#[test]
fn key_pegs_are_small_in_two_lines_and_red_first() {
    let page = open(&format!("{SECRET_1234}g02010304"));
    assert_eq!(keys(&page, 1), ["red", "red", "white", "white"]);
    page.settle();
    let mut lines = page.read_all("[data-key]", "Math.round(element.getBoundingClientRect().y)");
    lines.sort();
    lines.dedup();
    assert_eq!(lines.len(), 2);
    assert!(page.rect("[data-key]").width < 0.6 * page.rect(&hole(1, 1)).width);
}

#[test]
fn the_page_is_the_same_whatever_the_secret() {
    let page = Page::served();
    let markup = ["s01020304", "s04040101"].map(|secret| {
        page.open(&format!("mastermind/play.html#moves={secret}g05060506"));
        page.eval("document.body.outerHTML.replace($('#clock').outerHTML, '') + location.href")
    });
    assert!(markup[0] == markup[1], "the secret shows in the markup");
}

#[test]
fn running_out_of_rows_shows_the_secret() {
    let page = open("mastermind/play.html#colours=16&pegs=3&rows=4&moves=s161001");
    page.press(&["fff", key::ENTER].concat().repeat(4));
    page.expect_words("#status", "The rows have run out");
    assert_eq!(page.read_all("#secret [data-colour]", "element.dataset.colour"), ["16", "10", "1"]);
    assert!(page.shows("#elapsed") && !page.has("[data-legal]"));
}
