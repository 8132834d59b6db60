//! Hosts that change what they serve, and browsers that lack what the site uses.

use parlour_tests::{Host, Page};

use super::{GAMES, install, play, set_down, with_worker};

/// What a minifier does, as far as the site can tell.
pub fn minify(ending: &str, text: &str) -> String {
    if ending != "html" {
        return text.replace(";\n", ";") + " ";
    }
    let mut parts = text.split("<!--");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |kept, part| kept + part.split_once("-->").unwrap().1)
}

#[test]
fn on_a_host_that_minifies_and_hides_the_icons_folder_every_island_works_offline() {
    // Stock Apache has an `/icons/` of its own.
    let blocked = vec!["/icons/".into()];
    let page = with_worker(Host { rewrite: Some(minify), blocked, ..Host::default() });
    install(&page, "index.html");
    assert_eq!(
        page.eval(
            "fetch('pig/play.html').then(async (page) => (await page.text()).includes('<!--'))"
        ),
        false
    );
    set_down(&page, true);
    page.open("gomoku/index.html");
    super::expect_pictures(&page);
    page.slide("#size", 12);
    page.expect_text("output[for=size]", "12");
    for game in GAMES {
        play(&page, "", game);
    }
    page.open("othello/play.html#first=Ann&second=Bo&moves=f5");
    page.click("[data-cell=d6]");
    page.expect_text("#count-1", "3");
    page.expect_text("#name-2", "Bo");
    page.open("othello/rules.html");
    page.click(".live-tell");
    page.expect_words("[data-verdict=right] [role=status]", "Answer: c2.");
    for path in
        ["othello/analysis.html#moves=f5", "games.html", "records.html", "blackjack/score.html"]
    {
        page.open(path);
    }
}

#[test]
fn an_old_browser_gets_the_light_theme_and_the_true_cause() {
    let script = "delete window.WebAssembly; localStorage.setItem('parlour.switch.theme', 'dark')";
    let unknown = |_: &str, text: &str| text.replace("light-dark(", "not-known(");
    let page = Page::on(Host { script: script.into(), rewrite: Some(unknown), ..Host::default() });
    page.visit("othello/play.html#new");
    page.expect_words("#failure", "needs WebAssembly");
    page.take_problems();
    assert_eq!(page.style("html", "color-scheme").replace("only", "").trim(), "light");
    for card in ["#failure", ".popup"] {
        assert_eq!(page.style(card, "background-color"), "rgb(255, 250, 240)");
        assert_eq!(page.style(card, "color"), "rgb(35, 32, 26)");
    }
}
