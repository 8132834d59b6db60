//! What the board games share: dragging, the grid of cells, the two seats, the dock and the review.

mod cell;
mod dock;
mod drag;
mod grid;
mod review;
mod seats;
mod view;

pub use cell::Look;
pub use dock::Dock;
pub use drag::{Drag, Ghost, Pieces, Spot, spot_of};
pub use grid::{Grid, KEYS, OnGrid, use_grid};
pub use seats::{Seat, Seats, standing, verdict};
pub use view::Board;
