//! The site on real hosts' terms: their quirks, no network, and new uploads.

mod offline;
mod owners;
mod previewing;
mod quirks;
mod reading;
mod rewriting;
mod uploads;

use parlour_tests::{Host, Page};

const GAMES: [&str; 6] = ["dice-a-roo", "blackjack", "gomoku", "othello", "mastermind", "pig"];

fn with_worker(host: Host) -> Page {
    Page::on(Host { service_worker: true, ..host })
}

/// Visits a page, and waits until the site is stored.
fn install(page: &Page, path: &str) {
    page.open(path);
    page.expect("html[data-offline-ready]");
}

fn set_down(page: &Page, down: bool) {
    page.server().change(|host| host.down = down);
}

/// Starts a game in a folder of the site, and makes a first move that is answered.
fn play(page: &Page, folder: &str, game: &str) {
    page.open(&format!("{folder}{game}/play.html#new"));
    page.expect("#game[data-state=playing]");
    let (control, answer) = match game {
        "dice-a-roo" => ("#roll", "#game[data-beat]"),
        "blackjack" => ("#deal", "#dealer [data-card=back]"),
        "gomoku" => ("[data-cell=h8]", "[data-cell=h8][data-piece]"),
        "othello" => ("[data-cell=f5]", "[data-cell=f5][data-piece]"),
        "mastermind" => ("#check", "#game[data-beat]"),
        _ => ("#roll", "#die[data-face]"),
    };
    if game == "mastermind" {
        page.press("1234");
    }
    page.click(control);
    page.expect(answer);
    expect_pictures(page);
}

fn expect_pictures(page: &Page) {
    page.wait_for("$$('img[src]:not([loading=lazy])').every((picture) => picture.complete && picture.naturalWidth)");
}

/// Reloads as a person does. Firefox's driver would bypass the service worker.
fn reload(page: &Page) {
    page.run("window.leaving = true; setTimeout(() => location.reload())");
    page.wait_for("!window.leaving");
    page.ready();
}
