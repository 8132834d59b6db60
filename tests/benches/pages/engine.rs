//! The engine's speed in wasm.

use crate::phone::{number, watched};
use parlour_tests::site;

/// Position 40 of the French Othello federation's endgame tests.
const ENDGAME: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

pub fn speed() {
    let page = watched(site());
    page.open("othello/play.html#size=8");
    let question = format!("game=othello&ask=solve&position={ENDGAME}");
    page.run_with(
        "const ask = (then) => { const start = performance.now(); parlourThink(arguments[0], (reply) => then([reply, performance.now() - start])) };
         ask(() => ask((solved) => (window.solved = solved)))",
        &[question.into()],
    );
    page.wait_for("window.solved");
    let nodes = number(&page, "Number(new URLSearchParams(solved[0]).get('nodes'))");
    println!(
        "The Othello solver in wasm: {nodes} nodes, {:.1} million a second.",
        nodes / number(&page, "solved[1]") / 1000.0
    );
}
