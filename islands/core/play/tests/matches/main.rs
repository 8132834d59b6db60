//! The six games as matches, on devices and in tabs that live in memory.

mod chapters;
mod clocks;
mod friends;
mod keeping;
mod links;
mod live;
mod model;
mod page;
mod positions;
mod puzzles;
mod relay;
mod results;
mod turns;
mod unreliable;
mod variants;
mod version_1;
