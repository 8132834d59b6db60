//! What the board games share: dragging, the grid of cells, and the two seats.

mod cell;
pub mod computer;
pub mod drag;
pub mod grid;
pub mod seats;
