//! A play page: one driver and one frame for every game.

mod driver;
mod frame;
mod help;
mod keys;
mod menu;
mod opening;
mod play;
mod refusal;
mod replay;
mod scoring;
mod session;
mod status;
mod text;
mod thinker;
mod tools;

pub use driver::Table;
pub use frame::frame;
pub use help::Advice;
pub use menu::menu_button;
pub use play::{Move, Play, Sides};
pub use refusal::explain;
pub use session::{COMPUTER, LEVEL, SEATS, Session, side_name};
