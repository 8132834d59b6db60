//! The rule book and the search.

use std::fs;

use parlour_tests::{Page, build_site, project_with, scratch, site};

use super::GAMES;

#[test]
fn the_rule_book_is_whole_as_a_lone_file() {
    let folder = scratch("rule book");
    for file in ["rule-book.html", "404.html"] {
        fs::copy(site().join(file), folder.join(file)).unwrap();
    }
    let page = Page::from_folder(&folder, "");
    page.open("rule-book.html");
    assert_eq!(page.count(".chapter"), GAMES.len());
    assert!(page.shows("figure svg") && !page.style("html", "--accent").is_empty());
    assert!(!page.has("link[rel=stylesheet], img:not([src^='data:'])"));
    page.run("return Promise.all($$('img').map((picture) => (picture.loading = 'eager', picture.decode())))");
    page.click(".contents a:nth-child(4)");
    page.expect_text(":target", "Othello");
    let lost = page.eval("$$('a[href^=\"#\"]').filter((link) => !document.getElementById(link.hash.slice(1))).length");
    assert_eq!(lost, 0);
    let ways_out = "$$('a:not([href^=\"#\"], [hidden])').length";
    assert_eq!(page.eval(ways_out), 0);
    page.run("window.print = () => (document.title = 'printed')");
    page.click("#print");
    page.wait_for("document.title === 'printed'");
}

#[test]
fn the_rule_book_on_its_site_can_be_saved_and_leads_home() {
    let page = Page::served();
    page.open("fi/rule-book.html");
    assert!(page.shows("#save[download]") && page.shows("#print"));
    page.click("#home");
    page.arrive("fi/index.html");
}

#[test]
fn search_finds_a_section_whatever_the_case_and_leads_to_it() {
    let page = Page::served();
    page.open("search.html");
    page.fill("#query", "zebra");
    page.expect_text("#found", "Nothing in the rules matches that.");
    assert!(!page.shows("#results li"));
    page.fill("#query", "CORNER outflank");
    page.expect_words("#found", "Sections found");
    let titles = page.read_all("#results li:not([hidden]) a", "element.textContent");
    assert!(titles.iter().all(|title| title.starts_with("Othello")), "{titles:?}");
    assert_eq!(page.text("#results li:not([hidden]) mark").to_lowercase(), "corner");
    page.click("#results li:not([hidden]) a");
    page.arrive("othello/rules.html");
    page.expect(":target");
}

#[test]
fn search_puts_whole_words_first_sees_past_punctuation_and_outlasts_back() {
    let page = Page::served();
    page.open("search.html");
    for (query, game) in
        [("ace", "Blackjack"), ("jackpot?", "Dice-A-Roo"), ("\"white peg\"", "Mastermind")]
    {
        page.fill("#query", query);
        page.expect_words("#results li:not([hidden]) a", game);
    }
    page.click("#results li:not([hidden]) a");
    page.arrive("mastermind/rules.html");
    page.back();
    page.expect_words("#found", "Sections found");
    page.reload();
    assert_eq!(page.value("#query"), "\"white peg\"");
}

#[test]
fn search_finds_the_rules_by_other_names_spellings_and_endings() {
    let page = Page::served();
    page.open("search.html");
    for (query, title) in [
        ("reversi", "Othello: Aim"),
        ("color", "Mastermind"),
        ("doubling", "Blackjack: Casino"),
        ("1296", "Mastermind: "),
        ("\"same colour twice\"", "Mastermind: Learn"),
    ] {
        page.fill("#query", query);
        page.expect_words("#results", title);
    }
    assert!(!page.text("#results").contains("You found it"), "an answer is not given away");
}

#[test]
fn search_compares_text_by_unicodes_rules() {
    let text = "Straße für 오목, バス, ＷＯＣ２０２７, Łódź, Tromsø, Hauptstraße, Οδός, Vereins\u{ad}meister, 1,296 end";
    let page = Page::from_folder(&build_site(&project_with(&[("a.md", text)])), "");
    page.open("search.html");
    for (query, marked) in [
        ("WOC2027", "ＷＯＣ２０２７"),
        ("이모", ""),
        ("lodz", "Łódź"),
        ("パス", ""),
        ("tromso", "Tromsø"),
        ("ﾊﾞｽ", "バス"),
        ("hauptstrasse", "Hauptstraße"),
        ("ΟΔΟΣ", "Οδός"),
        ("오목", "오목"),
        ("vereinsmeister", "Vereins\u{ad}meister"),
        ("\"1296 end\"", "1,296 end"),
    ] {
        // Drivers type only what a keyboard has.
        let paste =
            "$('#query').value = arguments[0]; $('#query').dispatchEvent(new Event('input'))";
        page.run_with(paste, &[query.into()]);
        match marked {
            "" => page.expect_words("#found", "Nothing"),
            _ => page.wait_for(&format!("$('#results mark')?.textContent === '{marked}'")),
        }
    }
}
