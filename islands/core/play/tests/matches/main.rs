//! The six games as matches, on devices and in tabs that live in memory.

mod friends;
mod keeping;
mod links;
mod model;
mod page;
mod positions;
mod puzzles;
mod results;
mod turns;
mod variants;
mod version_1;
