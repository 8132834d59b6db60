//! Which puzzle is set, how the attempt at it stands, and what the player has solved.

mod attempt;
mod keeping;
mod progress;
mod task;

pub use attempt::{Attempt, Stage};
pub use keeping::{chosen_theme, keep, open};
pub use progress::Progress;
pub use task::{Pack, Task};
