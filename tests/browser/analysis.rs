//! The analysis board: whole visits, by touch, by keys and with files.

use parlour_tests::{Host, Page, key};

/// White is wiped out in nine moves.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn expect_record(page: &Page, moves: &str) {
    page.wait_for(&format!("$('#record').value == '{moves}'"));
}

#[test]
fn a_finished_game_is_reviewed_and_learnt_from_by_touch() {
    let page = Page::served();
    page.resize(parlour_tests::Engine::current().phone_width(), 640);
    page.open(&format!("othello/play.html#computer=1&second=Ann&moves={WIPE_OUT}"));
    page.tap("#analyse");
    page.arrive("othello/analysis.html");
    page.expect("#game[data-reviewed]");
    assert_eq!([page.text("#name-1"), page.text("#name-2")], ["Gentle bot", "Ann"]);
    assert_eq!(page.count("#highlights [data-grade]"), page.count("#graph [data-grade]"));

    page.tap("#back");
    page.tap("[data-cell][data-value]:not([data-next])");
    page.expect("#tree .variation [aria-current]");
    page.tap("#next-step[data-does=back-to-game]");
    page.expect("#tree [data-step='8'][aria-current]");
    page.wait_for("$$('[data-legal]').every((cell) => 'value' in cell.dataset)");

    page.click_when_usable("#next-step[data-does=learn]");
    page.expect("#game[data-mode=learning][data-turn='2']");
    assert!(!page.has("[data-value]") && !page.shows("#tree"));
    page.tap("[data-next]");
    page.expect("#lesson[data-right=false]");
    page.tap("#next-step[data-does=show-answer]");
    page.expect_words("#status", "The best move is");
    page.tap("#quit-mode");
    page.expect("#tree .variation [aria-current]");
    expect_record(&page, WIPE_OUT);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs a Tab that wraps round the page")]
fn chromium_keys_alone_try_a_move_and_values_are_spoken_only_when_asked() {
    let page = Page::from_disk();
    page.open("gomoku/analysis.html#rule=renju&moves=h8a1i8a15g9o1g10o15");
    page.expect("[data-cell=g8][data-forbidden]");
    page.run(
        "window.said = 0;
         const watcher = new MutationObserver(() => said++);
         $$('[aria-live], [role=status]').forEach((region) =>
             watcher.observe(region, { subtree: true, childList: true, characterData: true }))",
    );
    page.expect("#game[data-reviewed] [data-value]");
    assert_eq!(page.eval("said"), 0);
    page.press("v");
    page.expect_words("#reading", "Best line:");

    page.tab_to("[data-cell]");
    page.press(&[key::LEFT, key::ENTER].concat());
    page.expect_words("#status", "Not g8: it makes two threes");
    page.press(&[key::DOWN, key::ENTER].concat());
    page.expect_words("#status", "Variation: 9. Black g7.");
    page.press("gkm");
    page.expect_count("[data-piece] > [data-text]", 7);
    page.press("pt");
    page.expect_count("#tree .variation", 2);
    page.press(key::DELETE);
    page.expect_count("#tree .variation", 1);

    page.tab_to("#file-button");
    page.press(key::ENTER);
    page.tab_to("#edit");
    page.press(&[key::ENTER, key::RIGHT, key::ENTER].concat());
    page.expect("#game[data-mode=editing] [data-cell=h7][data-piece='1']");
    page.tab_to("#next-step");
    page.press(key::ENTER);
    expect_record(&page, "");
    page.tab_to("#file-button");
    page.press(key::ENTER);
    page.tab_to("#play-on");
    page.press(key::ENTER);
    page.arrive("gomoku/play.html");
    page.expect("[data-cell=h7][data-piece='1']");
}

#[test]
fn games_are_brought_in_or_refused_and_outlast_a_reload_with_no_storage() {
    let page = Page::with_script(
        "for (const name of ['localStorage', 'sessionStorage'])
             Object.defineProperty(window, name, { get() { throw new Error('denied') } })",
    );
    page.open("othello/analysis.html");
    page.click("#file-button");
    page.fill("#import", "1. F5 D6 2. C3");
    page.click("#load");
    expect_record(&page, "f5d6c3");
    page.click("#file-button");
    page.fill("#import", "f5 d6 a1");
    page.click("#load");
    page.expect_words("[role=alert]", "a1");
    assert_eq!([page.value("#import"), page.value("#record")], ["f5 d6 a1", "f5d6c3"]);

    let game = |(number, reply)| {
        format!("[Event \"Cup\"]\n[Black \"Ann {number}\"]\n\n1. F5 {reply} *\n\n")
    };
    let file: String = (1..=2000).zip(["D6", "F6"].iter().cycle()).map(game).collect();
    page.choose_file("#file", "cup.pgn", &file);
    page.expect_words("#found", "2,000 games");
    page.fill("#find-game", "ann 1998");
    page.expect_count("#collection li", 1);
    page.click("#collection button");
    expect_record(&page, "f5f6");

    page.run(
        "const dataTransfer = new DataTransfer();
         dataTransfer.items.add(new File(['d3 c3 c4'], 'game.txt'));
         $('#board').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))",
    );
    expect_record(&page, "d3c3c4");
    page.click("#back");
    page.click("[data-cell=b3]");
    page.reload();
    page.expect_words("#tree .variation [aria-current]", "b3");
    page.click("#file-button");
    page.click("#share");
    let link = page.value("#share-link");
    page.run("location.hash = 'moves=f5a1'");
    page.expect_words("[role=alert]", "a1");
    expect_record(&page, "d3c3c4");
    page.run("location.hash = 'moves=e6'");
    expect_record(&page, "e6");
    page.run(&format!("location.href = '{link}'"));
    page.expect_words("#tree .variation [aria-current]", "b3");

    page.run("addEventListener('click', (event) => event.preventDefault())");
    page.click("#save-picture");
    page.expect("#save-picture[download$='.png'][href^='data:image/png']");
    page.click("#save-sgf");
    page.expect("#save-sgf[download$='.sgf'][href^='blob:']");
}

#[test]
fn during_play_it_counts_as_help_and_the_engine_can_fail_or_rest() {
    let page = Page::on(Host { blocked: vec!["/engine".into()], ..Host::default() });
    page.open("othello/play.html#first=Ann");
    page.click("[data-cell=f5]");
    page.click("#menu-button");
    page.click("#analyse-now");
    page.arrive("othello/analysis.html");
    page.expect_words(".failure", "could not answer");
    page.server().change(|host| host.blocked.clear());
    page.click("#retry");
    page.expect_count("[data-value]", 3);

    page.run(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true });
         const think = parlourThink;
         window.asked = 0;
         parlourThink = (...question) => { asked++; think(...question) }",
    );
    page.click("[data-cell=d6]");
    page.expect("[data-cell=d6][data-piece]");
    assert_eq!(page.eval("asked"), 0);
    page.run("delete document.hidden; document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    page.expect_count("[data-value]", 5);

    page.click("#return");
    page.arrive("othello/play.html");
    page.expect("#game[data-assisted]");
    assert_eq!(page.count("[data-piece]"), 5);
}

#[test]
fn an_opening_that_the_engine_failed_to_find_never_replaces_the_game() {
    let page = Page::on(Host { blocked: vec!["/engine".into()], ..Host::default() });
    page.open("othello/analysis.html");
    page.expect_shown("#retry");
    page.click("#file-button");
    page.click("#random-opening");
    page.expect("#random-opening:not([aria-disabled=true])");
    page.click("[data-cell=f5]");
    page.server().change(|host| host.blocked.clear());
    page.click("#retry");
    page.expect_count("[data-value]", 3);
    assert_eq!(page.count("#board [data-piece]"), 5);
}
