//! A play page: one driver and one frame for every game.

mod driver;
mod frame;
mod help;
mod keys;
mod menu;
mod opening;
mod play;
mod replay;
mod scoring;
mod session;
mod thinker;
mod tools;

pub use driver::Table;
pub use frame::{explain, frame};
pub use menu::menu_button;
pub use play::{Move, Play};
pub use session::{COMPUTER, LEVEL, SEATS, Session, side_name};
