//! Live diagrams: a game to step through, or a task.
//!
//! At build time `read` plays a block by the rules, and writes down all that its diagram can come to show as a
//! [`Script`]. In the browser a [`Player`] only follows that, so the module carries no game's rules or shapes.

#[cfg(not(target_arch = "wasm32"))]
mod figure;
mod player;
#[cfg(not(target_arch = "wasm32"))]
mod read;
mod script;
mod view;
#[cfg(not(target_arch = "wasm32"))]
pub mod worksheet;

pub use player::{Player, Response};
#[cfg(not(target_arch = "wasm32"))]
pub use read::{Diagram, is_asked_for};
pub use script::Script;
pub use view::view;

/// The styles of a diagram that can be woken.
#[cfg(not(target_arch = "wasm32"))]
pub const CSS: &str = include_str!("../diagrams.css");
/// The sections of strings that reading a block needs, besides its game's.
#[cfg(not(target_arch = "wasm32"))]
pub const SECTIONS: [&str; 6] = ["menu", "common", "diagram", "board", "live", "worksheet"];
