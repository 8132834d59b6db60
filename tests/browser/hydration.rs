//! An island takes over the markup that was served, and does not draw its own.

use parlour_tests::{Host, Page};
use serde_json::json;

use crate::table::NEW_GAMES;

/// Opens a page whose wasm has not arrived.
fn open_before_the_wasm(link: &str) -> Page {
    let page = Page::on(Host { held: vec![".wasm".into()], ..Host::default() });
    // The driver's own way of opening a page would wait for the wasm.
    page.visit("404.html");
    page.run(&format!("location.href = '{}'", page.address(link)));
    page.wait_for("$('#island') && document.readyState != 'loading'");
    assert!(!page.has("html[data-ready]"));
    page
}

fn let_the_wasm_arrive(page: &Page) {
    page.server().change(|host| host.held.clear());
    page.ready();
}

fn keeps_the_served_nodes(link: &str) {
    let page = open_before_the_wasm(link);
    page.run("window.served = $$('#island *')");
    assert!(page.eval("served.length").as_u64() > Some(5), "{link} is served empty");
    let_the_wasm_arrive(&page);
    let lost =
        page.eval("served.filter((node) => !node.isConnected).map((node) => node.outerHTML)");
    assert_eq!(lost, json!([]), "{link} replaced nodes");
}

#[test]
fn tables_keep_the_served_nodes() {
    NEW_GAMES.into_iter().for_each(keeps_the_served_nodes);
}

#[test]
fn forms_and_the_scoreboard_keep_the_served_nodes() {
    for game in ["gomoku", "othello", "mastermind", "pig"] {
        keeps_the_served_nodes(&format!("{game}/index.html"));
    }
    keeps_the_served_nodes("blackjack/score.html");
}

#[test]
fn the_analysis_board_keeps_the_served_nodes() {
    keeps_the_served_nodes("gomoku/analysis.html#moves=h8");
}

#[test]
fn a_puzzle_keeps_the_served_nodes() {
    keeps_the_served_nodes("othello/puzzle.html#n=40");
}

#[test]
fn the_trainer_keeps_the_served_nodes() {
    keeps_the_served_nodes("blackjack/trainer.html");
}

#[test]
fn a_form_keeps_what_was_typed_before_it_was_live() {
    let page = open_before_the_wasm("gomoku/index.html");
    page.slide("#size", 12);
    page.fill("#first", "Ann");
    page.fill("#second", "Bo");
    page.click("#start");
    let_the_wasm_arrive(&page);
    assert_eq!(page.url(), page.address("gomoku/index.html"));
    page.expect_text("output[for=size]", "12");
    crate::table::start(&page, "gomoku");
    assert_eq!((page.text("#name-1").as_str(), page.count("[data-cell]")), ("Ann", 144));
}
