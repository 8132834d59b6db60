//! Buttons, switches, fields and pop-ups.

mod button;
mod field;
mod popup;
mod switch;

pub use button::Action;
pub use field::text_field;
pub(crate) use popup::shield_from_popups;
pub use popup::{opener, popup};
pub use switch::Switch;
