//! The components that any island is made of: text, buttons, switches, fields and pop-ups.

mod arrival;
mod button;
mod field;
mod notice;
mod outbox;
mod popup;
mod switch;
mod text;

pub use arrival::{Arriving, use_arrival};
pub use button::{Action, Button, Icon};
pub use field::{TextField, bind_typed};
pub use notice::StorageNotice;
pub use outbox::{Outbox, OutboxField};
pub(crate) use popup::{CROSS, shield_from_popups};
pub use popup::{Opener, Popup};
pub use switch::{Switch, SwitchButton};
pub use text::{Region, Text, Word, flag, served_only};
