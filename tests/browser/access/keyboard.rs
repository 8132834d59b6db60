//! Playing with no pointer: the focus, and the shortcuts.

use parlour_tests::Page;
use parlour_tests::key::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB, UP};

use super::scenes::{
    BLACKJACK, DICE_A_ROO, GAMES, GOMOKU, MASTERMIND, OTHELLO, PIG, assert_none, open_menu,
};
use crate::table::open_afresh;

/// The focus is on something that is drawn, and not dropped to the top of the page.
#[track_caller]
fn expect_focus(page: &Page) {
    page.next_frames();
    page.wait_for(
        "document.activeElement != document.body \
         && document.activeElement.checkVisibility({ visibilityProperty: true })",
    );
}

#[track_caller]
fn activate(page: &Page, control: &str) {
    page.tab_to(control);
    page.press(ENTER);
}

/// The game is over with the focus intact, and Play again keeps it too.
#[track_caller]
fn ends_and_restarts_with_focus(page: &Page) {
    page.expect("#game[data-state=over]");
    expect_focus(page);
    activate(page, "#again");
    page.expect("#game[data-state=playing]");
    expect_focus(page);
}

#[test]
fn gomoku_keeps_the_focus_to_the_end() {
    let page = Page::served();
    page.open(&format!("{}&run=3", GOMOKU.start()));
    page.tab_to("#board");
    let pair = [ENTER, DOWN, " ", UP, RIGHT].concat();
    page.press(&[&pair, &pair, ENTER].concat());
    page.expect_count("[data-win]", 3);
    ends_and_restarts_with_focus(&page);
}

#[test]
fn othello_keeps_the_focus_to_the_end() {
    let page = Page::served();
    page.open(&OTHELLO.after("e6f4e3f6g5d6e7f5"));
    page.tab_to("#board");
    page.expect("[data-cell=e5]:focus");
    page.press(&[LEFT, LEFT, ENTER].concat());
    ends_and_restarts_with_focus(&page);
}

#[test]
fn mastermind_keeps_the_focus_as_rows_close_and_check_goes() {
    let page = Page::served();
    for last in ["#check", "#board", "#palette"] {
        open_afresh(&page, &MASTERMIND.after("s01020304"));
        page.tab_to("#board");
        page.press(&["1122", ENTER].concat());
        page.expect("[data-row='2'] [data-legal]:focus");
        page.press("1234");
        activate(&page, last);
        ends_and_restarts_with_focus(&page);
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs a Tab that wraps round the page")]
fn chromium_dice_a_roo_keeps_the_focus_on_quitting() {
    let page = Page::served();
    page.open(&DICE_A_ROO.middle());
    activate(&page, "#quit");
    ends_and_restarts_with_focus(&page);
}

#[test]
fn pig_keeps_the_focus_while_the_computer_plays_and_at_the_end() {
    let page = Page::served();
    page.open(&PIG.middle());
    activate(&page, "#hold");
    page.expect("#hold:is(:disabled, [aria-disabled=true])");
    expect_focus(&page);

    // From 99, any roll but a 1 wins.
    while !page.has("#game[data-state=over]") {
        open_afresh(&page, &PIG.after(&("r6".repeat(16) + "r3")));
        activate(&page, "#roll");
        page.expect("#game:not([data-state=playing])");
        expect_focus(&page);
    }
    ends_and_restarts_with_focus(&page);
}

#[test]
fn blackjack_keeps_the_focus_through_a_round() {
    let page = Page::served();
    for control in ["#bet", "#deal"] {
        page.open(&BLACKJACK.start());
        page.fill("#bet", "5");
        activate(&page, control);
        page.expect("#game[data-state=playing] #dealer [data-card=back]");
        expect_focus(&page);
    }

    // All the cash is on 18, against the dealer's 20.
    page.open(&BLACKJACK.after("b100h10d10s8c10"));
    activate(&page, "#stand");
    page.expect_text("#pot", "0");
    ends_and_restarts_with_focus(&page);
}

#[test]
fn the_score_page_keeps_the_focus_when_its_form_goes() {
    let page = Page::served();
    page.open("blackjack/score.html#board=house&score=120&match=1");
    page.tab_to("#name");
    page.press(&["Ann", ENTER].concat());
    page.expect("#scoreboard li[data-score='120']");
    expect_focus(&page);
}

#[test]
fn undo_keeps_the_focus_when_nothing_is_left_to_undo() {
    let page = Page::served();
    page.open(&OTHELLO.after("e6"));
    activate(&page, "#undo");
    page.expect("#undo:is(:disabled, [aria-disabled=true]):focus");
}

#[test]
fn the_menu_takes_the_focus_and_gives_it_back() {
    let page = Page::served();
    page.open(&OTHELLO.middle());
    activate(&page, "#menu-button");
    page.expect("#menu:focus-within");
    page.press(ESCAPE);
    page.expect("#menu-button:focus");

    page.press(ENTER);
    activate(&page, "#new-game");
    page.expect_count("[data-piece]", 4);
    expect_focus(&page);
}

#[test]
fn every_tab_stop_at_a_table_shows_the_focus() {
    // Null once Tab has left the page or come round again.
    const UNMARKED: &str = "
        const stop = document.activeElement;
        window.stops ??= new Set();
        if (stop == document.body || stops.has(stop)) return null;
        stops.add(stop);
        const { outlineStyle, outlineWidth } = getComputedStyle(stop);
        const drawn = stop.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        const marked = drawn && outlineStyle != 'none' && parseFloat(outlineWidth) >= 2;
        return marked ? '' : stop.cloneNode().outerHTML;";
    let (page, mut faults) = (Page::served(), Vec::new());
    for game in GAMES {
        page.open(&game.middle());
        page.press(TAB);
        while let Some(unmarked) = page.run(UNMARKED).as_str() {
            if !unmarked.is_empty() {
                faults.push(format!("{}: {unmarked}", game.slug));
            }
            page.press(TAB);
        }
        assert!(page.eval("stops.size").as_u64() > Some(3), "{} has few stops", game.slug);
    }
    assert_none(&faults);
}

#[test]
fn a_question_mark_lists_each_games_keys() {
    let page = Page::served();
    for (game, action) in GAMES.iter().zip(["Roll", "Stand", "Undo", "Redo", "Check", "Hold"]) {
        page.open(&game.middle());
        assert!(!page.shows("#keys"));
        page.press("?");
        page.expect_shown("#keys");
        page.expect_words("#keys", action);
        page.press(ESCAPE);
        assert!(!page.shows("#keys"), "Escape leaves {}'s list open", game.slug);
    }
}

#[test]
fn single_key_shortcuts_can_be_turned_off_for_good() {
    let page = Page::served();
    page.open(&GOMOKU.middle());
    page.press("u");
    page.expect_count("[data-piece]", 5);
    open_menu(&page);
    page.click("#shortcuts[aria-pressed=true]");

    page.reload();
    page.press("u?m");
    assert_eq!(page.count("[data-piece]"), 5);
    assert!(!page.shows("#keys"));
    assert!(page.has("#sound[aria-pressed=true]"));
    page.tab_to("#board");
    page.press(&[RIGHT, ENTER].concat());
    page.expect_count("[data-piece]", 6);
}

#[test]
fn mastermind_needs_no_shortcuts_to_be_played_by_keyboard() {
    let page = Page::with_script("localStorage.setItem('parlour.switch.shortcuts', 'off')");
    page.open(&MASTERMIND.after("s01020304"));
    page.press("1");
    assert!(!page.has("[data-row='1'] [data-colour]"));
    for colour in 1..=4 {
        activate(&page, &format!("#palette [data-colour='{colour}']"));
        page.expect(&format!("[data-row='1'] [data-hole='{colour}'][data-colour='{colour}']"));
    }
    activate(&page, "#check");
    page.expect("#game[data-state=over]");
}
