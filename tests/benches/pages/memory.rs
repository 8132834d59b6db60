//! Memory over long play.

use crate::phone::{number, watched};
use parlour_tests::site;
use serde_json::json;

pub fn over_long_play() {
    println!("| Play | After warming up | At the end | After as much again |\n|---|---|---|---|");
    memory(
        "10,000 rolls of Dice-A-Roo",
        "dice-a-roo/play.html",
        "for (let roll = 0; roll < 1000; roll++) click('#roll')",
    );
    let games = "for (let game = 0; game < 10; game++) { while (document.querySelector('[data-legal]')) click('[data-legal]'); click('#again') }";
    memory("100 games of Othello", "othello/play.html#size=8", games);
}

/// Runs a script 21 times, and reads memory after the first run, ten runs later, and ten after that.
fn memory(name: &str, path: &str, steps: &str) {
    let page = watched(site());
    page.open(path);
    let readings: Vec<String> = (0..21)
        .map(|_| {
            page.run(&format!(
                "const click = (selector) => document.querySelector(selector).click(); {steps}"
            ));
            for _ in 0..2 {
                page.next_frames();
                page.cdp("HeapProfiler.collectGarbage", json!({}));
            }
            let heap =
                page.cdp("Runtime.getHeapUsage", json!({}))["usedSize"].as_f64().expect("a size");
            let nodes = &page.cdp("Memory.getDOMCounters", json!({}))["nodes"];
            format!(
                "{:.0} KB wasm, {:.0} KB heap, {nodes} nodes",
                number(&page, "watched.memory.buffer.byteLength") / 1000.0,
                heap / 1000.0
            )
        })
        .collect();
    println!("| {name} | {} | {} | {} |", readings[0], readings[10], readings[20]);
}
