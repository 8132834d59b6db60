//! The pages that look back on what is stored: Records, Your games and the scoreboard.

pub mod archive;
pub mod draft;
pub mod overview;
pub mod scoreboard;
pub mod your_games;

/// The styles of all three.
#[cfg(not(target_arch = "wasm32"))]
pub const CSS: &str = include_str!("../page.css");
