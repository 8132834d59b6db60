//! Everything that is stored or exported: round trips, merging, damage, and earlier releases' data.

mod archives;
mod corpus;
mod fixtures;
mod invariants;
mod ledgers;
mod mangled;
mod mutation;
mod sessions;
