//! What each guess of a finished game achieved.

use crate::{Island, code_name, keys_name};
use kit::page::words::sentences;
use kit::{El, Table, count, el, say};
use rules::mastermind::Row;
use rules::{Pairs, text, whole};

pub fn view(table: &Table<Island>, reply: &Pairs) -> Vec<El> {
    let line = |(row, (_, found)): (&Row, (&str, &str))| {
        let mut parts = found.split(' ').map(whole::<u32>);
        let (left, exact, contradicts) = (parts.next()??, parts.next()??, parts.next()??);
        let left = count(if exact == 1 { "codes-left" } else { "codes-left-about" }, left, &[]);
        let slip = if contradicts > 0 {
            say("contradicts", &[("row", &text![contradicts])])
        } else {
            String::new()
        };
        let pegs = row
            .guess
            .pegs()
            .iter()
            .map(|&colour| el("span.peg").attr("data-colour", &text![colour]));
        let guess = el("div.peg-row")
            .attr("role", "img")
            .attr("aria-label", &code_name(&row.guess))
            .children(pegs);
        Some(el("li").child(guess).child(el("p").text(&sentences(&[
            keys_name(row.feedback) + ".",
            left,
            slip,
        ]))))
    };
    vec![el("ol").children(table.session().game().rows().iter().zip(reply.iter()).filter_map(line))]
}
