//! What the page holds and how it changes, with no browser: the analysis in hand, and the engine's findings.

mod analysis;
mod editor;
mod findings;
mod history;
mod lesson;
mod listing;
mod overlay;
pub mod picture;

pub use analysis::{Analysis, Mode};
pub use editor::Editor;
pub use findings::{Findings, Job};
pub use lesson::{Attempt, Errors, Lesson};
pub use listing::{Listing, listed};
pub use overlay::{Overlay, Rank, overlays};
