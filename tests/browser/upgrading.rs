//! A site built from the first release's content.

use std::fs;

use parlour_tests::{Page, build_site, released_project};

use crate::table::{cell, come_from_home, expect_winner, start};

/// Untouched, that content gives the very site that every other test plays on.
#[test]
fn a_game_is_played_on_released_content_with_a_few_edits() {
    let project = released_project();
    for (file, old, new) in [
        ("en/strings.toml", "start = \"Start\"", "start = \"Off we go\""),
        ("style/base.css", "--radius: 0.75rem", "--radius: 3px"),
        ("style/pages.css", "max-width: 70rem", "max-width: 60rem"),
    ] {
        let path = project.join("content").join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
    }
    let page = Page::from_folder(&build_site(&project), "");
    come_from_home(&page, "gomoku");
    page.expect_text("#start", "Off we go");
    assert_eq!(page.style("#start", "border-top-left-radius"), "3px");
    page.slide("#run", 3);
    start(&page, "gomoku");
    for name in ["a1", "a2", "b1", "b2", "c1"] {
        page.click(&cell(name));
        page.expect(&format!("{}[data-piece]", cell(name)));
    }
    expect_winner(&page, 1);
}
