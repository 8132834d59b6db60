//! Shrinking, on modules small enough to read.

mod glue;
mod sample;
mod sweep;
mod unknown;
