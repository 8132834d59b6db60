//! One cell of a grid.

use crate::browser::input;
use crate::page::signal::Slot;
use crate::table::side_name;
use crate::{El, NodeRef, el, word};
use rules::{Cell, Event as _, Side, text};
use std::rc::Rc;
use web_sys::{Element, Event};

/// How a cell looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub piece: Option<Side>,
    pub legal: bool,
    pub last: bool,
    pub winning: bool,
    pub hinted: bool,
    /// How far from the last move this piece was turned over, or 0 if it was not.
    pub flip: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    pub look: Look,
    /// It has the tab stop.
    pub cursor: bool,
    /// A piece is over it, or a first touch has chosen it.
    pub targeted: bool,
}

pub struct Square {
    pub state: Slot<State>,
    /// To move the focus and to scroll.
    pub node: NodeRef,
}

/// The cell that an event happened in, and its element.
pub fn of(event: &Event) -> Option<(Cell, Element)> {
    let element = input::within(event, "[data-cell]")?;
    Some((Cell::parse(&element.get_attribute("data-cell")?)?, element))
}

pub fn view(cell: Cell, square: Rc<Square>) -> El {
    const NAMES: [&str; 8] = [
        "aria-label",
        "tabindex",
        "data-piece",
        "data-legal",
        "data-last",
        "data-win",
        "data-flip",
        "data-mark",
    ];
    let element = el("div").node_ref(&square.node);
    let values = move || {
        let State { look, cursor, targeted } = square.state.with(|state| *state);
        let Look { piece, legal, last, winning, hinted, flip } = look;
        let marks = [
            (legal, "cell-legal"),
            (last, "cell-last"),
            (winning, "cell-winning"),
            (hinted, "cell-hinted"),
        ];
        let name = cell.text() + " " + &piece.map_or_else(|| word("cell-empty"), side_name);
        let text = |on: bool, text: &str| on.then(|| text.to_owned());
        [
            Some(
                marks
                    .into_iter()
                    .filter(|mark| mark.0)
                    .fold(name, |name, (_, key)| name + ", " + &word(key)),
            ),
            text(true, if cursor { "0" } else { "-1" }),
            piece.map(|side| side.digit().to_owned()),
            text(legal, ""),
            text(last, ""),
            text(winning, ""),
            (flip > 0).then(|| text![flip.min(5)]),
            text(targeted || hinted, if targeted { "target" } else { "hint" }),
        ]
    };
    element.attr("role", "gridcell").attr("data-cell", &cell.text()).attrs(&NAMES, values)
}
