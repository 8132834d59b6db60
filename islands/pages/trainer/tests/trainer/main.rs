//! The trainer's state, with no browser.

mod counting;
mod dealing;
mod practice;
mod sitting;
