//! What axe-core and an HTML validator say of every page and of each stage of every game.

use std::fs;

use parlour_tests::{Engine, Page, key, scratch, site};

use super::npm;
use super::scenes::{GAMES, MASTERMIND, OTHELLO, PIG, assert_none, open_menu, pages_in};

/// The size of cells and holes is essential, so they alone may be small targets.
const RUN_AXE: &str = "
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const options = { runOnly: tags, resultTypes: ['violations'], elementRef: true, preload: false };
    const exempt = (rule, node) =>
        rule.id == 'target-size' && node.element.matches('[data-cell], [data-hole]');
    return axe.run(document, options).then(({ violations }) => violations.flatMap((rule) =>
        rule.nodes.filter((node) => !exempt(rule, node)).slice(0, 3).map((node) =>
            `${rule.id} at ${node.target}: ${node.failureSummary.replace(/\\s+/g, ' ')}`)));";

/// Gathers violations from several scenes, so that one run reports them all.
struct Audit {
    page: Page,
    axe: String,
    faults: Vec<String>,
}

impl Audit {
    fn new() -> Self {
        Self { axe: npm::axe_source(), page: Page::served(), faults: Vec::new() }
    }

    /// Checks what is in view: dark in a narrow window, where targets are smallest, then light in
    /// a wide one.
    fn check(&mut self, scene: &str) {
        let page = &self.page;
        if page.eval("'axe' in window") == false {
            page.run(&self.axe);
        }
        let narrow = Engine::current().phone_width();
        for (theme, width, height) in [("dark", narrow, 640), ("light", 1024, 768)] {
            page.run(&format!("document.documentElement.dataset.theme = '{theme}'"));
            page.resize(width, height);
            // A form's Start, and the analysis board's steps, ride over whatever has not been scrolled clear of them.
            page.run("$('.start-bar, .steps')?.style.setProperty('position', 'static')");
            page.run("document.getAnimations().forEach((motion) => motion.cancel())");
            let found: Vec<String> = serde_json::from_value(page.run(RUN_AXE)).expect("a list");
            self.faults.extend(found.iter().map(|fault| format!("{scene}, {theme}: {fault}")));
        }
    }
}

#[test]
fn axe_reports_a_fault_that_is_planted() {
    let mut audit = Audit::new();
    audit.page.open("othello/index.html");
    audit.page.run("$('label[for=first]').remove(); $('#first').removeAttribute('placeholder')");
    audit.check("planted");
    assert!(audit.faults.iter().any(|fault| fault.contains("label at #first")));
}

#[test]
fn axe_finds_nothing_on_any_page() {
    let mut audit = Audit::new();
    for path in pages_in("") {
        audit.page.open(&path);
        audit.check(&path);
    }
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_what_waits_at_home_or_with_any_opponent() {
    let mut audit = Audit::new();
    audit.page.open("fi/othello/index.html#computer=1");
    audit.page.click("#transcript summary");
    audit.check("the form, against the computer");
    audit.page.open("et/gomoku/index.html#friend=2");
    audit.page.click("#start");
    audit.check("the form, with a friend");
    audit.page.run(
        "localStorage['parlour.othello.game.a'] = 'v=2&state=playing&played=1&computer=2&end=1';
         localStorage['parlour.blackjack.score.a'] = 'v=2&board=house&score=9&match=a&end=1'",
    );
    audit.page.open("fi/index.html");
    audit.page.expect_shown("#waiting");
    audit.check("home");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_at_the_start_middle_or_end_of_a_game() {
    let mut audit = Audit::new();
    for (link, state) in GAMES.iter().flat_map(|game| game.stages()) {
        audit.page.open(&link);
        audit.page.expect(&format!("#game[data-state={state}]"));
        audit.check(&link);
    }
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_the_menu_or_the_other_panels() {
    let mut audit = Audit::new();
    // One table of each layout. They share the menu.
    for game in [PIG, OTHELLO, MASTERMIND] {
        audit.page.open(&game.middle());
        open_menu(&audit.page);
        audit.check(&format!("{}'s menu", game.slug));
    }
    audit.page.open("fi/othello/play.html#first=Ann&friend=1&id=theirs&moves=f5");
    audit.page.click("#give-name");
    audit.check("an invitation, and giving one's name");
    audit.page.open("et/othello/play.html");
    open_menu(&audit.page);
    audit.page.click("#resign");
    audit.page.expect_shown("#confirm");
    audit.check("the question before resigning");
    audit.page.open("et/games.html");
    audit.page.expect("#games a");
    audit.check("your games");

    audit.page.open(&MASTERMIND.middle());
    audit.page.press("?");
    audit.page.expect_shown("#keys");
    audit.check("the list of keys");

    audit.page.open(&OTHELLO.end());
    audit.page.click("#share");
    audit.page.expect_shown("#share-link");
    audit.check("sharing");

    audit.page.open(&OTHELLO.middle());
    audit.page.click("#replay-back");
    audit.check("an earlier position");
    audit.page.open("othello/play.html#first=Ann&friend=2");
    audit.page.click("[data-cell=f5]");
    audit.check("a move to send");
    audit.page.open("fi/pig/play.html#first=Ann&friend=2&id=ours&moves=h");
    audit.check("waiting for a friend");
    audit.page.click("#paste-reply");
    audit.check("pasting a reply");
    audit.page.open("et/pig/play.html#players=6");
    audit.check("six players");
    audit.page.open("gomoku/play.html#size=10&minutes=1");
    audit.check("clocks");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_an_analysis_a_lesson_or_the_editor() {
    let mut audit = Audit::new();
    audit.page.open(&OTHELLO.end().replace("play.html", "analysis.html"));
    audit.page.expect("#game[data-reviewed]");
    audit.page.press("pt");
    audit.page.expect("[data-value]");
    audit.check("a reviewed game, in a variation");
    audit.page.press("l");
    audit.check("a lesson");
    audit.page.open("fi/gomoku/analysis.html#moves=h8h8");
    audit.page.click("#edit");
    audit.check("the editor, after a refused link");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_a_failed_puzzle_its_chooser_or_the_past_days() {
    let mut audit = Audit::new();
    audit.page.open("gomoku/puzzle.html#n=30");
    audit.page.click("[data-cell=a1]");
    audit.page.expect("#game[data-failed]");
    audit.check("a failed puzzle");
    audit.page.click("#choose");
    audit.check("the chooser");
    audit.page.open("index.html");
    audit.page.click("#today-past");
    audit.check("the past days");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_the_trainer() {
    let mut audit = Audit::new();
    audit.page.open("fi/blackjack/trainer.html#drill=hard");
    crate::trainer::miss(&audit.page);
    audit.check("a wrong play");
    audit.page.press("c");
    audit.page.expect_shown("[data-weak]");
    audit.check("the player's own chart");
    audit.page.press(key::ESCAPE);
    crate::trainer::count_until_checked(&audit.page);
    audit.check("a check of the count");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_a_woken_diagram() {
    let mut audit = Audit::new();
    audit.page.open("othello/rules.html");
    audit.page.click("[data-live=task] .live-try");
    audit.page.click("[data-cell=a1]");
    audit.page.click("[data-live=task] + [data-live] .live-tell");
    audit.page.click("[data-live=game] button");
    audit.page.expect_count("[data-awake]", 3);
    audit.check("a wrong move, a right one and a game");
    audit.page.open("fi/mastermind/rules.html");
    audit.page.click(".live-palette button");
    audit.page.expect("[data-verdict=wrong]");
    audit.check("a row of pegs");
    assert_none(&audit.faults);
}

#[test]
fn axe_finds_nothing_in_a_refusal() {
    let mut audit = Audit::new();
    for (path, field, text) in [
        ("pig/index.html", "#email", "nobody"),
        ("gomoku/index.html", "#first", " "),
        ("othello/index.html", "#second", " "),
        ("blackjack/play.html#rules=house", "#bet", "101"),
        ("blackjack/score.html#board=house&score=120&match=1", "#name", " "),
    ] {
        audit.page.open(path);
        audit.page.fill(field, text);
        audit.page.press(key::ENTER);
        audit.page.expect(&format!("{field}[aria-invalid=true]"));
        audit.check(&format!("{path}, refused"));
    }
    audit.page.fill("#name", "Ann");
    audit.page.press(key::ENTER);
    audit.page.expect("#scoreboard li[data-score='120']");
    audit.check("a new line on the scoreboard");

    audit.page.open("othello/play.html#size=5");
    audit.page.expect_shown("[role=alert]");
    audit.check("a link that cannot be played");
    assert_none(&audit.faults);
}

#[test]
fn every_page_is_valid_html() {
    if let Err(report) = npm::validate_html(site()) {
        assert_none(&report.lines().take(40).map(String::from).collect::<Vec<_>>());
        panic!("the validator failed without a word");
    }
}

#[test]
fn what_the_islands_draw_is_valid_html() {
    let (page, folder) = (Page::served(), scratch("drawn"));
    for game in GAMES {
        page.open(&game.end());
        let html = page.eval("'<!DOCTYPE html>' + document.documentElement.outerHTML");
        fs::write(folder.join(format!("{}.html", game.slug)), html.as_str().unwrap()).unwrap();
    }
    assert_eq!(npm::validate_html(&folder), Ok(()));

    fs::write(folder.join("planted.html"), "<span><div></div></span>").unwrap();
    assert!(npm::validate_html(&folder).is_err_and(|report| report.contains("planted.html")));
}
