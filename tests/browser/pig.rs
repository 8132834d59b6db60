//! Pig against the computer.

use parlour_tests::{Page, key};
use serde_json::json;

use crate::table::{
    HURRY, come_from_home, expect_winner, game_data, is_over, is_usable, open, places, start,
};

const STEADY: [&str; 6] = ["#roll", "#hold", "#status", "#bar-1", "#bar-2", ".total"];

fn scores(page: &Page) -> [i64; 2] {
    [page.number("#score-1"), page.number("#score-2")]
}

/// Takes one decision as a hold-at-15 player, and checks what it did.
fn take_a_step(page: &Page) {
    let figures = "Number($('#score-1').textContent), Number($('#turn-total').textContent)";
    // The computer answers within milliseconds here, so what the click did is noted as it happens.
    let before = page.run(&format!(
        "window.did = null;
         addEventListener('click', () => window.did = $('#status').textContent, {{ once: true }});
         return [{figures}]"
    ));
    let (banked, total): (i64, i64) = serde_json::from_value(before).unwrap();
    page.click(if total >= 15 { "#hold" } else { "#roll" });
    page.wait_for("did && $('#game').dataset.state != 'busy'");
    let after = page.eval(&format!("[did, [{figures}], Number($('#die').dataset.face)]"));
    let (did, now, face): (String, (i64, i64), i64) = serde_json::from_value(after).unwrap();
    if total >= 15 {
        assert_eq!(now, (banked + total, 0), "{did}");
    } else if did.contains("You rolled 1") {
        assert_eq!(now, (banked, 0), "{did}");
    } else {
        let won = banked + total + face >= 100;
        assert_eq!(now, if won { (banked + total + face, now.1) } else { (banked, total + face) });
    }
}

fn plays_through(page: &Page) {
    come_from_home(page, "pig");
    page.fill("#name", "Ann");
    page.fill("#email", "ann@example.org");
    page.fill("#stake", "12,50");
    start(page, "pig");
    let before = places(page, &STEADY);
    while !is_over(page) {
        take_a_step(page);
    }
    assert_eq!(places(page, &STEADY), before);
    let [mine, theirs] = scores(page);
    assert!((mine >= 100) != (theirs >= 100), "{mine} to {theirs}");
    expect_winner(page, if mine >= 100 { 1 } else { 2 });
    page.expect_words("#status", &format!("{} to {}", mine.max(theirs), mine.min(theirs)));
    for (bar, score) in [("#bar-1", mine), ("#bar-2", theirs)] {
        assert_eq!(page.attribute(bar, "aria-valuenow"), Some(score.min(100).to_string()));
    }
    page.wait_for("$('#die').naturalWidth > 0");

    page.click("#again");
    page.expect("#game[data-state=playing][data-turn='1']");
    assert_eq!(scores(page), [0, 0]);
}

#[test]
fn plays_through_over_http() {
    plays_through(&Page::with_script(HURRY));
}

#[test]
fn plays_through_from_a_disk() {
    plays_through(&Page::from_folder(parlour_tests::site(), HURRY));
}

#[test]
fn the_keyboard_alone_plays_to_the_end() {
    let page = Page::with_script(HURRY);
    page.open(&format!("pig/play.html#moves={}", "r6".repeat(16)));
    page.tab_to("#roll");
    while !is_over(&page) {
        page.press(key::ENTER);
        page.expect("#game:not([data-state=busy])");
    }
    assert!(scores(&page).iter().any(|&score| score >= 100));
    page.tab_to("#again");
    page.press(key::ENTER);
    page.expect("#game[data-state=playing] #roll:focus");
}

#[test]
fn the_computer_holds_at_20_and_not_before() {
    let page = Page::with_script(HURRY);
    page.open("pig/play.html#moves=hr6r6r6r2");
    page.expect_text("#status", "The computer held and banked 20. Your turn.");
    page.open("pig/play.html#moves=hr6r6r5r2");
    page.expect("#game[data-state=playing]");
    let score = page.number("#score-2");
    assert!(score == 0 || (21..=25).contains(&score), "it rolls once more on 19, and has {score}");
}

#[test]
fn holding_nothing_passes_the_turn_and_each_roll_stays_a_second() {
    let page = open("pig/play.html#opponent=hold20");
    page.run(
        "window.times = [];
         const watch = new MutationObserver(() => times.push(performance.now()));
         watch.observe($('#game'), { attributeFilter: ['data-turn'] });
         watch.observe($('#status'), { childList: true })",
    );
    page.click("#hold");
    page.wait_for("times.length >= 3");
    let gaps = page.eval("[times[1] - times[0], times[2] - times[1]]");
    assert!(gaps.as_array().unwrap().iter().all(|gap| gap.as_f64() >= Some(1000.0)), "{gaps}");
    assert_eq!(page.number("#score-1"), 0);
}

#[test]
fn roll_and_hold_are_grey_and_inert_on_the_computers_turn() {
    let page = Page::with_script("window.setTimeout = () => {}");
    page.open("pig/play.html#moves=r5");
    let look =
        |button| ["opacity", "background-color", "color"].map(|name| page.style(button, name));
    let usable = ["#roll", "#hold"].map(look);
    page.double_click("#hold");
    page.expect("#game[data-state=busy][data-turn='2']");
    page.settle();
    for (button, usable) in ["#roll", "#hold"].into_iter().zip(usable) {
        assert!(page.shows(button) && !is_usable(&page, button));
        assert_ne!(look(button), usable);
        page.click(button);
    }
    page.press("rh");
    page.expect_text("#status", "You held and banked 5. The computer’s turn.");
    assert_eq!((scores(&page), game_data(&page, "turn")), ([5, 0], "2".into()));
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_nothing_changes_place_on_a_phone_or_a_desktop() {
    let page = Page::with_script("window.setTimeout = () => {}");
    let long_turn = "r6".repeat(16);
    let games =
        ["r1", "r6r6r1", "r6hr6r6r1", "r6hr6r6r6r6h", &long_turn, &format!("{long_turn}r6")];
    let steady = [&STEADY[..], &[".score", ".die"]].concat();
    for (width, height) in [(320, 568), (844, 390), (1440, 900)] {
        page.resize(width, height);
        page.open("pig/play.html#opponent=hold20");
        let before = places(&page, &steady);
        for moves in games {
            page.run(&format!("location.hash = 'moves={moves}'"));
            page.wait_for("!location.hash");
            assert_eq!(places(&page, &steady), before, "after {moves} at {width}×{height}");
        }
    }
}

#[test]
fn neither_page_has_a_presentational_tag() {
    let banned = "font, b, i, u, center, h1, h2, h3, h4, h5, h6, table";
    let finished = format!("pig/play.html#moves={}", "r6".repeat(17));
    let page = Page::served();
    for link in
        ["pig/index.html", "pig/play.html#opponent=hold20", &finished, "pig/play.html#moves=r7"]
    {
        page.open(link);
        assert_eq!(page.read_all(banned, "element.outerHTML"), [""; 0], "{link}");
        assert!(page.has("[role=heading]"));
    }
}

#[test]
fn what_the_form_asks_is_never_stored_or_sent() {
    let page = open("pig/index.html");
    page.expect_words("#form", "never stored or sent");
    assert!(!page.has(":is(#name, #email, #stake)[name]"));
    page.fill("#name", "Zebedee");
    page.fill("#email", "zebedee@example.org");
    page.fill("#stake", "987654");
    start(&page, "pig");
    page.click("#roll");
    page.expect("#die[data-face]");
    let kept = page.eval(
        "[{ ...localStorage }, { ...sessionStorage }, history.state, document.cookie, document.referrer,
          performance.getEntriesByType('navigation')[0].name, document.body.outerHTML]",
    );
    let traces = json!([kept, format!("{:?}", page.server().requests())]).to_string();
    assert!(!traces.contains("ebedee") && !traces.contains("987654"));
}

#[test]
fn hurry_ends_the_computers_turn_and_plays_none_of_the_players() {
    // Only the short pauses ever end.
    let page = Page::with_script(
        "{ const wait = setTimeout; setTimeout = (then, ms) => ms < 1000 ? wait(then, ms / 10) : 0 }",
    );
    page.open("pig/play.html#moves=r5r4");
    page.expect_text("#hold", "Hold 9");
    assert!(page.count("#turn-dice img") == 2 && !is_usable(&page, "#hurry"));
    page.click("#hold");
    page.click("#hurry");
    page.expect("#game[data-state=playing][data-turn='1']");
    assert_eq!([page.number("#score-1"), page.number("#turn-total")], [9, 0]);
}

#[test]
fn two_people_play_to_a_lower_goal_and_set_no_best_or_win() {
    let page = open("pig/play.html#opponent=person&goal=30");
    page.click("#hold");
    page.expect_text("#status", "Player 1 held and banked 0. Player 2 to roll.");
    // Player 2 only ever passes.
    while !is_over(&page) {
        let holds = game_data(&page, "turn") == "2" || page.number("#turn-total") > 9;
        page.press(if holds { "h" } else { "r" });
    }
    expect_winner(&page, 1);
    page.expect_text("#result .headline", "Player 1 wins");
    assert!((30..36).contains(&page.number("#score-1")) && page.has("#bar-1[aria-valuemax='30']"));
    assert!(!page.eval("localStorage['parlour.pig.records']").to_string().contains("high."));
    assert!(!page.eval("Object.keys(localStorage)").to_string().contains("pig.results"));
}
