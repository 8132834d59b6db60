//! A square grid of cells: one tab stop, arrow keys to move, Enter to play. It knows no rules.

use super::cell::{self, Square, State};
use super::drag::Drag;
use crate::browser::{element, input};
use crate::page::signal::Slot;

use crate::{El, Memo, NodeRef, Play, Signal, Table, effect, el, memo, signal, untrack, word};
use rules::{Cell, Event as _, Game, text};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

pub use super::cell::Look;

/// Under this width in pixels a finger can miss, so the first touch selects and the second plays.
const SMALL_CELL: i32 = 20;

/// A game that is played by choosing cells.
pub trait OnGrid: Play<Game: Game<Event = Cell>> {
    fn size(game: &Self::Game) -> u8;
    fn look(game: &Self::Game, cell: Cell) -> Look;
}

pub struct Grid<P: OnGrid> {
    table: &'static Table<P>,
    drag: Option<&'static Drag>,
    size: Memo<u8>,
    /// The cell that has the tab stop.
    cursor: Signal<Option<Cell>>,
    /// The cell that a first touch chose.
    selected: Signal<Option<Cell>>,
    /// A cell to point out, and the beat and position that it was meant for.
    hint: Signal<Option<(Cell, u32, u32)>>,
    touched: std::cell::Cell<bool>,
    cells: RefCell<Vec<Rc<Square>>>,
}

impl<P: OnGrid> Grid<P> {
    /// There is one for the life of a page.
    pub fn new(table: &'static Table<P>, drag: Option<&'static Drag>) -> &'static Self {
        Box::leak(Box::new(Self {
            table,
            drag,
            size: memo(|| if table.is_ready() { P::size(&table.game()) } else { 0 }),
            cursor: signal(None),
            selected: signal(None),
            hint: signal(None),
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
    pub(crate) fn point_at(&self, cell: Cell) {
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
        self.square(cell).inspect(|square| square.node.reveal(block));
    }

    /// Makes `#game` the page of a square board, and tells its styles how many cells there are to a side.
    pub fn dress(&'static self, game: El) -> El {
        game.attr("class", "board-game")
            .attr_with("style", || text!["--cells:", self.size().max(1)])
    }

    /// The board, with its coordinates.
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
            .rebuild(|| text![self.size()], |_| self.rows());
        crate::mounted(|| {
            effect(|| self.refresh());
            effect(|| {
                self.table.beat();
                self.selected.set(None);
            });
        });
        el("div.arena").child(board).child(self.coordinates())
    }

    fn coordinates(&'static self) -> El {
        let strip = |selector, label: fn(u8) -> String| {
            let labels = move |_: &str| {
                (0..self.size()).map(|place| el("span").text(&label(place))).collect()
            };
            el(selector).rebuild(|| text![self.size()], labels)
        };
        el("div.coordinates")
            .attr("aria-hidden", "true")
            .child(strip("div.letters", |column| Cell::new(column, 0).letter().to_string()))
            .child(strip("div.numbers", |row| text![row + 1]))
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
            untrack(|| {
                for (state, square) in states.iter().zip(&cells) {
                    if square.state.with(|shown| shown != state) {
                        square.state.set(*state);
                    }
                }
            });
        }
    }

    fn rows(&self) -> Vec<El> {
        let size = self.size();
        let cells: Vec<_> = self
            .states()
            .into_iter()
            .map(|state| Rc::new(Square { state: Slot::new(state), node: NodeRef::default() }))
            .collect();
        let row = |row| {
            let cell = |column| {
                let cell = Cell::new(column, row);
                let view = cell::view(cell, Rc::clone(&cells[cell.index(size)]));
                match self.drag {
                    Some(_) => view.attr("data-spot", &text![cell.index(size)]),
                    None => view,
                }
            };
            el("div").attr("role", "row").children((0..size).map(cell))
        };
        let rows = (0..size).map(row).collect();
        self.cells.replace(cells);
        rows
    }

    fn square(&self, cell: Cell) -> Option<Rc<Square>> {
        self.cells.borrow().get(cell.index(untrack(|| self.size()))).cloned()
    }

    fn focus(&self, cell: Cell) {
        self.cursor.set(Some(cell));
        self.square(cell).inspect(|square| square.node.focus());
    }

    fn click(&self, event: &Event) {
        let Some((cell, target)) = cell::of(event) else {
            return;
        };
        let unsure = self.touched.take() && element::measure(&target).2 < SMALL_CELL;
        if unsure && self.table.can_play() && self.selected.get() != Some(cell) {
            self.selected.set(Some(cell));
            self.table.remark(crate::say("tap-again", &[("cell", &cell.text())]));
        } else if input::clicks(event) < 2 || P::look(&self.table.game(), cell).piece.is_none() {
            self.choose(cell);
        }
    }

    fn key(&self, event: &Event) {
        let at = cell::of(event).map_or(self.cursor(), |(cell, _)| cell);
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

/// The grid's keys, for [`Play::KEYS`].
pub const KEYS: &[(&str, &str)] = &[("← ↑ → ↓", "key-move"), ("Enter", "key-play"), ("H", "hint")];
