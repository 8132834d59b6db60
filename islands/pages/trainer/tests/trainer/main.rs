//! The trainer's charts and its state, with no browser.

mod charts;
mod counting;
mod dealing;
mod practice;
mod published;
mod sitting;
