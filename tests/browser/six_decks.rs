//! Blackjack's six-deck table.

use crate::saves::store;
use parlour_tests::Page;

const TABLE: &str = "blackjack/play.html";
/// Four hands of eights against a ten. The last is still to be played.
const FOUR_HANDS: &str = "b15s8h10s8h7ps8ps8pc3xc10c2tc2tc3td2kc9kc2";

/// Opens a game of the player's own.
fn sit(page: &Page, settings: &str, moves: &str) {
    let save =
        format!("v=6&id=own&moves={moves}&played=1&rules=shoe&{settings}&state=playing&end=1");
    page.open("index.html");
    store(page, "blackjack.game.own", &save);
    page.open(&format!("{TABLE}#rules=shoe"));
}

const FRESH: &str = "halves=2000&soft17=stand";

#[test]
fn plays_through_from_home_and_keeps_the_bankroll() {
    let page = Page::served();
    page.open("index.html");
    page.click("[data-way=six-decks]");
    page.arrive(TABLE);
    page.expect_words("#game[data-phase=betting] #status", "play money");
    page.fill("#bet", "4");
    page.click("#deal");
    page.expect_words(".betting", "5 to 500");
    page.fill("#bet", "15");
    page.click("#deal");
    page.expect("[data-shuffling]");
    page.expect("#player [data-card]");
    page.press("ns");
    page.expect("#game[data-phase=settled]");
    page.expect_text("#deal", "Repeat bet");
    page.click("#menu-button");
    assert!(page.shows("#hit17") && !page.shows("#new-game"));
    let cash = page.text("#cash");
    page.open("index.html");
    page.expect_shown("[data-way=six-decks]");
    page.open("blackjack/index.html");
    page.click("#six-decks");
    page.arrive(TABLE);
    assert_eq!(page.text("#cash"), cash);
}

#[test]
fn insurance_and_surrender_are_paid_in_half_chips_and_the_hole_card_stays_out_of_the_page() {
    let page = Page::served();
    sit(&page, FRESH, "b15s10h1s6d7");
    page.expect("#game[data-phase=insurance]");
    let markup = page.eval("document.querySelector('#game').outerHTML + location.href").to_string();
    assert!(!markup.contains("7D") && !markup.contains("7 of diamonds") && !page.shows("#hit"));
    page.click("#coach");
    page.expect_words("#advice[data-best=decline]", "Never take insurance");
    page.click("#insure");
    page.expect_text("#cash", "977.5");
    page.reload();
    page.expect_words("#advice[data-best=surrender]", "Surrender a hard 16");
    page.click("#surrender");
    page.expect_words("#game[data-phase=settled] #status", "You lose 15.");
    page.expect_text("#cash", "985");
}

#[test]
fn leaving_tells_luck_from_skill_and_one_tap_drills_the_errors() {
    let page = Page::served();
    sit(&page, FRESH, "b100s10h6s13h10");
    page.tap("#hit");
    page.press("s");
    page.expect("#game[data-phase=settled]");
    page.tap("#cash-out");
    page.expect_words("#slips [data-cell=p10-6]", "Stand, not Hit");
    page.expect_words("#visit [data-part=errors]", "1 of 1");
    page.expect("#visit:focus polyline.real");
    page.click("#to-sheet");
    page.arrive("blackjack/strategy.html");
    page.expect_shown("[data-hand=p10][data-up='6'][data-weak]");
    page.back();
    page.arrive(TABLE);
    page.click("#drill-slips");
    page.arrive("blackjack/trainer.html");
    assert_eq!(page.number("#weak"), 1);
    page.expect("#dealer [data-card^='6']");
    page.click("#stand");
    page.expect_words("#verdict[data-right=true]", "Always stand on 20");
}

#[test]
fn going_broke_offers_a_fresh_bankroll() {
    let page = Page::served();
    sit(&page, "halves=13&soft17=hit", "b5s10h10s7h9k");
    page.expect_words("#status", "too little");
    page.click("#deal");
    page.expect_text("#cash", "1000");
    page.expect_words("#terms", "hits soft 17");
}

#[test]
fn the_count_is_shown_when_wanted_and_asked_for_after_seven_rounds() {
    let page = Page::with_script("localStorage['parlour.switch.blackjack-count'] = 'on'");
    let rounds: String = ["s", "h", "d"]
        .map(|suit| format!("b5{suit}10{suit}11{suit}12{suit}13k").repeat(2))
        .concat();
    sit(&page, FRESH, &(rounds + "b5c2c10c3c7"));
    page.click("#show-count");
    page.expect_text("#count", "−23");
    page.click("#stand");
    page.expect_words("#status", "running count");
    assert!(!page.text("#count").contains('2'));
    page.click_when_usable("#check");
    page.expect_words("#status", "The count is −23, not 0");
    page.expect_shown("#deal");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_four_hands_are_readable_on_the_smallest_phone() {
    let page = Page::served();
    page.resize(320, 568);
    page.open(&format!("{TABLE}#rules=shoe&moves={FOUR_HANDS}"));
    page.settle();
    page.expect_count("#player .hand:not([hidden])", 4);
    let is_clear = "(() => { const it = element.getBoundingClientRect(), felt = element.closest('.felt').getBoundingClientRect();
        return String(it.width >= 17 && it.left >= felt.left && it.right <= felt.right && element.contains(document.elementFromPoint(it.x + 8, it.y + 12))); })()";
    assert_eq!(page.read_all("#player [data-card]", is_clear), ["true"; 12]);
    assert_eq!(page.eval("document.documentElement.scrollHeight <= innerHeight"), true);
    page.resize(375, 553);
    assert_eq!(page.read(".felt", "element.scrollHeight <= element.clientHeight"), true);
}

#[test]
fn the_choices_light_up_after_a_shuffle() {
    let page = Page::served();
    // A natural or an ace leaves nothing to light, so another shoe is tried.
    while !page.has("#game[data-phase=playing] #player [data-card]") {
        sit(&page, FRESH, "b10");
        page.expect("#player [data-card]");
    }
    page.expect("#stand:not([aria-disabled])");
}

#[test]
fn even_money_is_one_sum() {
    let page = Page::served();
    sit(&page, FRESH, "b15s1h1s13d7");
    page.expect_text("#insure", "Even money");
    page.click("#insure");
    page.expect_text("#status", "Even money: you win 15.");
    page.expect_text(".gain", "+15");
}
