//! Blackjack's trainer, and its strategy chart. The right plays come from the published chart.

#[path = "../../islands/core/strategy/tests/strategy/published.rs"]
mod published;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use parlour_tests::{Engine, Page, key};
use published::{published, with_surrender};
use serde_json::json;

const TRAINER: &str = "blackjack/trainer.html";
const CHART: &str = "blackjack/strategy.html";

/// The values of the cards that lie face up there, with the ace as 1.
fn values(page: &Page, within: &str) -> Vec<usize> {
    let codes = page.read_all(&format!("{within} [data-card]"), "element.dataset.card");
    let value = |code: &String| "A23456789".find(&code[..1]).map_or(10, |place| place + 1);
    codes.iter().filter(|code| *code != "back").map(value).collect()
}

/// The chart's names for the two cards just dealt and for the up card.
fn cell(page: &Page) -> (String, String) {
    let name = |value: usize| if value == 1 { "A".to_owned() } else { value.to_string() };
    let hand = match values(page, "#player")[..] {
        [a, b] if a == b => format!("p{}", name(a)),
        [a, b] if a.min(b) == 1 => format!("s{}", a + b + 10),
        ref cards => format!("h{}", cards.iter().sum::<usize>()),
    };
    (hand, name(values(page, "#dealer")[0]))
}

/// The button and the key of the right play for the hand just dealt, and of a wrong one.
fn plays(page: &Page, hits_soft_17: bool) -> [(&'static str, &'static str); 2] {
    let (hand, up) = cell(page);
    let (hit, stand) = (("#hit", "h"), ("#stand", "s"));
    match published(&hand, &up, hits_soft_17) {
        "H" => [hit, stand],
        "S" => [stand, hit],
        "D" => [("#double", "x"), stand],
        _ => [("#split", "p"), hit],
    }
}

/// Plays the hand just dealt wrong, with the dealer standing on soft 17.
pub fn miss(page: &Page) {
    page.press(plays(page, false)[1].1);
    page.expect("#verdict[data-right=false]");
}

fn deal(page: &Page) {
    page.press("d");
    page.expect("#verdict:not([data-right])");
}

#[test]
fn a_finger_gets_one_hand_right_and_one_wrong() {
    let page = Page::served();
    page.resize(Engine::current().phone_width(), 640);
    page.open(&format!("{TRAINER}#soft17=hit"));
    page.expect_words("#soft17", "hits soft 17");
    assert!(page.shows("#no-money") && page.text("#verdict").is_empty());
    page.tap("#drill-soft");
    page.expect("#drill-soft[aria-pressed=true]");
    page.tap(plays(&page, true)[0].0);
    page.expect("#verdict[data-right=true]");
    page.tap("#deal");
    page.expect("#verdict:not([data-right])");

    let (hand, [(right, _), (wrong, _)]) = (cell(&page), plays(&page, true));
    let label = |button| page.read(button, "element.textContent").as_str().unwrap().to_owned();
    page.tap(wrong);
    page.expect("#verdict[data-right=false]");
    page.expect_words("#verdict", &format!("The right play is {}", label(right)));
    page.expect_words("#verdict", &format!("{} costs you", label(wrong)));
    assert!(hand.0.starts_with('s') && cell(&page) == hand);
    assert_eq!(page.text("#score"), "1/2");
    assert_eq!(page.eval("document.documentElement.scrollHeight <= innerHeight"), true);

    page.tap("#chart-button");
    page.expect_count("#strategy [data-weak]", 1);
    page.expect_shown(&format!("[data-weak] [data-hand={}][data-up='{}']", hand.0, hand.1));
    assert_eq!(chart(&page), wanted(true));
}

#[test]
fn plays_through_by_keyboard_and_the_missed_hand_comes_back() {
    let page = Page::served();
    page.open(&format!("{TRAINER}#drill=pairs"));
    let missed = cell(&page);
    page.tab_to(plays(&page, false)[1].0);
    page.press(key::ENTER);
    page.expect("#verdict[data-right=false]");
    page.wait_for("document.activeElement.id == 'deal'");
    page.press(key::ENTER);
    page.wait_for("document.activeElement.id == 'hit'");
    let mut dealt = Vec::new();
    for _ in 0..6 {
        dealt.push(cell(&page));
        page.press(plays(&page, false)[0].1);
        page.expect("#verdict[data-right=true]");
        deal(&page);
    }
    assert!(dealt.contains(&missed), "{missed:?} is not among {dealt:?}");
    assert_eq!((page.text("#score"), page.number("#run")), ("6/7".to_owned(), 6));

    // Among all hands, a right Stand is followed by the dealer's turn.
    page.press("1");
    while plays(&page, false)[0].1 != "s" {
        page.press("1");
    }
    page.press("s");
    page.expect_count("#dealer [data-card=back]", 0);
    page.expect_words("#status", "The dealer");
}

#[test]
fn progress_outlasts_a_reload_is_shared_by_tabs_and_travels_in_the_export() {
    let page = Page::served();
    page.open(&format!("{TRAINER}#drill=hard"));
    miss(&page);
    page.reload();
    assert_eq!((page.text("#score"), page.number("#weak")), ("0/1".to_owned(), 1));
    assert!(page.has("#drill-hard[aria-pressed=true]"));
    let first = page.tab();
    page.new_tab();
    page.open(&format!("{TRAINER}#drill=pairs"));
    miss(&page);
    page.switch_to(&first);
    page.expect_text("#weak", "2");

    page.open("records.html");
    page.expect_text("[data-game=blackjack-trainer] [data-figure=choices]", "2");
    page.expect_words("[data-topic=pairs]", "0 of 1 right");
    let file = crate::saves::records::export(&page);
    page.click("#erase");
    page.click("#confirm-erase");
    page.expect("[data-game=blackjack-trainer][hidden]");
    page.choose_file("#import", "records.json", &file);
    page.click("[data-game=blackjack-trainer]:not([hidden]) h2 a");
    page.arrive(TRAINER);
    assert_eq!(page.number("#weak"), 2);
}

/// Switches counting on, and plays a drill until the count is asked for. Gives the count.
pub fn count_until_checked(page: &Page) -> i64 {
    page.click("#menu-button");
    page.click("#counting");
    page.press(key::ESCAPE);
    let mut count = 0;
    while !page.has("[data-checking]") {
        let tag =
            |value| i64::from((2..=6).contains(&value)) - i64::from(value == 1 || value == 10);
        count += values(page, ".felt").into_iter().map(tag).sum::<i64>();
        assert!(!page.text(".figures #show-count").contains(|c: char| c.is_ascii_digit()));
        page.press("k");
        page.expect("#show-count[aria-pressed=true]");
        assert_eq!(page.text("#count").replace('−', "-").parse(), Ok(count));
        page.press("sd");
    }
    count
}

#[test]
fn the_count_is_hidden_until_asked_for_and_is_checked() {
    let page = Page::from_disk();
    page.open(&format!("{TRAINER}#drill=hard"));
    assert!(!page.shows("#show-count"));
    let count = count_until_checked(&page);
    assert!(page.has("#show-count[aria-disabled=true]") && page.text("#true-count").is_empty());
    page.press(
        &(if count < 0 { key::LEFT } else { key::RIGHT }).repeat(count.unsigned_abs() as usize),
    );
    page.tap("#count-more");
    page.tap("#count-less");
    page.tap("#check");
    page.expect("#verdict[data-right=true]");
    page.expect_words("#verdict", "True count");
}

#[test]
fn a_brisk_trainer_deals_by_itself_and_a_bad_link_is_named() {
    let page = Page::with_script("localStorage['parlour.switch.trainer-brisk'] = 'on'");
    page.open(&format!("{TRAINER}#drill=tens"));
    page.expect_words("[role=alert]", "“drill”");
    page.press("2");
    page.press(plays(&page, false)[0].1);
    page.expect_text("#score", "1/1");
    page.expect("#hit:not([aria-disabled])");
    assert!(!page.has("[data-right]") && page.text("[role=alert]").is_empty());
}

/// Each play that is on show.
fn chart(page: &Page) -> Vec<String> {
    let play = "element.checkVisibility() ? ['hand', 'up', 'play'].map((it) => element.dataset[it]).join(' ') : ''";
    page.read_all("#strategy [data-play]", play).into_iter().filter(|it| !it.is_empty()).collect()
}

fn wanted(hits_soft_17: bool) -> Vec<String> {
    wanted_by(published, hits_soft_17)
}

fn wanted_by(published: fn(&str, &str, bool) -> &'static str, hits_soft_17: bool) -> Vec<String> {
    let ups = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];
    let totals = (5..=20).map(|it| format!("h{it}")).chain((13..=20).map(|it| format!("s{it}")));
    let row =
        |hand: String| ups.map(|up| format!("{hand} {up} {}", published(&hand, up, hits_soft_17)));
    totals.chain(ups.map(|value| format!("p{value}"))).flat_map(row).collect()
}

#[test]
fn the_chart_page_shows_all_four_published_charts() {
    let page = Page::served();
    page.open("blackjack/index.html");
    page.click(".links [href$='strategy.html']");
    page.arrive(CHART);
    assert_eq!(chart(&page), wanted(false));
    let [hard, soft] = [1, 2].map(|nth| page.rect(&format!("#strategy table:nth-of-type({nth})")));
    assert!(hard.x + hard.width <= soft.x, "a wide window has the tables side by side");
    page.click("[data-rule=hit]");
    page.expect("main[data-chart=hit]");
    assert_eq!((chart(&page), page.count("#strategy [data-play]")), (wanted(true), 340));
    assert!(page.url().ends_with("#soft17=hit") && !page.has("[data-wasm]"));
    page.click("[data-only=hit] [data-rule=late]");
    page.expect("main[data-chart=hit-late]");
    assert_eq!(chart(&page), wanted_by(with_surrender, true));
    page.click("[data-only=hit-late] [data-rule=stand]");
    page.expect("main[data-chart=stand-late]");
    assert_eq!(chart(&page), wanted_by(with_surrender, false));
    page.back();
    page.click("[data-only=hit-late] .sheet-ways a");
    page.arrive(TRAINER);
    page.expect_shown("#surrender");
    page.expect_words("#soft17", "hits");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_the_chart_needs_no_script_and_prints_on_one_sheet() {
    let page = Page::served();
    page.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.visit(CHART);
    assert!(!page.has("html[data-script]"));
    assert_eq!(chart(&page), wanted(false));
    page.visit(&format!("{CHART}#soft17=hit"));
    assert_eq!(chart(&page), wanted(true));
    page.visit(&format!("{CHART}#soft17=hit&surrender=late"));
    assert_eq!(chart(&page), wanted_by(with_surrender, true));
    // A4 and US Letter, in inches, and Letter on its side.
    for (folder, width, height) in [("fi/", 8.27, 11.69), ("et/", 8.5, 11.0), ("", 11.0, 8.5)] {
        page.visit(&format!("{folder}{CHART}#soft17=hit&surrender=late"));
        let pdf =
            page.cdp("Page.printToPDF", json!({ "paperWidth": width, "paperHeight": height }));
        let pdf = BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), 1, "{folder}");
    }
}
