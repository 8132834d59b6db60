//! Othello's own fields: the two ways to start from further on.

mod opening;
mod transcript;

pub const FIELDS: &[form::Own] = &[transcript::FIELD, opening::FIELD];
