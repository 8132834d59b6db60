//! Everyone can play: by keyboard, by ear, and with the display set as they need it.

mod audit;
mod display;
mod hearing;
mod keyboard;
mod npm;
pub mod scenes;
