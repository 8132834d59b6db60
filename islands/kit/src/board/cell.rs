//! One cell of a grid.

use crate::browser::input;
use crate::controls::flag;
use crate::words::{side_name, word};
use rules::{Cell, Event as _, Look, Side};
use sycamore::prelude::*;
use web_sys::{Element, Event};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    pub look: Look,
    pub hinted: bool,
    /// A reason or a hint speaks of it.
    pub lit: bool,
    /// It has the tab stop.
    pub cursor: bool,
    /// A piece is over it, or a first touch has chosen it.
    pub targeted: bool,
}

/// Each cell has a signal of its own, so that a move touches only those that it changes.
#[derive(Clone, Copy)]
pub struct Square {
    pub state: Signal<State>,
    /// To move the focus and to scroll.
    pub node: NodeRef,
}

/// The cell that an event happened in, and its element.
pub fn of(event: &Event) -> Option<(Cell, Element)> {
    let element = input::within(event, "[data-cell]")?;
    Some((Cell::parse(&element.get_attribute("data-cell")?)?, element))
}

fn describe(cell: Cell, State { look, hinted, lit, .. }: State) -> String {
    let name = cell.text() + " " + &look.piece.map_or_else(|| word("cell-empty"), side_name);
    let marks = [
        (look.legal, "cell-legal"),
        (look.forbidden, "cell-forbidden"),
        (look.last, "cell-last"),
        (look.winning, "cell-winning"),
        (hinted, "cell-hinted"),
        (lit && !hinted, "cell-lit"),
    ];
    marks.into_iter().filter(|mark| mark.0).fold(name, |name, (_, key)| name + ", " + &word(key))
}

/// `spot` is its number, where pieces are dragged to it.
#[component(inline_props)]
pub fn GridCell(
    cell: Cell,
    square: Square,
    #[prop(!optional, default)] spot: Option<String>,
    #[prop(attributes(html, div))] attributes: Attributes,
    children: Children,
) -> View {
    let (name, state) = (cell.text(), square.state);
    let look = move || state.get().look;
    let mark = move || match state.get() {
        State { targeted: true, .. } => Some("target"),
        State { hinted: true, .. } => Some("hint"),
        State { lit, .. } => lit.then_some("lit"),
    };
    view! {
        div(
            ..attributes,
            role="gridcell",
            r#ref=square.node,
            data-cell=name,
            data-spot=spot,
            aria-label=describe(cell, state.get()),
            tabindex=if state.get().cursor { "0" } else { "-1" },
            data-piece=look().piece.map(Side::digit),
            data-legal=flag(look().legal),
            data-forbidden=flag(look().forbidden),
            data-last=flag(look().last),
            data-win=flag(look().winning),
            data-flip=(look().flip > 0).then(|| look().flip.min(5).to_string()),
            data-mark=mark,
        ) { (children) }
    }
}
