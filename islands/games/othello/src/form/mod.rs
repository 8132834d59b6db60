//! Othello's own fields: the two ways to start from further on.

mod opening;
mod transcript;

const FIELDS: &[kit::form::Own] = &[transcript::FIELD, opening::FIELD];

pub fn form(data: kit::form::FormData) -> sycamore::prelude::View {
    kit::form::view(data, FIELDS)
}
