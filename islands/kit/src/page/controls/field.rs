//! Text fields.

use crate::{El, Memo, el};

/// A text input with its label and, beside it, what is wrong with it. An empty `error` means nothing is.
pub fn text_field(id: &str, input: El, error: Memo<String>) -> El {
    let message = [id, "-error"].concat();
    let input = (input.attr("id", id).attr("aria-describedby", &message))
        .aria("aria-invalid", move || error.with(|error| !error.is_empty()));
    el("div.field").child(el("label").attr("for", id).word(id)).child(input).child(
        el("p.error")
            .attr("id", &message)
            .attr("aria-live", "polite")
            .text_with(move || error.get()),
    )
}
