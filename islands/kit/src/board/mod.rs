//! What the board games share: dragging, the grid of cells, the two seats and the review.

mod cell;
mod drag;
mod grid;
mod review;
mod seats;
mod view;

pub use cell::Look;
pub use drag::{Drag, Ghost, Pieces, Spot, spot_of};
pub use grid::{Grid, KEYS, OnGrid, use_grid};
pub use review::BoardReplay;
pub use seats::{Controls, Seat, standing};
pub use view::Board;
