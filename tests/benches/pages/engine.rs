//! The engine's speed in wasm.

use crate::phone::{number, watched};
use parlour_tests::site;
use rules::{Ask, BoardAnswer, Question};

/// Position 40 of the French Othello federation's endgame tests.
const ENDGAME: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";

pub fn speed() {
    let page = watched(site());
    page.open("othello/play.html#size=8");
    let link = format!("position={ENDGAME}");
    let question = Question { game: "othello".into(), link, ask: Ask::Solve, seed: 0 };
    // The first answer warms the engine up.
    page.run_with(
        "const ask = (then) => {
           const start = performance.now();
           parlourThink(new Uint8Array(arguments[0]), (reply) => then([[...reply], performance.now() - start]));
         };
         ask(() => ask((solved) => (window.solved = solved)))",
        &[postcard::to_allocvec(&question).expect("a question as bytes").into()],
    );
    page.wait_for("window.solved");
    let reply: Vec<u8> = serde_json::from_value(page.eval("solved[0]")).expect("bytes");
    let Ok(BoardAnswer::Solved { nodes, .. }) = postcard::from_bytes(&reply) else {
        panic!("the engine did not solve the position");
    };
    println!(
        "The Othello solver in wasm: {nodes} nodes, {:.1} million a second.",
        nodes as f64 / number(&page, "solved[1]") / 1000.0
    );
}
