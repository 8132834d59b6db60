//! Every table at every size of window, and at the tight sizes in every language.

use parlour_tests::{Page, site};
use serde_json::json;

/// The phones come first. Only they are so tight that the length of the words matters.
const WINDOWS: [(u32, u32); 8] = [
    (320, 568),
    (360, 640),
    (390, 844),
    (844, 390),
    (768, 1024),
    (800, 800),
    (1440, 900),
    (2560, 1440),
];
const PHONES: usize = 4;

/// What a game asks of its layout, beyond that nothing overlaps or is cut off.
#[derive(Clone, Copy)]
pub struct Layout {
    scrolls: bool,
    board: &'static str,
}

impl Layout {
    pub const OTHELLO: Self = Self { scrolls: false, board: "largest square" };
    const GOMOKU: Self = Self { scrolls: true, board: "full width" };
    const MASTERMIND: Self = Self { scrolls: false, board: "full height" };
    pub const IN_WINDOW: Self = Self { scrolls: false, board: "any" };
}

pub fn layout_faults(page: &Page, Layout { scrolls, board }: Layout) -> Vec<String> {
    let rules = json!({ "scrolls": scrolls, "board": board });
    serde_json::from_value(page.run_with(include_str!("scripts/layout.js"), &[rules])).unwrap()
}

/// Collects the faults of one page after another, and reports them together.
struct Survey {
    page: Page,
    link: String,
    windows: &'static [(u32, u32)],
    faults: Vec<String>,
}

impl Survey {
    /// Calls `walk` with the folder of each language.
    fn run(walk: impl Fn(&mut Self, &str)) {
        let mut survey =
            Self { page: Page::served(), link: String::new(), windows: &[], faults: Vec::new() };
        // A window is measured as soon as it has its size, when nothing may still be on its way.
        survey.page.emulate_media(&[("prefers-reduced-motion", "reduce")]);
        for language in ["", "fi/", "et/"].into_iter().filter(|folder| site().join(folder).is_dir())
        {
            survey.windows = if language.is_empty() { &WINDOWS } else { &WINDOWS[..PHONES] };
            walk(&mut survey, language);
        }
        assert!(survey.faults.is_empty(), "\n{}", survey.faults.join("\n"));
    }

    fn open(&mut self, link: String) {
        self.page.open(&link);
        self.page.expect_shown("#game");
        self.link = link.chars().take(56).collect();
    }

    fn measure(&mut self, stage: &str, layout: Layout) {
        self.page.settle();
        for &(width, height) in self.windows {
            self.page.resize(width, height);
            let faults = layout_faults(&self.page, layout).join("; ");
            if !faults.is_empty() {
                self.faults.push(format!("{}, {stage}, {width}×{height}: {faults}", self.link));
            }
        }
        self.page.resize(800, 600);
    }
}

fn longest_names() -> String {
    format!("first={}&second={}", "W".repeat(24), "M".repeat(24))
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_othello_fits_every_window() {
    Survey::run(|survey, language| {
        for size in [4, 16] {
            survey.open(format!("{language}othello/play.html#size={size}&{}", longest_names()));
            survey.measure("at the start", Layout::OTHELLO);
            survey.page.run("for (let cell; (cell = $('[data-legal]')); ) cell.click()");
            survey.page.expect("#game[data-state=over]");
            survey.measure("at the end", Layout::OTHELLO);
        }
        let passed = format!("moves=d3c3b3b2f5a3a1c1&{}", longest_names());
        survey.open(format!("{language}othello/play.html#{passed}"));
        survey.measure("after a pass", Layout::OTHELLO);
    });
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_gomoku_fits_every_window() {
    Survey::run(|survey, language| {
        for (size, run) in [(10, 3), (26, 10)] {
            let link =
                format!("{language}gomoku/play.html#size={size}&run={run}&{}", longest_names());
            let moves: String = (1..run).map(|row| format!("a{row}c{row}")).collect();
            for (stage, moves) in
                [("start", String::new()), ("end", format!("&moves={moves}a{run}"))]
            {
                survey.open(format!("{link}{moves}"));
                survey.measure(&format!("at the {stage}"), Layout::GOMOKU);
                survey.page.click("#fit");
                survey.measure(&format!("fitted at the {stage}"), Layout::IN_WINDOW);
                survey.page.click("#fit");
            }
        }
    });
}

#[test]
fn a_fitted_board_has_no_scrollbar_at_any_size() {
    let page = Page::served();
    for link in [
        "othello/play.html#computer=2&moves=e6f4e3f6g5d6e7f5c5",
        "gomoku/play.html#size=10&computer=2",
    ] {
        page.open("othello/rules.html");
        let faults = page.run_with(include_str!("scripts/sweep.js"), &[json!(page.address(link))]);
        assert_eq!(faults, json!([]), "{link}");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_the_boards_hold_with_a_browser_font_of_32_px() {
    let page = Page::served();
    page.cdp("Page.setFontSizes", json!({ "fontSizes": { "standard": 32 } }));
    for (game, layout) in [("othello", Layout::OTHELLO), ("gomoku", Layout::GOMOKU)] {
        page.open(&format!("{game}/play.html#first=Alexandra"));
        for (width, height) in [(360, 640), (1280, 720)] {
            page.resize(width, height);
            assert_eq!(layout_faults(&page, layout), [""; 0], "{game} at {width}×{height}");
        }
        assert_eq!(page.style("html", "font-size"), "32px");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_game_by_link_fits_the_smallest_phone() {
    let (host, guest) = (Page::served(), Page::served());
    let name = "Wilhelmina%20Montgomery-Li";
    guest.resize(320, 568);
    host.resize(320, 568);
    for language in ["", "fi/", "et/"] {
        host.open(&format!("{language}othello/play.html#first={name}&friend=2"));
        host.click("[data-cell=f5]");
        host.expect_shown("#send[data-due]");
        assert!(!host.shows("#hint") && !host.shows("#share"));
        assert_eq!(layout_faults(&host, Layout::OTHELLO), [""; 0], "sending in {language}");
        host.click_when_usable("#send");
        host.wait_for("$('#share-link').value");
        let link = host.value("#share-link");
        guest.open(&format!("{language}othello/play.html#{}", link.split_once('#').unwrap().1));
        guest.expect_shown("#give-name");
        assert_eq!(layout_faults(&guest, Layout::OTHELLO), [""; 0], "invited in {language}");
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_mastermind_fits_every_window() {
    Survey::run(|survey, language| {
        for (colours, pegs, rows) in [(4, 3, 4), (16, 8, 16), (16, 8, 4), (16, 3, 16)] {
            let link =
                format!("{language}mastermind/play.html#colours={colours}&pegs={pegs}&rows={rows}");
            survey.open(link.clone());
            survey.measure("at the start", Layout::MASTERMIND);
            let rest = "03".repeat(pegs - 2);
            survey.open(format!("{link}&moves=s0102{rest}{}", format!("g0201{rest}").repeat(rows)));
            survey.measure("at the end", Layout::MASTERMIND);
        }
    });
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_the_dice_and_card_tables_fit_every_window() {
    let pig_won = format!("pig/play.html#moves={}", "r6".repeat(17));
    Survey::run(|survey, language| {
        for link in [
            "dice-a-roo/play.html#moves=w7ccccw160",
            "dice-a-roo/play.html#moves=w7ccccj",
            "pig/play.html#moves=r6hr6r6r6r6h",
            &pig_won,
            "pig/play.html#opponent=person&goal=30&moves=r6hr6r6r1",
            "blackjack/play.html#rules=casino&moves=b50s8h10d8h9ps10ts13d13td12",
            "blackjack/play.html#rules=casino&moves=b10s8h10d8h7ps2",
            "blackjack/play.html#moves=b100s13d13h7d8k",
            "blackjack/play.html#rules=shoe&moves=b15s8h10s8h7ps8ps8pc3xc10c2tc2tc3td2kc9kc2",
        ] {
            survey.open(format!("{language}{link}"));
            survey.measure("as opened", Layout::IN_WINDOW);
        }
    });
}
