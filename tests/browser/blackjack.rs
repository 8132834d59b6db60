//! Blackjack's table, and its three endings from the welcome page to the scoreboard.
//!
//! In a link, `b25` bets, a suit and rank is a card (player, dealer, player, face down), `t` hits
//! and `k` stands.

use parlour_tests::{Page, key, site};

use crate::table::{HURRY, come_from_home, is_over, is_usable, open, places, start};

fn at(moves: &str) -> String {
    format!("blackjack/play.html#moves={}", moves.replace(' ', ","))
}

fn cards(page: &Page, hand: &str) -> Vec<String> {
    page.read_all(&format!("#{hand} [data-card]"), "element.dataset.card")
}

fn money(page: &Page) -> [i64; 2] {
    [page.number("#cash"), page.number("#pot")]
}

fn points(cards: &[String]) -> u32 {
    let value = |rank: char| if rank == 'A' { 1 } else { rank.to_digit(10).unwrap_or(10) };
    cards.iter().filter_map(|card| card.chars().next()).map(value).sum()
}

/// What the table shows, read all at once.
struct Felt {
    cash: i64,
    pot: i64,
    left: i64,
    player: Vec<String>,
    dealer: Vec<String>,
}

impl Felt {
    fn read(page: &Page) -> Self {
        let shown = page.eval(
            "[...['#cash', '#pot', '#cards-left'].map((figure) => Number($(figure).textContent)),
              ...['#player', '#dealer'].map((hand) => $$(`${hand} [data-card]`).map((card) => card.dataset.card))]",
        );
        let (cash, pot, left, player, dealer) = serde_json::from_value(shown).unwrap();
        Self { cash, pot, left, player, dealer }
    }
}

/// Plays a round with a real deck, hitting below `stand_on`, and checks what it pays.
fn play_round(page: &Page, bet: i64, stand_on: u32) {
    let Felt { cash, left: deck, .. } = Felt::read(page);
    if page.value("#bet") != bet.to_string() {
        page.fill("#bet", &bet.to_string());
    }
    page.click("#deal");
    page.expect("#dealer [data-card=back]");
    let mut felt = Felt::read(page);
    assert_eq!([felt.cash, felt.pot], [cash - bet, bet]);
    while felt.dealer[1] == "back" {
        page.click(if points(&felt.player) < stand_on { "#hit" } else { "#stand" });
        page.expect("#game:not([data-state=busy])");
        felt = Felt::read(page);
    }

    let Felt { player, dealer, left, .. } = felt;
    assert_eq!(left, deck - (player.len() + dealer.len()) as i64);
    let (mine, theirs) = (points(&player), points(&dealer));
    assert!(mine > 21 || theirs >= 17 || left == 0, "the dealer stopped at {dealer:?}");
    let gain = match (mine, theirs) {
        (22.., _) => -bet,
        (_, 22..) => bet,
        _ => bet * mine.cmp(&theirs) as i64,
    };
    assert_eq!([felt.cash, felt.pot], [cash + gain, 0], "{player:?} against {dealer:?}");
}

/// Goes on to the score page, enters the score, and starts the next match.
fn enter_score(page: &Page, name: &str) {
    let cash = page.number("#cash");
    page.click("#cash-out");
    page.arrive("blackjack/score.html");
    assert_eq!(page.number("#final-score"), cash);
    page.fill("#name", name);
    page.click("#save");
    page.expect_words(&format!("#scoreboard li[data-score='{cash}'][aria-current]"), name);
    page.click("#again");
    page.arrive("blackjack/play.html");
    assert_eq!((money(page), page.number("#cards-left")), ([100, 0], 52));
}

fn plays_through(page: &Page) {
    come_from_home(page, "blackjack");
    start(page, "blackjack");
    play_round(page, 25, 15);
    enter_score(page, "Cashed out");

    while !is_over(page) {
        play_round(page, page.number("#cash"), 21);
    }
    page.expect_words("#status", "You are out of cash");
    assert!(page.shows("#player [data-card]"), "the last round stays in view");
    enter_score(page, "Broke");

    while !is_over(page) {
        assert!(page.number("#cards-left") >= 9);
        play_round(page, 1, 12);
    }
    assert!(page.number("#cards-left") < 9);
    page.expect_words("#status", "so the match is over");
    assert!(page.shows("#dealer [data-card]") && !is_usable(page, "#deal"));
    enter_score(page, "Last card");

    page.open("blackjack/score.html");
    page.expect_count("#scoreboard li", 3);
}

#[test]
fn plays_through_each_ending_over_http() {
    plays_through(&Page::with_script(HURRY));
}

#[test]
fn plays_through_each_ending_from_a_disk() {
    plays_through(&Page::from_folder(site(), HURRY));
}

#[test]
fn a_wrong_bet_is_refused_with_its_reason() {
    let page = open("blackjack/play.html");
    let plain = page.style("#bet", "background-color");
    for (bet, reason) in [
        ("0", "The smallest bet is 1."),
        ("1.5", "A bet is a whole number, in digits."),
        ("-1", "The smallest bet is 1."),
        ("101", "You have only 100 to bet."),
        ("1e2", "A bet is a whole number, in digits."),
        ("", "Enter a bet."),
    ] {
        page.fill("#bet", bet);
        page.click("#deal");
        page.expect("#bet[aria-invalid=true]:focus");
        page.expect_text("#bet-error", reason);
        assert_eq!(money(&page), [100, 0], "{bet}");
    }
    page.settle();
    assert_ne!(page.style("#bet", "background-color"), plain);
    page.fill("#bet", " 25 ");
    page.expect_text("#bet-error", "");
    page.press(key::ENTER);
    page.expect_text("#pot", "25");
}

#[test]
fn chips_build_a_bet_and_a_double_click_deals_once() {
    let page = open("blackjack/play.html");
    page.click("button[data-chip='25']");
    assert_eq!(page.value("#bet"), "25", "the first chip replaces the bet on offer");
    page.fill("#bet", "10");
    page.click("button[data-chip='5']");
    assert_eq!(page.value("#bet"), "15", "a chip adds to a typed bet");
    page.click("#clear-bet");
    page.double_click("button[data-chip='25']");
    page.click("button[data-chip='5']");
    assert_eq!(page.value("#bet"), "55");
    page.double_click("#deal");
    page.expect_text("#cards-left", "48");
    assert_eq!(money(&page), [45, 55]);
    assert_eq!(cards(&page, "dealer")[1], "back");
}

#[test]
fn the_last_bet_is_one_key_away() {
    let page = open(&at("b30 s13 s9 h13 h9 k"));
    page.press("d");
    page.expect_text("#pot", "30");
}

#[test]
fn betting_everything_ends_the_match_only_once_it_is_lost() {
    let page = Page::served();
    for (second_card, cash) in [("h7", "0"), ("h8", "100"), ("h9", "200")] {
        page.open(&at(&format!("b100 s13 d13 {second_card} d8")));
        assert_eq!(money(&page), [0, 100]);
        assert!(!is_over(&page) && !is_usable(&page, "#cash-out"));
        page.click("#stand");
        page.expect_text("#pot", "0");
        assert_eq!((page.text("#cash").as_str(), is_over(&page)), (cash, cash == "0"));
    }
}

#[test]
fn an_ace_is_one_and_21_ends_the_turn_and_a_bust_loses_at_once() {
    let page = open(&at("b10 s1 d13 s13 d8"));
    page.expect_words("#status", "You have 11");
    page.open(&at("b10 s1 d13 s13 d8 t h10"));
    page.expect_words("#status", "Your 21 against the dealer’s 18. You win 10.");
    page.open(&at("b10 s12 d13 s13 d6 t h10"));
    page.expect_words("#status", "You drew the 10 of hearts. You bust with 30.");
    assert_eq!((cards(&page, "dealer"), money(&page)), (vec!["KD".into(), "6D".into()], [90, 0]));
}

/// Rounds that use up every card but the aces, the twos and one three.
const NINE_LOW_CARDS: &str = "b1 s13 h13 d13 c13 k b1 s12 h12 d12 c12 k b1 s11 h11 d11 c11 k \
    b1 s10 h10 d10 c10 k b1 s9 h9 d9 c9 k b1 s8 h8 d8 c8 t c4 k s7 \
    b1 h7 d6 s6 c5 t d7 k d5 c7 b1 c6 s5 h5 s4 t s3 t h3 t d4 h4 d3 h6";

#[test]
fn hands_are_compared_as_they_stand_when_the_deck_empties() {
    let page = Page::with_script(HURRY);
    page.open(&at(NINE_LOW_CARDS));
    assert_eq!(page.number("#cards-left"), 9);
    play_round(&page, 10, 0);
    assert_eq!(page.number("#cards-left"), 0);
    page.expect_words("#status", "The deck is empty");
    assert!(is_over(&page));
}

#[test]
fn the_face_down_card_is_nowhere_in_the_page_until_it_is_turned() {
    let page = Page::served();
    let markup = ["c7", "d12"].map(|face_down| {
        page.open(&at(&format!("b10 s9 h13 s8 {face_down}")));
        page.click("#share");
        page.wait_for("$('#share-link').value");
        page.press(key::ESCAPE);
        page.eval("[document.body.outerHTML.replace(/Copied[^<]*|Selected,[^<]*/, ''), location.href, $('#share-link').value]")
    });
    assert!(markup[0] == markup[1], "the face-down card shows in the page");
    assert_eq!(cards(&page, "dealer"), ["KH", "back"]);
    page.click("#stand");
    page.expect("#dealer [data-card=QD][aria-label='queen of diamonds']");
}

#[test]
fn the_dealer_draws_one_card_at_a_time_while_nothing_moves() {
    let page = open(&at("b10 s13 h2 s12 d2"));
    let steady = ["#status", "#deal", "#hit", "#stand", "#bet", "#dealer", "#player"];
    let before = places(&page, &steady);
    page.run(
        "window.seen = new Set();
         new MutationObserver(() => seen.add($$('#dealer [data-card]').length))
             .observe($('#dealer'), { subtree: true, childList: true })",
    );
    page.click("#stand");
    page.expect_text("#pot", "0");
    let every_count: Vec<usize> = (2..=cards(&page, "dealer").len()).collect();
    assert_eq!(page.eval("[...seen]"), serde_json::json!(every_count));
    assert_eq!(places(&page, &steady), before);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_the_longest_hand_fits_a_small_phone() {
    let page = open(&at("b10 s1 s13 h1 h13 t d1 t c1 t s2 t h2 t d2 t c2 t s3 t h3 t d3"));
    page.resize(320, 568);
    page.settle();
    let edges =
        page.eval("$$('#player [data-card]').map((card) => card.getBoundingClientRect().left)");
    let edges: Vec<f64> = serde_json::from_value(edges).unwrap();
    assert_eq!(edges.len(), 11);
    assert!(edges[0] >= 0.0 && edges.windows(2).all(|pair| pair[1] - pair[0] >= 12.0), "{edges:?}");
    let last = page.rect("#player [data-card='3D']");
    assert!(last.x + last.width <= 320.0, "{last:?}");
    assert_eq!(page.eval("document.documentElement.scrollWidth"), 320);
}

#[test]
fn casino_rules_are_an_option_with_naturals_doubles_and_splits() {
    let page = open("blackjack/index.html");
    start(&page, "blackjack");
    assert!(!page.shows("#double, #split"));

    let casino = |moves| page.open(&format!("{}&rules=casino", at(moves)));
    casino("b5 s1 h9 s13 h8");
    page.expect_words("#status", "Blackjack!");
    assert_eq!(money(&page), [107, 0]);
    casino("b10 s8 h10 d8 h7");
    page.click("#split");
    page.expect_text("#pot", "20");
    page.expect_words("#status", "First hand.");
    assert!(!is_usable(&page, "#split"));
    casino("b10 s2 h10 d3 h7");
    page.click("#double");
    page.expect_text("#cash", "80");
    assert_eq!(cards(&page, "player").len(), 3);
}

#[test]
fn each_split_hand_shows_and_says_its_own_bet_and_result() {
    let bust = "b10 s8 h10 d8 h7 p s10 t s13 d13";
    let page = open(&format!("{}&rules=casino", at(bust)));
    let first = "Hand 1, bet 10: bust on the king of spades, lost 10.";
    page.expect_words("#status", first);
    page.click("#stand");
    page.expect_text("#status", &format!("{first} Hand 2, bet 10: 18 against 17, won 10."));
    assert_eq!(
        page.read_all(".hand:not([hidden]) .stake", "element.textContent"),
        ["Bet 10 −10", "Bet 10 +10"]
    );
    assert!(page.shows("#deal") && !page.shows("#hit"));
}
