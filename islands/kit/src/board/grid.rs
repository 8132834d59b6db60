//! The state of a square grid of cells: one tab stop, arrow keys to move, Enter to play. It knows no rules.

use super::cell::{self, Look, Square, State};
use super::drag::Drag;
use crate::browser::{element, input};
use crate::controls::Switch;
use crate::table::{Island, Table, confirm_switch, use_table};
use crate::words::{say, word};
use play::{Match, Ticket};
use rules::{BoardAnswer, Cell, Event as _, Game};
use std::rc::Rc;
use sycamore::prelude::*;
use web_sys::Event;

/// Under this width in pixels a finger can miss, so the first touch selects and the second plays.
const SMALL_CELL: i32 = 20;

/// The grid's keys, for [`Island::KEYS`].
pub const KEYS: &[(&str, &str)] = &[("← ↑ → ↓", "key-move"), ("Enter", "key-play"), ("H", "hint")];

/// A game that is played by choosing cells.
pub trait OnGrid: Island<Game: Game<Event = Cell, Answer = BoardAnswer>> {
    fn size(game: &Self::Game) -> u8;
    fn look(game: &Self::Game, cell: Cell) -> Look;
}

/// The components of a board have it as a context.
pub struct Grid<P: OnGrid> {
    pub(super) table: Table<P>,
    pub(super) drag: Option<Drag>,
    size: ReadSignal<u8>,
    pub(super) squares: ReadSignal<Rc<[Square]>>,
    /// The cell that has the tab stop.
    cursor: Signal<Option<Cell>>,
    /// The cell that a first touch chose.
    selected: Signal<Option<Cell>>,
    /// A cell to point out.
    hint: Signal<Option<Cell>>,
    confirm: Switch,
}

impl<P: OnGrid> Clone for Grid<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: OnGrid> Copy for Grid<P> {}

pub fn use_grid<P: OnGrid>() -> Grid<P> {
    use_context()
}

impl<P: OnGrid> Grid<P> {
    pub fn provide(drag: Option<Drag>) -> Self {
        let table = use_table::<P>();
        let size =
            create_selector(move || if table.is_ready() { P::size(&table.game()) } else { 0 });
        let squares = create_memo(on(size, move || {
            let square =
                |_| Square { state: create_signal(State::default()), node: create_node_ref() };
            Cell::all(size.get()).map(square).collect()
        }));
        let [cursor, selected, hint] = [(); 3].map(|()| create_signal(None));
        let grid =
            Self { table, drag, size, squares, cursor, selected, hint, confirm: confirm_switch() };
        let shown: ReadSignal<(u32, Ticket)> =
            create_selector(move || table.read(|game| (game.beat(), game.position())));
        create_effect(on(shown, move || {
            for mark in [selected, hint].into_iter().filter(|mark| mark.get().is_some()) {
                mark.set(None);
            }
        }));
        create_effect(move || grid.refresh());
        provide_context(grid);
        grid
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

    /// Plays a cell, or says why it cannot be played.
    pub fn choose(&self, cell: Cell) -> bool {
        if self.table.read(Match::is_looking_back) {
            self.table.remark(word("earlier-refusal"));
        }
        if !self.table.can_play() {
            return false;
        }
        batch(|| {
            self.selected.set(None);
            self.cursor.set(Some(cell));
            if let Err(why) = self.table.session().game().clone().apply(cell) {
                let about = [("cell", &*cell.text()), ("why", &word(why.key()))];
                self.table.remark(say("cannot-play", &about));
            }
            self.table.play(cell)
        })
    }

    /// Marks a cell until the position changes, takes the tab stop there, and says the string under `words`.
    pub(super) fn point_out(&self, cell: Cell, words: &str) {
        self.hint.set(Some(cell));
        self.reveal(cell, "nearest");
        if element::has_focus_within("#board") {
            self.focus(cell);
        } else {
            self.cursor.set(Some(cell));
        }
        self.table.remark(say(words, &[("cell", &cell.text())]));
    }

    /// Scrolls a cell into view. `block` is `center` or `nearest`.
    pub fn reveal(&self, cell: Cell, block: &str) {
        self.node(cell).inspect(|&node| element::reveal(node, block));
    }

    pub(super) fn focus(&self, cell: Cell) {
        self.cursor.set(Some(cell));
        self.node(cell).inspect(|&node| element::focus(node));
    }

    fn node(&self, cell: Cell) -> Option<NodeRef> {
        untrack(|| Some(self.squares.get_clone().get(cell.index(self.size()))?.node))
    }

    /// Tells only the cells that changed.
    fn refresh(&self) {
        let (game, size, cursor) = (self.table.game(), self.size(), self.cursor());
        let over = self.drag.and_then(|drag| drag.over.get());
        let target = over.map(|spot| Cell::at(spot as usize, size.max(1))).or(self.selected.get());
        let shut = self.table.read(|game| game.is_busy() || game.is_looking_back());
        let (hint, open) = (self.hint.get(), !shut && self.table.session().resigned.is_none());
        for (cell, square) in Cell::all(size).zip(&*self.squares.get_clone()) {
            let look = P::look(&game, cell);
            let state = State {
                look: Look { legal: look.legal && open, ..look },
                hinted: hint == Some(cell),
                cursor: cell == cursor,
                targeted: target == Some(cell),
            };
            if square.state.get_untracked() != state {
                square.state.set(state);
            }
        }
    }

    /// `touched` says that a finger made the click.
    pub(super) fn click(&self, event: &Event, touched: bool) {
        let Some((cell, target)) = cell::of(event) else {
            return;
        };
        let unsure = self.confirm.is_on() || touched && element::measure(&target).2 < SMALL_CELL;
        if unsure && self.table.can_play() && self.selected.get() != Some(cell) {
            self.selected.set(Some(cell));
            self.table.remark(say("tap-again", &[("cell", &cell.text())]));
        } else if input::clicks(event) < 2 || P::look(&self.table.game(), cell).piece.is_none() {
            self.choose(cell);
        }
    }

    pub(super) fn key(&self, event: &Event) {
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
