//! An owner's site in a browser: the example club's.

use std::fs;

use parlour_tests::{Engine, Page, build_site, example_project, key};

#[test]
fn a_visitor_reads_searches_and_plays_on_the_clubs_site() {
    let project = example_project("club");
    let headings = ["Theme", "Failure", "Island", "Waiting", "Download", "Form"];
    let text: String = headings.map(|heading| format!("## {heading}\n\nText.\n\n")).concat();
    fs::write(project.join("content/en/words.md"), format!("# Words\n\n{text}")).unwrap();
    let page = Page::from_folder(&build_site(&project), "");
    page.resize(Engine::current().phone_width(), 640);
    page.open("index.html");
    assert_eq!(
        page.eval("document.documentElement.scrollWidth"),
        page.eval("document.documentElement.clientWidth")
    );
    page.click(".site-head a[href$='news/index.html']");
    page.arrive("news/index.html");
    page.click(".entries a");
    page.arrive("news/new-room.html");
    page.click("[rel=next]");
    page.arrive("news/autumn-cup.html");
    page.click(".footnote-reference a");
    page.expect_words(":target", "named for animals");
    page.click(":target .back");
    page.expect_text(":target", "1");

    page.open("search.html");
    assert_eq!(page.count("script[src*='search-en']"), 0);
    page.fill("#query", "\"twelve boards\"");
    page.expect_text("#results a", "A larger room");
    page.expect_text("#found", "Sections found: 1");

    page.open("words.html#theme");
    page.expect_text(":target", "Theme");
    assert_eq!(page.read_all("h2", "getComputedStyle(element).display"), ["block"; 6]);
    page.read(".theme select", "element.focus()");
    page.press(key::END);
    page.expect("html[data-theme=dark]");

    page.open("othello/index.html");
    assert_eq!([page.value("#size"), page.value("#level")], ["6", "2"]);
    page.click("#start");
    page.arrive("othello/play.html");
    page.expect_count("#board [data-cell]", 36);
    page.expect_text("#name-2", "Casual bot");
    // A link means the same on every site.
    page.open("othello/index.html#first=Ann");
    assert_eq!(page.value("#size"), "8");
    page.expect("[data-value=person][aria-pressed=true]");
}
