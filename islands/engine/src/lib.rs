//! Opponents and coaches. In the browser this runs in a worker, behind [`answer`].
//!
//! A question is a game's link with a few more keys. A link holds nothing that is hidden from the
//! player, so the engine cannot know a face-down card or a secret.
//!
//! ```
//! let reply = engine::answer("game=gomoku&ask=move&level=2&moves=a1k1b1k3c1k5d1").unwrap();
//! assert_eq!(reply.get("move"), Some("e1"));
//! ```

pub mod blackjack;
pub mod gomoku;
pub mod mastermind;
pub mod othello;
pub mod pig;

mod clock;
mod question;
mod review;
mod search;
mod table;

pub use clock::Clock;
pub use question::answer;
pub use search::{Choice, Effort, Player};

/// The worker's entry. An empty reply means that the question made no sense.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn think(question: &str) -> String {
    answer(question).map(|reply| reply.text()).unwrap_or_default()
}
