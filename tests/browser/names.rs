//! Awkward names are shown as typed: through the form, a save and a shared link.

use parlour_tests::{Page, key};

use crate::geometry::{Layout, layout_faults};
use crate::table::{cell, start};

fn pairs() -> [[String; 2]; 3] {
    [
        ["W".repeat(24), r#"<b>&"'"#.into()],
        ["Ann & Bo=#1%".into(), "שרה כהן".into()],
        ["אברהם".into(), "x".repeat(23) + "👨‍👩‍👧‍👦"],
    ]
}

#[track_caller]
fn expect_names(page: &Page, names: &[String; 2]) {
    assert_eq!(&[page.text("#name-1"), page.text("#name-2")], names);
    page.expect_words("#status", &format!("{} to play.", names[1]));
    assert!(!page.has("#game b"));
}

#[test]
fn names_survive_the_form_a_save_and_a_link() {
    let page = Page::served();
    for names in pairs() {
        page.open("othello/index.html");
        page.fill("#first", &names[0]);
        page.fill("#second", &names[1]);
        start(&page, "othello");
        page.click(&cell("d3"));
        expect_names(&page, &names);
        page.settle();
        assert_eq!(layout_faults(&page, Layout::OTHELLO), [""; 0]);
        for side in 1..=2 {
            let [name, count] = ["name", "count"].map(|part| page.rect(&format!("#{part}-{side}")));
            assert!(name.x < count.x, "the count changed sides beside {}", names[side - 1]);
        }

        page.open("index.html");
        page.open("othello/play.html");
        expect_names(&page, &names);
        page.click("#share");
        page.wait_for("$('#share-link').value");
        page.open(&page.value("#share-link"));
        expect_names(&page, &names);
    }
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_a_long_name_is_shortened_and_not_shrunk() {
    let page = Page::served();
    page.resize(320, 568);
    page.open("othello/play.html#first=Mary-Jane%20Watson&second=Alexandra");
    for name in ["#name-1", "#name-2"] {
        assert_eq!(page.read(name, "parseFloat(getComputedStyle(element).fontSize) >= 12"), true);
        assert!(page.rect(name).height < 24.0, "{name} takes one line");
    }
    assert_eq!(page.style("#name-1", "text-overflow"), "ellipsis");
}

#[test]
#[cfg_attr(not(chromium), ignore = "needs Chromium")]
fn chromium_names_fit_the_scoreboard_of_a_small_phone() {
    let page = Page::served();
    page.resize(320, 568);
    for (index, name) in pairs().as_flattened().iter().enumerate() {
        page.open(&format!("blackjack/score.html#board=house&score=1{index}0&match=m{index}"));
        page.fill("#name", name);
        page.press(key::ENTER);
        page.expect_text("#scoreboard [aria-current] bdi", name);
        let [name, points] =
            ["bdi", ".points"].map(|part| page.rect(&format!("#scoreboard [aria-current] {part}")));
        assert!(name.x + name.width <= points.x + 1.0, "{name:?} runs into {points:?}");
        assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    }
}
