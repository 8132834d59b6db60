//! Shrinking, on modules small enough to read.

mod glue;
mod order;
mod sample;
mod sweep;
mod unknown;
