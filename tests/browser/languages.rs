//! English, Finnish and Estonian: switching, and each language's own forms.

use parlour_tests::{Page, key};
use serde_json::json;

use crate::access::scenes::{
    BLACKJACK, DICE_A_ROO, GAMES, LANGUAGES, MASTERMIND, PIG, STATUS, assert_none, open_menu,
    position,
};

#[test]
fn the_switcher_keeps_the_page() {
    let page = Page::served();
    page.open("gomoku/rules.html");
    for (code, folder, title) in
        [("fi", "fi/", "Jätkänshakki"), ("et", "et/", "Gomoku"), ("en", "", "Gomoku")]
    {
        page.click(&format!("a[hreflang={code}]"));
        page.arrive(&format!("{folder}gomoku/rules.html"));
        page.expect_text("h1", title);
        page.expect(&format!("a[hreflang={code}][aria-current]"));
    }
}

/// Changes a table's language from its menu, and checks that only the words change.
#[track_caller]
fn switch_table(page: &Page, slug: &str, code: &str) {
    let (before, said) = (position(page), page.text(STATUS));
    open_menu(page);
    page.click(&format!("#menu a[hreflang={code}]"));
    page.arrive(&format!("{code}/{slug}/play.html"));
    assert_eq!(position(page), before, "{slug} in {code}");
    assert_ne!(page.text(STATUS), said, "{slug} in {code}");
}

#[test]
fn the_switcher_keeps_ones_own_game_and_a_guest_game() {
    let page = Page::served();
    for game in GAMES {
        page.open(&game.start());
        (game.begin)(&page);
        let own = position(&page);
        switch_table(&page, game.slug, "fi");

        page.open(&game.middle());
        page.expect("#game[data-guest]");
        switch_table(&page, game.slug, "et");

        if own[0].contains("playing") {
            page.open(&format!("{}/play.html", game.slug));
            assert_eq!(position(&page), own, "{} after the guest game", game.slug);
        }
    }
}

#[test]
fn the_switcher_keeps_a_score_that_is_not_yet_entered() {
    let page = Page::served();
    page.open("blackjack/score.html#board=house&score=1200&match=1");
    assert_eq!(page.number("#final-score"), 1200);
    page.click("a[hreflang=fi]");
    page.arrive("fi/blackjack/score.html");
    assert_eq!(page.number("#final-score"), 1200);
}

#[test]
fn the_buttons_use_the_players_own_words() {
    let page = Page::served();
    page.open(&format!("fi/{}", MASTERMIND.start()));
    page.expect_text("#check", "Tarkista");
    page.press("?");
    page.expect_words("#keys", "Välilyönti");
    page.open("et/pig/index.html");
    page.expect_text("#start", "Alusta");
    page.open(&format!("et/{}", PIG.start()));
    page.expect_text("#roll", "Veereta");
    page.expect_text("#hold", "Katkesta");
}

#[test]
fn numbers_and_plurals_take_the_languages_form() {
    let page = Page::served();
    for (folder, link, words) in [
        ("", DICE_A_ROO.after("ccccj"), "1,000,000 points"),
        ("fi/", DICE_A_ROO.after("ccccj"), "1\u{a0}000\u{a0}000 pisteellä"),
        ("et/", DICE_A_ROO.after("ccccj"), "1\u{a0}000\u{a0}000 punktiga"),
        ("fi/", DICE_A_ROO.after("w1"), "Voitit 1 pisteen."),
        ("fi/", DICE_A_ROO.after("w7"), "Voitit 7 pistettä."),
        ("fi/", MASTERMIND.after("s01020304g01030205"), "1 punainen, 2 valkoista"),
        ("et/", MASTERMIND.after("s01020304g01030205"), "1 punane, 2 valget"),
        ("et/", MASTERMIND.after("s01020304g02050505"), "0 punast, 1 valge."),
    ] {
        page.open(&format!("{folder}{link}"));
        page.expect_words(STATUS, words);
    }
}

#[test]
fn a_date_takes_the_languages_form() {
    let page = Page::with_script("Date.now = () => new Date(2031, 2, 4, 15, 7).getTime()");
    page.open(&DICE_A_ROO.start());
    (DICE_A_ROO.begin)(&page);
    page.click("#quit");
    page.expect_words("#highscore p", "Mar");
    for (folder, date, time) in [("fi", "4.3.2031", "15.07"), ("et", "4. märts 2031", "15:07")] {
        page.open(&format!("{folder}/dice-a-roo/play.html"));
        page.expect_words("#highscore p", date);
        page.expect_words("#highscore p", time);
    }
}

#[test]
fn refusals_are_in_the_pages_language() {
    let page = Page::served();
    page.open("fi/pig/index.html");
    page.click("#start");
    page.expect_text("#name-error", "Kirjoita nimi.");
    page.open(&format!("et/{}", BLACKJACK.start()));
    page.fill("#bet", "101");
    page.press(key::ENTER);
    page.expect_words("#game", "Sul on raha ainult 100.");
    page.open("fi/othello/play.html#moves=a1");
    page.expect_words("[role=alert]", "Siirto 1, ”a1”, ei ole mahdollinen");
}

/// Served markup is checked above, so this looks at what the islands say once they are live.
#[test]
fn no_island_lacks_a_string_in_any_language() {
    let (page, mut faults) = (Page::served(), Vec::new());
    for (_, folder) in LANGUAGES {
        let tables = GAMES.iter().map(|game| game.end());
        let forms =
            ["gomoku", "othello", "mastermind", "pig"].map(|game| format!("{game}/index.html"));
        let others = ["blackjack/score.html", "records.html"].map(String::from);
        for path in tables.chain(forms).chain(others).map(|local| format!("{folder}{local}")) {
            page.open(&path);
            let missing = page.eval("document.documentElement.outerHTML.match(/⟦[^⟧]*/g)");
            if !missing.is_null() {
                faults.push(format!("{path}: {missing}"));
            }
        }
    }
    assert_none(&faults);
}

/// The text at a table that spills out of its box or the window, or makes its box scroll.
const SPILT: &str = "
    const boxes = $$(`#game :is(button, label, li, .title, .seat, .score), ${arguments[0]}`);
    const spills = (box) => {
        if (box.closest('#moves') || !box.checkVisibility({ visibilityProperty: true })) return false;
        const { left, right } = box.getBoundingClientRect();
        const over = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
        return box.textContent.trim() && (over > 2 || left < -1 || right > innerWidth + 1);
    };
    const wide = document.documentElement.scrollWidth > innerWidth ? ['the page'] : [];
    return [...wide, ...boxes.filter(spills).map((box) => `#${box.id} ${box.textContent}`)];";

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_translations_fit_the_smallest_phone() {
    let (page, mut faults) = (Page::served(), Vec::new());
    page.resize(320, 568);
    page.emulate_media(&[("prefers-reduced-motion", "reduce")]);
    for folder in ["fi/", "et/"] {
        for link in GAMES.iter().flat_map(|game| [game.middle(), game.end()]) {
            page.open(&format!("{folder}{link}"));
            let spilt = page.run_with(SPILT, &[json!(STATUS)]);
            if spilt != json!([]) {
                faults.push(format!("{folder}{link}: {spilt}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_form_a_search_a_section_and_a_hand_follow_a_change_of_language() {
    let page = Page::served();
    page.open("othello/index.html");
    page.slide("#size", 6);
    page.click(".languages [lang=fi]");
    page.arrive("fi/othello/index.html");
    assert_eq!(page.value("#size"), "6");

    page.open("search.html");
    page.fill("main input", "renju");
    page.click(".languages [lang=fi]");
    page.arrive("fi/search.html");
    page.wait_for("$('main input').value == 'renju'");

    page.open("pig/rules.html");
    page.run("location.hash = $$('main h2[id]')[1].id");
    page.click(".languages [lang=et]");
    page.arrive("et/pig/rules.html");
    page.wait_for("$$('main h2[id]')[1].matches(':target')");

    page.open("blackjack/trainer.html");
    let cards = || page.read_all("[data-card]", "element.dataset.card");
    let dealt = cards();
    page.click("#menu-button");
    page.click(".languages [lang=fi]");
    page.arrive("fi/blackjack/trainer.html");
    assert_eq!(cards(), dealt);
}
