//! The site in a club, a class, another site's page and another script.

use base64::{Engine as _, prelude::BASE64_STANDARD};
use parlour_tests::{Host, Page, build_site, example_project, project_with, site};
use serde_json::json;

use crate::geometry::{Layout, layout_faults};

/// How many sheets the page prints on, on A4 and on US Letter.
fn sheets(page: &Page) -> [usize; 2] {
    [(8.27, 11.69), (8.5, 11.0)].map(|(width, height)| {
        let pdf =
            page.cdp("Page.printToPDF", json!({ "paperWidth": width, "paperHeight": height }));
        let pdf = BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap();
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    })
}

#[test]
fn a_visitor_finds_a_game_of_the_tournament_steps_through_it_and_analyses_it() {
    let page = Page::from_folder(&build_site(&example_project("club")), "");
    page.visit("cup/index.html");
    page.arrive("strategy-cup.html");
    page.expect_count(".standings tbody tr", 4);
    page.fill(".tournament input", "RANDOM - corners");
    page.expect_text(".tournament output", "2 / 12");
    page.click(".tournament li:not([hidden]) a");
    page.expect_text("h1", "Corners first – At random");
    page.click(".live-steps button");
    page.click(".live-steps :nth-child(3)");
    page.expect_words(".live-remark", "4, White");
    page.click(".record a.button");
    page.arrive("othello/analysis.html");
    page.expect_words("#game", "Corners first");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_worksheets_print_six_to_a_sheet_and_then_their_answers() {
    let page = Page::from_folder(&build_site(&example_project("classroom")), "");
    page.open("worksheet.html");
    page.expect_count("[data-live=task]", 12);
    assert!(!page.shows(".answers"));
    assert_eq!(sheets(&page), [3, 3]);
    page.open("gomoku/puzzle.html#theme=fours");
    page.click("#choose");
    page.click("#to-worksheet");
    page.arrive("gomoku/worksheet.html");
    page.expect_text(".sheet:target h2", "Four after four");
    assert_eq!(sheets(&page), [2, 2]);
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_plain_game_in_a_frame_with_no_storage_has_no_notice_and_no_way_out() {
    let frame = "<!doctype html><link rel=icon href=data:,><iframe sandbox=allow-scripts width=360 height=600 src='othello/play.html?plain#computer=2'></iframe>";
    let project = project_with(&[("host.html", frame), ("site.toml", "languages = ['en', 'fi']")]);
    let page = Page::on(Host { root: build_site(&project), ..Host::default() });
    page.visit("host.html");
    page.command("frame", json!({ "id": 0 }));
    page.ready();
    page.click("[data-cell=f5]");
    page.expect_count("[data-piece]", 6);
    assert!(!page.shows(".notice"));
    page.click("#menu-button");
    assert_eq!(
        page.read_all("a[href]", "element.checkVisibility() ? element.href : ''").concat(),
        ""
    );
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_every_page_holds_from_right_to_left() {
    // English in Hebrew letters, one for one. Placeholders and escapes stay.
    let mirrored = |line: &str| {
        let mut is_kept = true;
        let (mut is_quoted, mut is_escape) = (false, false);
        let letter = |c: char| {
            is_quoted ^= c == '"' && !is_escape;
            is_escape = c == '\\' || is_escape && c.is_ascii_alphanumeric();
            is_kept = c == '{' || is_kept && !matches!(c, '}' | '"');
            let is_text = is_quoted && !is_kept && !is_escape && c.is_ascii_alphabetic();
            if is_text { char::from_u32(0x5d0 + c as u32 % 32).unwrap() } else { c }
        };
        line.chars().map(letter).chain(['\n']).collect::<String>()
    };
    let strings: String =
        include_str!("../../content/en/strings.toml").lines().map(mirrored).collect();
    let project = project_with(&[
        ("qaa-Hebr/strings.toml", &*strings),
        ("site.toml", "languages = ['qaa-Hebr']"),
    ]);
    let page = Page::from_folder(&build_site(&project), "");
    page.emulate_media(&[("prefers-reduced-motion", "reduce")]);
    page.resize(360, 640);
    let folders = ["", "othello/", "gomoku/", "blackjack/", "mastermind/", "pig/", "dice-a-roo/"];
    let files = folders.iter().flat_map(|folder| {
        let names =
            std::fs::read_dir(site().join(folder)).unwrap().map(|file| file.unwrap().file_name());
        names.map(move |name| format!("{folder}{}", name.to_string_lossy()))
    });
    let mut faults = Vec::new();
    for file in files.filter(|file| file.ends_with(".html")) {
        let is_table = file.ends_with("play.html");
        page.open(&format!("{file}{}", if is_table { "#new" } else { "" }));
        assert_eq!(page.eval("document.dir"), "rtl", "{file}");
        if page.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth")
            == true
        {
            faults.push(format!("{file} scrolls sideways"));
        }
        if is_table {
            faults.extend(
                layout_faults(&page, Layout::IN_WINDOW)
                    .iter()
                    .map(|fault| format!("{file}: {fault}")),
            );
        }
        if page.has("#board [data-cell=h1]") {
            assert!(
                page.rect("#board [data-cell=a1]").x < page.rect("#board [data-cell=h1]").x,
                "{file}"
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
