//! A square of cells with one tab stop: arrow keys move, and Enter or a tap chooses. It knows no game.

use super::cell::{self, Square, State};
use crate::browser::{element, input};
use crate::controls::Switch;
use crate::table::confirm_switch;
use crate::words::{say, word};
use rules::{Cell, Event as _, Illegal, Look, Rows};
use std::rc::Rc;
use sycamore::prelude::*;
use web_sys::Event;

/// Under this width in pixels a finger can miss, so the first touch selects and the second plays.
pub const SMALL_CELL: i32 = 20;

#[derive(Clone, Copy)]
pub struct Cells {
    size: ReadSignal<u8>,
    pub(super) rows: Rows,
    pub(super) squares: ReadSignal<Rc<[Square]>>,
    /// The cell that has the tab stop.
    cursor: Signal<Option<Cell>>,
    /// The cell that a first touch chose.
    selected: Signal<Option<Cell>>,
    lit: Signal<Vec<Cell>>,
    confirm: Switch,
}

impl Cells {
    pub fn new(size: ReadSignal<u8>, rows: Rows) -> Self {
        let squares = create_memo(on(size, move || {
            let square =
                |_| Square { state: create_signal(State::default()), node: create_node_ref() };
            Cell::all(size.get()).map(square).collect()
        }));
        let [cursor, selected] = [(); 2].map(|()| create_signal(None));
        Self {
            size,
            rows,
            squares,
            cursor,
            selected,
            lit: create_signal(Vec::new()),
            confirm: confirm_switch(),
        }
    }

    pub fn size(&self) -> u8 {
        self.size.get()
    }

    /// For `#game`, whose styles need to know how many cells there are to a side.
    pub fn style(&self) -> String {
        format!("--cells:{}", self.size().max(1))
    }

    /// The cell that has the tab stop.
    pub fn cursor(&self) -> Cell {
        let middle = Cell::new(self.size() / 2, self.size() / 2);
        self.cursor.get().filter(|cell| cell.is_within(self.size())).unwrap_or(middle)
    }

    /// Takes the tab stop to a cell, and the focus too if it is on the board.
    pub fn move_to(&self, cell: Cell) {
        if element::has_focus_within("#board") {
            self.focus(cell);
        } else {
            self.cursor.set(Some(cell));
        }
    }

    pub(super) fn focus(&self, cell: Cell) {
        self.cursor.set(Some(cell));
        self.node(cell).inspect(|&node| element::focus(node));
    }

    /// Scrolls a cell into view. `block` is `center` or `nearest`.
    pub fn reveal(&self, cell: Cell, block: &str) {
        self.node(cell).inspect(|&node| element::reveal(node, block));
    }

    fn node(&self, cell: Cell) -> Option<NodeRef> {
        untrack(|| Some(self.squares.get_clone().get(cell.index(self.size()))?.node))
    }

    /// Lights these cells, and no others.
    pub fn light(&self, cells: Vec<Cell>) {
        if self.lit.with_untracked(|lit| *lit != cells) {
            self.lit.set(cells);
        }
    }

    /// Tells only the cells that changed. `over` is the cell under a dragged piece.
    pub fn show(&self, look: &dyn Fn(Cell) -> Look, hint: Option<Cell>, over: Option<Cell>) {
        let (cursor, target, lit) =
            (self.cursor(), over.or(self.selected.get()), self.lit.get_clone());
        for (cell, square) in Cell::all(self.size()).zip(&*self.squares.get_clone()) {
            let state = State {
                look: look(cell),
                hinted: hint == Some(cell),
                lit: lit.contains(&cell),
                cursor: cell == cursor,
                targeted: target == Some(cell),
            };
            if square.state.get_untracked() != state {
                square.state.set(state);
            }
        }
    }

    /// What a tap on the board comes to. A touch on a cell narrower than `sure_width` only selects it, and a
    /// second one chooses it; so does any tap, where the player has asked to confirm. With no width, none is needed.
    pub(super) fn tap(&self, tap: Tap, sure_width: Option<i32>) -> Tapped {
        let is_unsure =
            |sure| self.confirm.is_on() || tap.touched.is_some_and(|width| width < sure);
        let square = self.squares.get_clone().get(tap.cell.index(self.size())).copied();
        if sure_width.is_some_and(is_unsure) && self.selected.get() != Some(tap.cell) {
            self.selected.set(Some(tap.cell));
            Tapped::Selected
        } else if tap.repeated
            && square.is_some_and(|square| square.state.get().look.piece.is_some())
        {
            Tapped::Again
        } else {
            Tapped::Chosen
        }
    }

    pub fn deselect(&self) {
        if self.selected.get_untracked().is_some() {
            self.selected.set(None);
        }
    }

    /// Moves the focus as a key asks, or returns the cell that it chooses.
    pub(super) fn key(&self, event: &Event) -> Option<Cell> {
        let at = cell::of(event).map_or(self.cursor(), |(cell, _)| cell);
        let key = input::key(event);
        if matches!(&*key, "Enter" | " ") {
            event.prevent_default();
            return Some(at);
        }
        let to = led_to(&key, at, self.size(), self.rows)?;
        event.prevent_default();
        self.focus(to);
        None
    }
}

/// The cell that a key leads to from another, if it is one that moves over a board.
pub fn led_to(key: &str, at: Cell, size: u8, rows: Rows) -> Option<Cell> {
    let (last, step) = (size.saturating_sub(1), |way| at.step(way, size).unwrap_or(at));
    let down = if rows == Rows::FromTop { 1 } else { -1 };
    Some(match key {
        "ArrowUp" => step((0, -down)),
        "ArrowDown" => step((0, down)),
        "ArrowLeft" => step((-1, 0)),
        "ArrowRight" => step((1, 0)),
        "Home" => Cell::new(0, at.row),
        "End" => Cell::new(last, at.row),
        "PageUp" => Cell::new(at.column, rows.flip(0, size)),
        "PageDown" => Cell::new(at.column, rows.flip(last, size)),
        _ => return None,
    })
}

/// Why a cell cannot be played, in words.
pub fn cannot_play(cell: Cell, why: Illegal) -> String {
    say("cannot-play", &[("cell", &cell.text()), ("why", &word(why.key()))])
}

pub(super) enum Tapped {
    Selected,
    Chosen,
    /// It is the tail of the double click that has just filled the cell.
    Again,
}

/// A click on a cell.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    pub cell: Cell,
    /// It is the tail of a double click.
    repeated: bool,
    /// The cell's width, if a finger made it.
    touched: Option<i32>,
}

impl Tap {
    pub(super) fn of(event: &Event, touched: bool) -> Option<Self> {
        let (cell, target) = cell::of(event)?;
        let touched = touched.then(|| element::measure(&target).2);
        Some(Self { cell, repeated: input::clicks(event) > 1, touched })
    }
}
