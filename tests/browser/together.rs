//! Playing together: live through a relay, on the clock, and round one screen.

use std::path::Path;

use parlour_tests::friends::{invite, send_link};
use parlour_tests::{Host, Ntfy, Page, Preview, key, scratch};

use crate::table::{cell, expect_winner};

/// Nine moves after which Black has won Othello.
const WIPE_OUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

/// Two browsers on `parlour serve`, which is their relay too.
fn previewed() -> (Preview, [Page; 2]) {
    let preview = Preview::start(&scratch("live"));
    let pages = [(); 2].map(|()| Page::at(&format!("http://{}/", preview.address)));
    (preview, pages)
}

fn hosted(site: &Path) -> [Page; 2] {
    [(); 2].map(|()| Page::on(Host { root: site.to_owned(), ..Host::default() }))
}

fn play(mover: &Page, friend: &Page, name: &str) {
    mover.expect("#game[data-state=playing]");
    mover.click(&cell(name));
    friend.expect(&format!("{}[data-piece]", cell(name)));
}

fn choose(page: &Page, item: &str) {
    page.click("#menu-button");
    page.click(item);
}

/// Each holds after one roll, until somebody has won.
fn play_pig_out(pages: &[Page; 2], first: usize) {
    for page in pages.iter().cycle().skip(first) {
        page.wait_for(
            "$('#game').dataset.state != 'busy' || ($('[data-playback]') && $('#hurry').click())",
        );
        while page.has("#game[data-state=playing]") {
            page.click(if page.number("#turn-total") < 15 { "#roll" } else { "#hold" });
        }
        if pages.iter().all(|page| page.has("#game[data-state=over]")) {
            return;
        }
    }
}

#[test]
fn one_invitation_carries_a_game_a_take_back_a_rematch_and_a_draw() {
    let (_preview, [ann, bo]) = previewed();
    ann.open("othello/index.html");
    ann.click("#against [data-value=friend]");
    ann.expect_words(".form-note", "one invitation");
    invite(&ann, &bo, "othello/play.html#first=Ann&second=Bo&friend=2&minutes=5", WIPE_OUT[0]);
    bo.expect_words("#status", "Rules: 5 min + 0 s a move.");
    bo.wait_for("document.title.includes('Your move')");

    play(&bo, &ann, "d6");
    bo.expect_words("#delivery", "Your move is sent.");
    bo.click("#undo");
    ann.expect_words("#offer", "Bo asks to take back a move.");
    ann.click_when_usable("#accept");
    bo.expect_count("[data-piece]", 5);
    for (turn, name) in WIPE_OUT.into_iter().enumerate().skip(1) {
        if turn % 2 == 0 { play(&ann, &bo, name) } else { play(&bo, &ann, name) }
    }
    expect_winner(&bo, 1);
    assert!(!bo.shows("#send") && bo.eval("document.title.includes('Your move')") == false);

    bo.click_when_usable("#swap");
    ann.expect_words("#offer", "Bo wants to play again, with sides swapped.");
    ann.click_when_usable("#accept");
    play(&bo, &ann, "f5");
    for page in [&ann, &bo] {
        assert_eq!([page.text("#name-2"), page.text("#series-2")], ["Ann", "1 win"]);
    }
    choose(&ann, "#offer-draw");
    bo.click_when_usable("#decline");
    ann.expect_words("#status", "Bo said no.");
    choose(&bo, "#offer-draw");
    ann.click_when_usable("#accept");
    bo.expect_words("#game[data-winner='0'] #result", "By agreement.");
}

#[test]
fn a_refused_move_offers_the_link_and_your_games_finds_the_reply() {
    let (_preview, [ann, bo]) = previewed();
    invite(&ann, &bo, "gomoku/play.html#size=10&run=4&first=Ann&friend=2", "e5");
    bo.expect_words("#terms", "4 in a row");
    ann.open("index.html");
    bo.run(
        "const fetched = fetch.bind(window);
         window.refusals = 0;
         window.fetch = (address, options) => options?.method == 'POST' && !window.refusals++
             ? Promise.resolve(new Response('', { status: 429 })) : fetched(address, options)",
    );
    bo.click(&cell("f6"));
    bo.expect_words("#game[data-relay=lost] #delivery", "not sent yet");
    bo.expect_shown("#send[data-due]");
    bo.expect_words("#game[data-relay=connected] #delivery", "Your move is sent.");
    assert_eq!(bo.eval("refusals"), 2);

    ann.open("games.html");
    ann.expect_words("#games .turn", "has replied");
    ann.click("#games a[data-game]");
    ann.expect("#game[data-state=playing] [data-cell=f6][data-piece]");
}

#[test]
fn with_no_relay_nothing_of_it_is_loaded_and_a_reply_can_be_pasted() {
    let [ann, bo] = [(); 2].map(|()| Page::served());
    ann.open("pig/index.html");
    ann.click("#opponent [data-value=friend]");
    ann.expect_words(".form-note", "Each move is a link");
    ann.fill("#first", "Ann");
    ann.click("#start");
    ann.arrive("pig/play.html");
    ann.click("#hold");
    let invitation = ann.address(&send_link(&ann));

    bo.open("fi/games.html");
    bo.fill("#paste-link", "https://example.org/");
    bo.press(key::ENTER);
    bo.expect("#paste-link[aria-invalid=true]");
    bo.fill("#paste-link", &format!("Play Pig with me! {invitation}"));
    bo.press(key::ENTER);
    bo.arrive("fi/pig/play.html");
    bo.click_when_usable("#hold");
    let reply = bo.address(&send_link(&bo));

    ann.click("#paste-reply");
    ann.fill("#paste-link", &reply);
    ann.press(key::ENTER);
    ann.expect("#game[data-state=playing][data-seat='1']:not([data-relay])");
    assert_eq!(
        ann.eval("performance.getEntries().some(({ name }) => name.includes('/seal'))"),
        false
    );
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium's emulation of a touch screen")]
fn chromium_a_cancelled_share_sheet_sends_nothing() {
    let page = Page::with_script(
        "navigator.share = () => window.isShared ? Promise.resolve() : Promise.reject()",
    );
    page.cdp("Emulation.setTouchEmulationEnabled", serde_json::json!({ "enabled": true }));
    page.open("othello/play.html#friend=2");
    page.click(&cell("f5"));
    send_link(&page);
    page.expect("#send[data-due]");
    page.run("window.isShared = true");
    send_link(&page);
    page.expect("#send:not([data-due])");
}

#[test]
fn a_clock_runs_through_a_reload_and_its_flag_ends_the_game() {
    let page = Page::with_script(
        "const now = Date.now; Date.now = () => now() + Number(sessionStorage.skipped ?? 0);",
    );
    page.open("othello/index.html");
    page.click("#options summary");
    page.tab_to("#minutes");
    page.press("1");
    page.click("#start");
    page.arrive("othello/play.html");
    page.expect_text("#clock-1[data-ms='60000']", "1:00");
    choose(&page, "#legal-moves");
    page.expect_count("[data-legal]", 0);
    page.press(key::ESCAPE);
    page.click(&cell("f5"));
    page.run("sessionStorage.skipped = 30000");
    page.reload();
    page.wait_for("$('#clock-2[data-running]').dataset.ms <= 30000");
    page.run("sessionStorage.skipped = 60000");
    page.expect_words("#game[data-winner='1'] #status", "White ran out of time.");
    page.click_when_usable("#analyse");
    page.arrive("othello/analysis.html");
    page.expect_words("#status", "Black wins on time.");
}

#[test]
fn four_named_players_go_round_with_no_email_or_stake() {
    let page = Page::served();
    page.resize(parlour_tests::Engine::current().phone_width(), 568);
    page.open("pig/index.html");
    page.click("#opponent [data-value=person]");
    page.tab_to("#players");
    page.press("4");
    assert!(!page.shows("#email, #stake, #fifth, .form-note"));
    page.fill("#first", "Ann");
    page.fill("#fourth", "Ann");
    page.click("#start");
    page.expect("#fourth[aria-invalid=true]");
    page.fill("#fourth", "Di");
    page.click("#start");
    page.arrive("pig/play.html");
    page.press("hhh");
    page.expect_words("#game[data-turn='4'] #status", "Player 3 held and banked 0. Di to roll.");
    page.expect_text("#score-4", "0");
    page.open("games.html");
    page.expect_words("#games", "Ann, Player\u{a0}2, Player\u{a0}3, Di");
}

#[test]
fn a_secret_is_set_and_the_screen_handed_over() {
    let page = Page::from_disk();
    page.open("mastermind/index.html");
    page.click("#challenge summary");
    (1..=4).for_each(|colour| page.click(&format!("#challenge-palette [data-colour='{colour}']")));
    page.click("#share");
    page.expect_words("#challenge-warning", "works only here");
    page.click("#start");
    page.expect_words("#challenge .error", "Start would draw another");
    page.click("#hand-over");
    page.arrive("mastermind/play.html");
    page.press(&["1234", key::ENTER].concat());
    page.expect_words("#game[data-state=over] #result", "1");
    page.back();
    page.expect_count("#challenge-row [data-colour]", 0);
}

#[test]
fn pig_is_played_out_on_the_other_screen() {
    let (_preview, pages) = previewed();
    pig_through(&pages);
}

fn pig_through(pages: &[Page; 2]) {
    pages[0].open("pig/play.html#goal=30&first=Ann&friend=2");
    pages[0].click("#hold");
    pages[1].open(&send_link(&pages[0]));
    play_pig_out(pages, 1);
    let [ann, bo] = pages.each_ref().map(|page| page.read_all(".points", "element.textContent"));
    assert_eq!(ann, bo);
}

#[test]
#[ignore = "needs ntfy, so .ci/ntfy runs it"]
fn whole_games_go_through_ntfy_though_it_is_killed_and_forgets() {
    let mut ntfy = Ntfy::start();
    let pages = hosted(&ntfy.site());
    let [ann, bo] = &pages;
    invite(ann, bo, "othello/play.html#first=Ann&friend=2", WIPE_OUT[0]);
    play(bo, ann, WIPE_OUT[1]);
    ntfy.kill();
    ann.click(&cell(WIPE_OUT[2]));
    ann.expect("#game[data-relay=lost] #send[data-due]");
    ntfy.restart();
    for (turn, name) in WIPE_OUT.into_iter().enumerate().skip(3) {
        play(&pages[turn % 2], &pages[1 - turn % 2], name);
    }
    pages.iter().for_each(|page| expect_winner(page, 1));

    invite(ann, bo, "gomoku/play.html#size=10&run=3&first=Ann&friend=2", "e5");
    for (turn, name) in ["e6", "f5", "f6", "g5"].into_iter().enumerate() {
        play(&pages[1 - turn % 2], &pages[turn % 2], name);
    }
    pages.iter().for_each(|page| expect_winner(page, 1));
    pig_through(&pages);
}
