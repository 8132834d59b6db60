//! What the board games share: dragging, the grid of cells, the two seats and the dock.

mod cell;
mod cells;
mod clock;
mod dock;
mod drag;
mod grid;
mod hints;
mod reasons;
mod seats;
mod stones;
mod view;

pub use cell::{GridCell, Square};
pub use cells::{Cells, SMALL_CELL, cannot_play, led_to};
pub use dock::Dock;
pub use drag::{Drag, Ghost, Pieces, Spot, spot_of};
pub use grid::{Grid, KEYS, OnGrid, use_grid};
pub use hints::{HintWords, Hints};
pub use reasons::{LessonLink, idea, why};
pub use rules::Look;
pub use seats::{Seat, Seats, standing};
pub use stones::{Stones, StonesButton};
pub use view::{Arena, Board};
