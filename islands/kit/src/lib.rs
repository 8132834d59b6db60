//! What all islands share. The kit names no game.
//!
//! An island implements [`Play`], and gets a [`Table`] that opens links, saves, undoes, replays and
//! keeps records for it. The same views run twice: natively at build time, and in wasm to hydrate.

pub mod board;
pub mod browser;
pub mod page;
pub mod store;
pub mod table;

#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
#[cfg(not(target_arch = "wasm32"))]
pub mod listing;

#[cfg(any(target_arch = "wasm32", test))]
mod allocator;

pub mod field;
pub mod name;

pub use browser::element::{NodeRef, node_ref};
pub use browser::mounted;
pub use page::signal::{Memo, Signal, batch, effect, effect_on, memo, signal, untrack};
pub use page::view::{El, el};
pub use page::words::{count, say, word};
pub use table::{Play, Session, Sides, Table, frame, menu_button};

/// For [`island!`].
#[doc(hidden)]
pub use wasm_bindgen;
