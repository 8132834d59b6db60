//! What all islands share: Sycamore components, and the browser as the match's host. It names no game.
//!
//! A game implements [`Island`], and its components read the match through [`use_table`]. The same
//! components run twice: natively at build time, and in wasm to hydrate.

pub mod board;
pub mod browser;
pub mod cards;
pub mod controls;
pub mod day;
pub mod device;
pub mod engine;
pub mod field;
pub mod form;
pub mod island;
pub mod relay;
pub mod tab;
pub mod table;
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
#[cfg(not(target_arch = "wasm32"))]
pub mod link_check;
#[cfg(not(target_arch = "wasm32"))]
pub mod listing;

pub use controls::{Action, Button, Region, Text, Word, flag};
pub use table::{Island, Table, play_page, use_table};
pub use words::{count, say, word};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
