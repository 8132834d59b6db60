//! The analysis board, unthrottled: how soon its first values come, and how long a review takes.

use crate::phone::{median, number, watched};
use parlour_tests::site;

const VISITS: usize = 5;

/// Games of 60 moves that the engine played against itself in a hurry.
const GAMES: [(&str, &str); 2] = [
    (
        "othello",
        "d3c3f5f4e3d2e2f1b3f2g4c4b4c5c2a5c6c1a3d6e6b5f3b6a4a2a7g3h2f6g5h6f7g6h4h5g2e8f8e7d7g8e1d1h3b7c7c8a6a8b8h1g1d8b2a1b1h7h8g7",
    ),
    (
        "gomoku",
        "c3e4c6f5e6f6f7d5g6h5g5f3g4g2h1g7h8c5f2d6d7e7f8b4a3d4c4b5e5b6b7e3a7g8d3e10f9e9f10f11g10e8e11g9h11g12h13h10g13j13h12h14i11j10c8c9i13j11j12f14",
    ),
];

/// The milliseconds from the start of a first visit until something in the page matches `selector`.
fn first_visit(path: &str, selector: &str) -> f64 {
    let page = watched(site());
    let source = format!(
        "new MutationObserver(() => document.querySelector('{selector}') && (window.seen ??= performance.now()))
           .observe(document, {{ subtree: true, attributeFilter: ['data-value', 'data-reviewed'] }})"
    );
    page.cdp("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({ "source": source }));
    page.open(path);
    page.wait_for("window.seen");
    number(&page, "seen")
}

pub fn times() {
    println!("| Analysis | First values | Review of 60 moves |\n|---|---:|---:|");
    for (game, moves) in GAMES {
        let path = |moves: &str| format!("{game}/analysis.html#moves={moves}");
        // A finished game's last position has no values, so they are timed in the middle of it.
        let (middle, _) = moves.match_indices(char::is_alphabetic).nth(30).expect("60 moves");
        let time =
            |path: String, selector| median((0..VISITS).map(|_| first_visit(&path, selector)));
        let values = time(path(&moves[..middle]), "[data-cell][data-value]");
        let review = time(path(moves), "#game[data-reviewed]");
        println!("| {game} | {values:.0} ms | {:.1} s |", review / 1000.0);
    }
}
