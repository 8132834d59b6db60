//! What any island is made of: hydration, views, strings and common controls.

pub mod controls;
pub mod island;
pub mod notice;
pub mod share;
pub(crate) mod signal;
pub(crate) mod view;
pub mod words;
