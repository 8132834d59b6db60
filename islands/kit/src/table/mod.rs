//! A play page: one driver and one frame for every game.

mod driver;
mod frame;
mod keys;
mod menu;
mod opening;
mod play;
mod replay;
mod session;
mod tools;

pub use driver::Table;
pub use frame::{explain, frame};
pub use play::{Move, Play};
pub use session::{SEATS, Session, side_name};
