//! Stray clicks, stray fragments and the Back button, none of which may cost a move, a game or a score.

use parlour_tests::Step::{Down, To, Up};
use parlour_tests::{Page, Pointer, key};

#[test]
fn the_click_that_closes_the_menu_plays_nothing() {
    let page = Page::served();
    page.resize(800, 800);
    page.open("gomoku/play.html#size=10");
    page.click("#menu-button");
    page.expect_shown("#menu");
    page.click("[data-cell=a5]");
    assert!(!page.shows("#menu") && !page.has("[data-piece]"));
    page.click("[data-cell=a6]");
    page.expect_count("[data-piece]", 1);
    page.click("#menu-button");
    page.double_click("#new-game");
    assert_eq!(page.count("[data-piece]"), 0);
}

#[test]
fn a_fragment_of_unknown_keys_keeps_the_game_in_progress() {
    let page = Page::served();
    page.open("othello/play.html#unknown=1");
    page.click("[data-cell=d3]");
    page.open("othello/play.html#top");
    assert_eq!(page.number("#count-1"), 4);
}

#[test]
fn the_first_roll_of_the_next_game_fades_too() {
    let page = Page::served();
    page.open("dice-a-roo/play.html");
    page.click("#quit");
    page.expect(".die[data-fade='1']");
    page.click("#roll");
    page.expect(".die[data-fade='0']");
}

#[test]
fn undoing_a_win_from_play_again_leaves_the_focus_on_the_board() {
    let page = Page::served();
    page.open("gomoku/play.html#run=3&moves=a1a2b1b2c1");
    page.tab_to("#again");
    page.press("u");
    page.expect("#board :focus");
}

#[test]
fn an_unsaved_score_waits_and_its_page_does_not_replace_the_next_match() {
    let page = Page::served();
    crate::saves::resume(&page, "blackjack", crate::scoreboard::WON_ROUND);
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    page.open("blackjack/play.html#rules=house");
    page.click("#deal");
    page.open("blackjack/score.html");
    assert_eq!(page.number("#final-score"), 110);
    page.click("#again");
    page.arrive("blackjack/play.html");
    assert_eq!([page.number("#cash"), page.number("#pot")], [100, 0]);
    page.open("index.html");
    page.click("[data-continue=blackjack]");
    page.arrive("blackjack/play.html");
    assert_eq!(page.number("#pot"), 10);
}

#[test]
fn a_tap_that_slides_places_a_peg_and_enter_checks_after_a_click_on_remove() {
    let page = Page::served();
    page.open("mastermind/play.html#moves=s01020304");
    let from = page.aim("#palette [data-colour='1']");
    for slide in [6.0, 13.0] {
        page.drag_between(Pointer::Mouse, from, (from.0 + slide, from.1));
    }
    page.expect_count("#board [data-colour='1']", 2);
    page.click("#remove");
    page.press(&["234", key::ENTER].concat());
    page.expect("#game[data-state=over]");
}

#[test]
fn a_double_tap_does_not_roll_for_the_next_person() {
    let page = Page::with_script("window.due = []; setTimeout = (then) => due.push(then)");
    page.open("pig/play.html#opponent=person");
    page.tap("#hold");
    page.expect("#game[data-turn='2'] #roll[aria-disabled=true]");
    page.run("due.splice(0).forEach((then) => then())");
    page.expect("#roll:not([aria-disabled])");
}

#[test]
fn a_double_tap_neither_skips_the_trainers_verdict_nor_plays_its_next_hand() {
    let page = Page::with_script("window.due = []; setTimeout = (then) => due.push(then)");
    page.open("blackjack/trainer.html#drill=hard");
    page.tap("#hit");
    page.expect("#deal[aria-disabled=true]");
    page.run("due.splice(0).forEach((then) => then())");
    page.tap("#deal");
    page.expect("[data-offer=choices] #hit[aria-disabled=true]");
}

#[test]
fn start_waits_for_the_opening_that_is_being_looked_for() {
    // The engine hears nothing until the test lets it.
    let page = Page::with_script(
        "window.due = []; const post = Worker.prototype.postMessage;
         Worker.prototype.postMessage = function (...said) { due.push(() => post.apply(this, said)) }",
    );
    page.open("othello/index.html");
    page.click("#level-opening summary");
    page.click("#opening");
    page.click("#start");
    page.expect_words("#opening-error", "Looking for");
    page.run("due.splice(0).forEach((then) => then()); due.push = (then) => then()");
    page.arrive("othello/play.html");
    assert!(page.count("[data-piece]") > 4);
}

#[test]
fn a_long_name_gives_way_to_the_news_and_a_large_board_keeps_its_coordinates() {
    let page = Page::served();
    page.resize(parlour_tests::Engine::current().phone_width(), 568);
    page.open("gomoku/play.html#size=19&run=3&first=Wilhelmina%20Wolkenkratzer&moves=a1a2b1b2c1");
    assert_eq!(page.read(".headline", "element.scrollWidth <= element.clientWidth"), true);
    assert!(page.shows(".coordinates span"));
    assert_eq!(page.read("[data-piece]", "getComputedStyle(element).printColorAdjust"), "exact");
}

#[test]
fn a_king_and_a_queen_split_and_a_refused_split_says_why() {
    let page = Page::served();
    page.open("blackjack/play.html#rules=casino&moves=b10s13d5h12");
    page.click_when_usable("#split");
    page.expect_text("#pot", "20");
    page.open("blackjack/play.html#rules=casino&moves=b10s13d5h9");
    page.expect("#game[data-state=playing] #hit:not([aria-disabled])");
    page.gesture(Pointer::Mouse, &[To(page.rect("#split").centre()), Down, Up]);
    page.expect_words("#status", "Splitting needs a pair");
}

#[test]
fn a_notice_on_a_phone_leaves_the_names_and_scores_in_view() {
    let page = Page::with_script("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.resize(parlour_tests::Engine::current().phone_width(), 640);
    for (link, control, names) in [
        ("othello/play.html#size=8", "[data-cell=d3]", ".seats"),
        ("pig/play.html#opponent=person", "#roll", ".scores"),
    ] {
        page.open(link);
        page.click(control);
        page.expect_words("#notice", "not letting anything be saved");
        let top = page.read("#notice", "element.getBoundingClientRect().top");
        let bottom = page.read(names, "element.getBoundingClientRect().bottom");
        assert!(top.as_f64() > bottom.as_f64(), "{link}");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_home_the_menu_and_the_tools_stand_in_the_same_places_at_every_table() {
    let page = Page::served();
    let width = parlour_tests::Engine::current().phone_width();
    page.resize(width, 640);
    let games = ["dice-a-roo", "blackjack", "gomoku", "othello", "mastermind", "pig"];
    let tables = games.map(|game| format!("{game}/play.html#new"));
    for link in tables.iter().map(String::as_str).chain(["othello/puzzle.html"]) {
        page.open(link);
        let [home, menu, share] =
            ["#home", "#menu-button", "#share"].map(|it| page.rect(it).centre());
        assert!(home.0 < 44.0 && home.1 < 44.0, "{link}");
        assert!(menu.0 > f64::from(width) - 44.0 && menu.1 < 44.0, "{link}");
        assert!(share.0 > f64::from(width) * 0.65 && share.1 > 490.0, "{link}");
    }
}
