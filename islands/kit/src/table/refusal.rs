//! What is shown for a link that cannot be played.

use super::{Play, Table};
use crate::{El, el, say, word};
use rules::{Fault, text};

pub fn view<P: Play>(table: &'static Table<P>) -> El {
    let fault = || table.fault.with(|fault| fault.as_ref().map(explain)).unwrap_or_default();
    let alert = |fault: &str| {
        if fault.is_empty() {
            return Vec::new();
        }
        let heading = el("p").attr("role", "heading").attr("aria-level", "1").word("bad-link");
        let way_on = el("a.button primary").attr("href", "index.html").word("to-form");
        vec![
            el("div.refusal")
                .attr("role", "alert")
                .child(heading)
                .child(el("p").text(fault))
                .child(way_on),
        ]
    };
    el("div").rebuild(fault, alert)
}

/// Why a link or a save cannot be opened, naming the key or the move.
pub fn explain(fault: &Fault) -> String {
    match fault {
        Fault::Key(key) => say("fault-key", &[("key", &key.chars().take(40).collect::<String>())]),
        Fault::Move { number, text, why } => {
            let number = text![number];
            say("fault-move", &[("number", &number), ("move", text), ("why", &word(why.key()))])
        }
        Fault::TooLong => word("fault-too-long"),
        Fault::CutShort => word("fault-cut-short"),
        Fault::Newer => word("fault-newer"),
    }
}
