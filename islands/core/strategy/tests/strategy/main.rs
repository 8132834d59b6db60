//! The charts, the rules of thumb, and a visit's sums.

mod charts;
mod maxims;
mod playing;
mod published;
mod visits;
