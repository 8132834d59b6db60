//! Studies: notes and marks, the library that lists them, and storage that is shared or full.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Engine, Page, Pointer, key};

fn play(page: &Page, cells: &str) {
    for cell in cells.split(' ') {
        page.click(&format!("[data-cell={cell}]"));
        page.expect_words("#tree [aria-current]", cell);
    }
}

fn count_stored(page: &Page) -> serde_json::Value {
    page.eval("Object.keys(localStorage).filter((key) => key.includes('.study.')).length")
}

/// The file that a link offers, caught before the browser saves it.
fn saved_file(page: &Page, link: &str) -> String {
    page.run(
        "const address = URL.createObjectURL; \
         URL.createObjectURL = (blob) => address(window.saved = blob); \
         addEventListener('click', (event) => event.preventDefault(), { once: true })",
    );
    page.click(link);
    page.eval("window.saved.text()").as_str().unwrap().to_owned()
}

#[test]
fn a_study_outlasts_another_analysis_and_is_found_renamed_and_saved() {
    let page = Page::served();
    page.open("othello/analysis.html#first=Ann&second=Bo&moves=f5d6c3");
    page.click("#back");
    assert_eq!(count_stored(&page), 0, "looking changes nothing");
    play(&page, "c5");
    page.fill("#note", "<b>Cow</b>?");
    page.click("#sign-triangle");
    page.click("[data-cell=a1]");
    page.expect("[data-cell=a1] [data-sign]");
    page.fill("#title", "Club night");

    page.open("othello/puzzle.html#n=1");
    page.open("othello/analysis.html#moves=e6&puzzle=1");
    play(&page, "f4");
    page.click("#return");
    page.arrive("othello/puzzle.html");

    page.open("games.html");
    page.expect_count("#studies a[data-game=othello]", 2);
    page.fill("#find", "club");
    page.expect_count("#studies a[data-game]", 1);
    let file = saved_file(&page, "#save-sgf");
    for part in ["GN[Club night]", "PB[Ann]", "C[<b>Cow</b>?]", "TR["] {
        assert!(file.contains(part), "{part} in {file}");
    }
    page.click("#studies .remove");
    assert_eq!(count_stored(&page), 1);
    page.press(key::ENTER);
    page.click("#studies .unfold");
    page.fill("#studies .rename", "Club final");
    page.click("#studies a[data-game]");
    page.arrive("othello/analysis.html");
    page.expect_words("#tree [aria-current][data-noted]", "c5");
    assert_eq!([page.value("#title"), page.value("#note")], ["Club final", "<b>Cow</b>?"]);

    page.open("othello/analysis.html#first=Ann&second=Bo&moves=f5d6c3");
    page.expect("#tree .variation [data-noted]");
}

#[test]
fn the_tap_that_leaves_a_note_counts() {
    let page = Page::served();
    page.resize(Engine::current().phone_width(), 640);
    page.open("othello/analysis.html#moves=f5d6c3");
    page.fill("#note", "Tiger");
    // The moves are now where the board will return.
    page.run("scrollTo(0, document.documentElement.scrollHeight)");
    page.gesture(Pointer::Finger, &[To(page.rect("#tree [data-node]").centre()), Down, Up]);
    page.expect_words("#tree [aria-current]", "f5");
}

#[test]
fn two_tabs_keep_each_others_moves() {
    let page = Page::served();
    let (first, link) = (page.tab(), "othello/analysis.html#moves=f5d6");
    page.open(link);
    page.new_tab();
    page.open(link);
    play(&page, "c3 d3");
    page.switch_to(&first);
    page.click("#back");
    play(&page, "f6");
    page.reload();
    page.expect_count("#tree [data-node]", 5);
    assert_eq!(count_stored(&page), 1);
}

#[test]
fn full_storage_says_so_and_offers_the_file() {
    let page = Page::served();
    page.open("gomoku/analysis.html#moves=h8");
    page.run("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }");
    page.fill("#note", "Centre");
    assert!(saved_file(&page, "#not-kept #rescue").contains("B[hh]C[Centre]"));
    page.reload();
    assert_eq!(page.value("#note"), "Centre");
}

#[test]
fn a_renju_file_is_drawn_as_its_players_draw_it_with_its_facts() {
    let page = Page::served();
    page.open("gomoku/analysis.html#import");
    let file = "(;GM[1]SZ[15]RU[Renju]EV[Cup]RE[W+T];B[hh];W[hg];B[jf]LB[aa:A])";
    page.choose_file("#file", "cup.sgf", file);
    page.expect_words("#facts", "Cup");
    assert_eq!(page.value("#record"), "h8h9j10");
    page.expect("#game[data-wood] [data-cell=a15] [data-text=A]");
    assert!(page.rect("[data-cell=a1]").y > page.rect("[data-cell=a15]").y);

    page.open("gomoku/play.html#rule=renju&moves=h8");
    page.expect_words("#game[data-wood] #status", "Black played h8.");
}

#[test]
fn deleting_moves_that_have_notes_asks_first() {
    let page = Page::served();
    page.open("othello/analysis.html");
    page.click("[data-cell=f5]");
    page.fill("#note", "The usual start");
    page.click("#delete");
    page.expect_words("#deleting", "has a note");
    page.expect_count("[data-piece]", 5);
    page.click("#confirm-delete");
    page.expect_count("[data-piece]", 4);
}
