//! A square grid of cells: one tab stop, arrow keys to move, Enter to play. It knows no rules.

use super::drag::{Drag, spot_of};
use crate::browser::{element, input};
use crate::table::side_name;
use crate::{El, Play, Table, el, word};
use rules::{Cell, Event as _, Game, Side};
use std::cell::RefCell;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// Under this width in pixels a finger can miss, so the first touch selects and the second plays.
const SMALL_CELL: i32 = 20;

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
struct State {
    look: Look,
    cursor: bool,
    targeted: bool,
}

/// A game that is played by choosing cells.
pub trait OnGrid: Play<Game: Game<Event = Cell>> {
    fn size(game: &Self::Game) -> u8;
    fn look(game: &Self::Game, cell: Cell) -> Look;
}

pub struct Grid<P: OnGrid> {
    table: &'static Table<P>,
    drag: Option<&'static Drag>,
    size: ReadSignal<u8>,
    /// The cell that has the tab stop.
    cursor: Signal<Option<Cell>>,
    /// The cell that a first touch chose.
    selected: Signal<Option<Cell>>,
    /// A cell to point out, and the beat and position that it was meant for.
    hint: Signal<Option<(Cell, u32, u32)>>,
    touched: std::cell::Cell<bool>,
    /// Each cell's state, and its element, to move the focus and to scroll.
    cells: RefCell<Vec<(Signal<State>, NodeRef)>>,
}

impl<P: OnGrid> Grid<P> {
    /// There is one for the life of a page.
    pub fn new(table: &'static Table<P>, drag: Option<&'static Drag>) -> &'static Self {
        Box::leak(Box::new(Self {
            table,
            drag,
            size: create_selector(|| if table.is_ready() { P::size(&table.game()) } else { 0 }),
            cursor: create_signal(None),
            selected: create_signal(None),
            hint: create_signal(None),
            touched: false.into(),
            cells: RefCell::default(),
        }))
    }

    pub fn size(&self) -> u8 {
        self.size.get()
    }

    /// Plays a cell, or says why it cannot be played.
    pub fn choose(&self, cell: Cell) -> bool {
        if !self.table.can_play() {
            return false;
        }
        self.selected.set(None);
        self.cursor.set(Some(cell));
        if let Err(why) = self.table.session().game().clone().apply(cell) {
            self.table.remark(crate::say(
                "cannot-play",
                &[("cell", &cell.text()), ("why", &word(why.key()))],
            ));
        }
        self.table.play(cell)
    }

    /// Marks a cell until the position changes, and takes the tab stop there.
    pub fn point_at(&self, cell: Cell) {
        self.hint.set(Some((cell, self.table.beat(), self.table.epoch())));
        self.reveal(cell, "nearest");
        if element::has_focus_within("#board") {
            self.focus(cell)
        } else {
            self.cursor.set(Some(cell))
        }
    }

    fn hint(&self) -> Option<Cell> {
        let now = (self.table.beat(), self.table.epoch());
        self.hint.get().filter(|&(_, beat, epoch)| (beat, epoch) == now).map(|hint| hint.0)
    }

    /// Scrolls a cell into view. `block` is `center` or `nearest`.
    pub fn reveal(&self, cell: Cell, block: &str) {
        if let Some(node) = self.node(cell) {
            element::reveal(node, block);
        }
    }

    pub fn view(&'static self) -> El {
        let board = el("div#board")
            .attr("role", "grid")
            .label("board")
            .attr("tabindex", "-1")
            .node_ref(self.table.home)
            .on("focus", |_| self.focus(self.cursor()))
            .on("pointerdown", |event| {
                self.touched.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
            })
            .on("click", |event| self.click(event))
            .on("keydown", |event| self.key(event))
            .rebuild(|| u32::from(self.size()).to_string(), |_| self.rows());
        crate::mounted(|| {
            create_effect(|| self.refresh());
            create_effect(|| {
                self.table.beat();
                self.selected.set(None);
            });
        });
        board
    }

    /// The cell that has the tab stop.
    pub fn cursor(&self) -> Cell {
        let middle = Cell::new(self.size() / 2, self.size() / 2);
        self.cursor.get().filter(|cell| cell.is_within(self.size())).unwrap_or(middle)
    }

    fn states(&self) -> Vec<State> {
        let (game, size, cursor) = (self.table.game(), self.size(), self.cursor());
        let over = self
            .drag
            .and_then(|drag| drag.over.get())
            .map(|spot| Cell::at(spot as usize, size.max(1)));
        let (target, hint, open) =
            (over.or(self.selected.get()), self.hint(), !self.table.is_busy());
        let state = |cell| {
            let look = P::look(&game, cell);
            State {
                look: Look { legal: look.legal && open, hinted: hint == Some(cell), ..look },
                cursor: cell == cursor,
                targeted: target == Some(cell),
            }
        };
        Cell::all(size).map(state).collect()
    }

    /// Tells only the cells that changed.
    fn refresh(&self) {
        let (states, cells) = (self.states(), self.cells.borrow().clone());
        if states.len() == cells.len() {
            for (state, (signal, _)) in states.into_iter().zip(cells) {
                if signal.get_untracked() != state {
                    signal.set(state);
                }
            }
        }
    }

    fn rows(&self) -> Vec<El> {
        let size = self.size();
        let cells: Vec<_> = self
            .states()
            .into_iter()
            .map(|state| (create_signal(state), create_node_ref()))
            .collect();
        let row = |row| {
            let cell = |column| {
                let cell = Cell::new(column, row);
                let (state, node) = cells[cell.index(size)];
                cell_view(cell, *state)
                    .attr("data-spot", &(cell.index(size) as u32).to_string())
                    .node_ref(node)
            };
            el("div").attr("role", "row").children((0..size).map(cell))
        };
        let rows = (0..size).map(row).collect();
        self.cells.replace(cells);
        rows
    }

    fn node(&self, cell: Cell) -> Option<NodeRef> {
        self.cells.borrow().get(cell.index(self.size.get_untracked())).map(|cell| cell.1)
    }

    fn focus(&self, cell: Cell) {
        self.cursor.set(Some(cell));
        if let Some(node) = self.node(cell) {
            element::focus(node);
        }
    }

    fn click(&self, event: &Event) {
        let Some(target) = input::within(event, "[data-cell]") else {
            return;
        };
        let cell = Cell::at(spot_of(&target).unwrap_or(0) as usize, self.size());
        let unsure = self.touched.take() && element::measure(&target).2 < SMALL_CELL;
        if unsure && self.table.can_play() && self.selected.get() != Some(cell) {
            self.selected.set(Some(cell));
            self.table.remark(crate::say("tap-again", &[("cell", &cell.text())]));
        } else if input::clicks(event) < 2 || P::look(&self.table.game(), cell).piece.is_none() {
            self.choose(cell);
        }
    }

    fn key(&self, event: &Event) {
        let focused = input::within(event, "[data-cell]").as_ref().and_then(spot_of);
        let at = focused.map_or(self.cursor(), |spot| Cell::at(spot as usize, self.size()));
        let last = self.size().saturating_sub(1);
        let step = |way| at.step(way, self.size()).unwrap_or(at);
        let to = match input::key(event).as_str() {
            "ArrowUp" => step((0, -1)),
            "ArrowDown" => step((0, 1)),
            // Once the game is over, the sideways keys belong to the replay.
            _ if self.table.is_over() => return,
            "ArrowLeft" => step((-1, 0)),
            "ArrowRight" => step((1, 0)),
            "Home" => Cell::new(0, at.row),
            "End" => Cell::new(last, at.row),
            "PageUp" => Cell::new(at.column, 0),
            "PageDown" => Cell::new(at.column, last),
            "Enter" | " " => {
                event.prevent_default();
                self.choose(at);
                return;
            }
            _ => return,
        };
        event.prevent_default();
        self.focus(to);
    }
}

fn cell_view(cell: Cell, state: ReadSignal<State>) -> El {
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
    let values = move || {
        let State { look, cursor, targeted } = state.get();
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
            (flip > 0).then(|| u32::from(flip.min(5)).to_string()),
            text(targeted || hinted, if targeted { "target" } else { "hint" }),
        ]
    };
    el("div").attr("role", "gridcell").attr("data-cell", &cell.text()).attrs(&NAMES, values)
}

/// The grid's keys, for [`Play::KEYS`].
pub const KEYS: &[(&str, &str)] = &[("← ↑ → ↓", "key-move"), ("Enter", "key-play"), ("H", "hint")];
