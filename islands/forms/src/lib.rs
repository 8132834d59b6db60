//! The one island that every game's form shares: the form, and the fields that games bring to it.

use sycamore::prelude::*;

pub fn view(data: form::Data) -> View {
    let own = match data.0.as_str() {
        "mastermind" => mastermind_form::FIELDS,
        "othello" => othello_form::FIELDS,
        "pig" => pig_form::FIELDS,
        _ => &[],
    };
    form::view(data, own)
}
