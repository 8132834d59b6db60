//! The rows of holes, their key pegs, and the secret behind its shield.

use crate::draft::{BOARD, Draft};
use crate::{code_name, keys_name};
use kit::board::drag::Spot;
use kit::{El, el, say, word};
use rules::mastermind::{Feedback, Row};
use rules::{Game, text};

pub fn view(draft: &'static Draft) -> El {
    let table = draft.table;
    let shape = || {
        let settings = table.game().settings();
        if table.is_ready() { text![settings.rows(), settings.pegs()] } else { String::new() }
    };
    let rows = move |shape: &str| {
        let rows = (0..table.game().settings().rows()).filter(|_| !shape.is_empty());
        rows.map(|index| row(draft, index)).collect()
    };
    el("div#board")
        .attr("role", "group")
        .label("board")
        .attr("tabindex", "-1")
        .attr("data-spot", &text![BOARD])
        .node_ref(table.home)
        .on("focus", |_| draft.focus_cursor())
        .child(secret(draft))
        .child(el("div.rows").rebuild(shape, rows))
}

fn secret(draft: &'static Draft) -> El {
    let revealed = || draft.table.session().game().revealed();
    let pegs = move |_: &str| {
        let peg = |&colour: &u8| el("span.peg").attr("data-colour", &text![colour]);
        revealed().map(|code| code.pegs().iter().map(peg).collect()).unwrap_or_default()
    };
    let name = move || revealed().map(|code| say("secret-was", &[("code", &code_name(&code))]));
    let secret = el("div#secret.holes")
        .attr("role", "img")
        .attr_with("aria-label", move || name().unwrap_or_else(|| word("secret-hidden")));
    el("div.shield").child(secret.rebuild(move || name().unwrap_or_default(), pegs))
}

fn row(draft: &'static Draft, index: u8) -> El {
    let (table, place) = (draft.table, usize::from(index));
    let checked = move || table.game().rows().get(place).copied();
    let current =
        move || table.game().rows().len() == place && !table.session().game().next().is_over();
    let name = move || {
        let keys = checked().map(|row| [code_name(&row.guess), keys_name(row.feedback)].join(": "));
        let keys =
            keys.unwrap_or_else(|| word(if current() { "row-current" } else { "row-waiting" }));
        say("checked", &[("row", &text![index + 1]), ("keys", &keys)])
    };
    let contents = move |_: &str| {
        let pegs = table.game().settings().pegs();
        let hole = |hole: u8| {
            let element = if current() {
                open_hole(draft, hole.into())
            } else {
                closed_hole(checked(), hole)
            };
            element.attr("data-hole", &text![hole + 1])
        };
        vec![
            el("div.holes").children((0..pegs).map(hole)),
            keys(checked().map(|row| row.feedback), pegs),
        ]
    };
    el("div.row")
        .attr("data-row", &text![index + 1])
        .attr_with("role", move || if current() { "group" } else { "img" }.to_owned())
        .attr_with("aria-label", name)
        .flag("data-current", current)
        .flag("data-last", move || table.game().rows().len() == place + 1)
        .rebuild(name, contents)
}

fn closed_hole(row: Option<Row>, hole: u8) -> El {
    let element = el("span.peg");
    match row.and_then(|row| row.guess.pegs().get(usize::from(hole)).copied()) {
        Some(colour) => element.attr("data-colour", &text![colour]),
        None => element,
    }
}

fn open_hole(draft: &'static Draft, hole: usize) -> El {
    let (spot, at_cursor) = (hole as Spot, move || draft.cursor.get() == hole);
    spot_button(draft, spot)
        .attr("data-legal", "")
        .node_ref(draft.holes[hole])
        .attr_with("aria-label", move || draft.hole_name(hole))
        .attr_with("tabindex", move || if at_cursor() { "0" } else { "-1" }.to_owned())
        .maybe("data-colour", move || {
            Some(draft.colour_at(spot)).filter(|&colour| colour > 0).map(|colour| text![colour])
        })
        .flag("data-cursor", at_cursor)
        .flag("data-target", move || draft.drag.over.get() == Some(spot))
        .flag("data-lifted", move || draft.drag.is_lifted(spot))
}

/// A place that a peg can be taken from.
pub fn spot_button(draft: &'static Draft, spot: Spot) -> El {
    let held = move || draft.drag.held.get() == Some(spot);
    el("button.peg")
        .attr("type", "button")
        .attr("data-spot", &text![spot])
        .attr_with("aria-pressed", move || held().to_string())
}

fn keys(feedback: Option<Feedback>, pegs: u8) -> El {
    let Feedback { red, white } = feedback.unwrap_or(Feedback { red: 0, white: 0 });
    let key = |place| match place {
        _ if place < red => el("span").attr("data-key", "red"),
        _ if place < red + white => el("span").attr("data-key", "white"),
        _ => el("span"),
    };
    el("div.keys").children((0..pegs).map(key))
}
