//! The built site in a real browser. The harness and its settings are in `../src/lib.rs`.

mod access;
mod coaches;
mod hosts;
mod hydration;
mod languages;
mod saves;
