//! The components that any island is made of: text, buttons, switches, fields, keys and pop-ups.

mod arrival;
mod button;
mod field;
mod keys;
mod menu;
mod notice;
mod outbox;
mod paste;
mod popup;
mod save;
mod switch;
mod text;

pub use arrival::{Arriving, use_arrival};
pub use button::{Action, Button, HomeTool, Icon};
pub use field::{TextField, bind_typed};
pub use keys::{KeyList, KeyPanel, KeyRow, ShortcutSwitch, provide_keys, shortcut};
pub use menu::{MenuButton, Pages, Preferences};
pub use notice::StorageNotice;
pub use outbox::{Outbox, OutboxField};
pub use paste::PasteLink;
pub use popup::{CROSS, Opener, Popup, shield_from_popups};
pub use save::SaveLink;
pub use switch::{Switch, SwitchButton};
pub use text::{Region, Text, Word, flag, served_only};
