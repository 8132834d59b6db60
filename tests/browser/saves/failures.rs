//! Storage that throws, saves that cannot be read, and a module or an engine that fails.

use parlour_tests::{Host, Page};

use super::{play, position, resume, store, stored, unfinished};

const NOT_SAVING: &str = "not letting anything be saved";

#[test]
fn with_no_storage_games_play_and_reload_with_one_notice() {
    let page = Page::with_script(
        "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, \
         { get() { throw new DOMException('denied', 'SecurityError') } });",
    );
    for game in ["dice-a-roo", "blackjack", "gomoku", "mastermind", "pig", "othello"] {
        page.open(&format!("{game}/play.html#new"));
        page.expect("#game[data-state=playing]");
        page.expect_words("#notice", NOT_SAVING);
    }
    page.click(".notice .tool");
    play(&page, "f5 d6");
    assert_eq!(page.text("#notice"), "");
    let before = position(&page);
    page.reload();
    assert_eq!(position(&page), before);
}

#[test]
fn when_writing_fails_play_goes_on_and_the_old_save_survives() {
    let page = Page::served();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    page.run("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }");
    play(&page, "d6 c3");
    page.expect_words("#notice", NOT_SAVING);
    assert_eq!(unfinished(&page, "othello"), ["f5"]);
    page.reload();
    assert_eq!(position(&page).len(), 7);
}

#[test]
fn an_unreadable_save_is_set_aside_and_the_scores_are_kept() {
    let page = Page::served();
    resume(&page, "dice-a-roo", "w7");
    page.click("#quit");
    let saves = ["v=1&moves=w7w", "v=1&moves=w99&table=t&end=1"];
    for save in saves {
        store(&page, "dice-a-roo.save", save);
        page.open("dice-a-roo/play.html");
        page.expect_words("#notice", "set aside");
        page.expect("#game[data-state=playing][data-pot='0']");
        page.expect_words("#highscore", "High score: 7,");
    }
    let aside = "Object.keys(localStorage).filter((key) => key.includes('.unreadable.')).map((key) => localStorage[key])";
    let aside = page.eval(aside).to_string();
    assert!(aside.contains(saves[0]) && aside.contains("moves=w99"), "{aside}");
}

#[test]
fn an_unreadable_board_game_gives_a_new_one_and_a_notice() {
    let page = Page::served();
    for (address, save) in [("play.html", "v=1&moves=f5d"), ("play.html#size=8", "v=1&table")] {
        store(&page, "othello.save", save);
        page.open(&format!("othello/{address}"));
        page.expect_words("#notice", "set aside");
        play(&page, "f5");
        page.wait_for(&format!("Object.values(localStorage).includes('{save}')"));
    }
}

#[test]
fn a_later_releases_value_is_left_alone_and_the_tab_offers_to_reload() {
    let page = Page::served();
    let tab = page.tab();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    page.new_tab();
    for name in ["othello.records", "othello.tournament"] {
        store(&page, name, "v=3&new");
    }
    page.switch_to(&tab);
    page.expect_words("#notice", "updated");
    play(&page, "d6");
    page.run("window.isOld = true");
    page.click("#reload");
    page.wait_for("!window.isOld && $('html[data-ready]')");
    page.expect_count("[data-piece]", 6);
    assert_eq!(stored(&page, "othello.records").as_deref(), Some("v=3&new"));
}

#[test]
fn a_module_that_traps_says_so_and_reload_returns_to_the_game() {
    let page = Page::served();
    page.open("othello/play.html#size=8");
    play(&page, "f5");
    // The move asks for the time, and meets a function that is one `unreachable`.
    page.run(
        "const trap = new window.WebAssembly.Instance(new window.WebAssembly.Module(Uint8Array.of( \
           0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11))); \
         window.Date.now = trap.exports.f",
    );
    page.click("[data-cell=d6]");
    page.expect_words("#failure .stopped", "reload to go on");
    assert!(!page.take_problems().is_empty() && !page.shows("#game"));
    page.click("#restart");
    page.expect_count("html[data-ready]:not([data-failed]) [data-piece]", 5);
    page.take_problems();
}

#[test]
fn an_engine_that_never_arrives_is_given_up_on_and_new_game_works() {
    let script = [
        crate::table::HURRY,
        "const now = Date.now; Date.now = () => now() + (window.skipped ?? 0);",
    ];
    let page =
        Page::on(Host { held: vec!["/engine".into()], script: script.concat(), ..Host::default() });
    page.open("othello/play.html#computer=2");
    play(&page, "f5");
    page.wait_for("(window.skipped = (window.skipped ?? 0) + 30000) && $('#retry')");
    page.expect_text("#status span", "The computer could not answer.");
    page.server().change(|host| host.held.clear());
    page.click("#menu-button");
    page.click("#new-game");
    play(&page, "d3");
    page.expect_count("[data-piece]", 6);
}
