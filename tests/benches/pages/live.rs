//! A live game of Othello between two browsers, through the ntfy that `PARLOUR_NTFY` names.

use crate::phone::{median, number};
use parlour_tests::friends::invite;
use parlour_tests::{Host, Ntfy, Page};

/// Notes the time of each press, of each piece that appears, and counts what is posted.
const WATCH: &str = "addEventListener('pointerup', () => (window.pressed = Date.now()), true);
    new MutationObserver(() => requestAnimationFrame(() => (window.shown = Date.now())))
      .observe(document, { subtree: true, attributeFilter: ['data-piece'] });
    const fetched = fetch;
    window.posts = 0;
    fetch = (address, options) => ((posts += options?.method == 'POST'), fetched(address, options));";

pub fn delays() {
    let ntfy = Ntfy::start();
    let root = ntfy.site();
    let host = || Host { root: root.clone(), script: WATCH.into(), ..Host::default() };
    let pages = [Page::on(host()), Page::on(host())];
    invite(&pages[0], &pages[1], "othello/play.html#first=Ann&friend=2", "f5");
    let mut delays = Vec::new();
    while let Some(turn) = pages.iter().position(|page| page.has("#game[data-state=playing]")) {
        let (mover, friend) = (&pages[turn], &pages[1 - turn]);
        let pieces = friend.count("[data-piece]");
        friend.run("window.shown = 0");
        mover.click("[data-legal]");
        friend.expect_count("[data-piece]", pieces + 1);
        friend.wait_for("shown");
        delays.push(number(friend, "shown") - number(mover, "pressed"));
    }
    let posts: f64 = pages.iter().map(|page| number(page, "posts")).sum();
    let (moves, worst) = (delays.len() + 1, delays.iter().copied().fold(0.0, f64::max));
    println!("| Moves | Messages | To the other screen, median / worst |\n|---:|---:|---:|");
    println!("| {moves} | {posts} | {:.0} / {worst:.0} ms |", median(delays.into_iter()));
}
