//! A match on a square of cells. It knows no rules.

use super::cells::{Cells, cannot_play};
use super::drag::Drag;
use super::hints::Hints;
use crate::table::{Island, Table, use_table};
use crate::words::word;
use play::{Match, Ticket};
use rules::{BoardAnswer, Cell, Game, Look, Rows};
use sycamore::prelude::*;

/// The grid's keys, for [`Island::KEYS`].
pub const KEYS: &[(&str, &str)] = &[("← ↑ → ↓", "key-move"), ("Enter", "key-play"), ("H", "hint")];

/// A game that is played by choosing cells.
pub trait OnGrid: Island<Game: Game<Event: From<Cell>, Answer = BoardAnswer> + PartialEq> {
    const ROWS: Rows = Rows::FromTop;

    fn size(game: &Self::Game) -> u8;
    fn look(game: &Self::Game, cell: Cell) -> Look;

    /// Whether the legal moves are marked. It may read signals.
    fn marks_legal() -> bool {
        true
    }
}

/// The components of a board have it as a context.
pub struct Grid<P: OnGrid> {
    pub(super) table: Table<P>,
    pub(super) drag: Option<Drag>,
    pub cells: Cells,
    pub(super) hints: Hints,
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
        let cells = Cells::new(size, P::ROWS);
        let grid = Self { table, drag, cells, hints: Hints::new(cells) };
        let shown: ReadSignal<(u32, Ticket)> =
            create_selector(move || table.read(|game| (game.beat(), game.position())));
        create_effect(on(shown, move || {
            cells.deselect();
            grid.hints.clear();
        }));
        create_effect(move || grid.refresh());
        provide_context(grid);
        grid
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
            self.cells.deselect();
            self.cells.move_to(cell);
            if let Err(why) = self.table.session().game().clone().apply(cell.into()) {
                self.table.remark(cannot_play(cell, why));
            }
            self.table.play(cell.into())
        })
    }

    fn refresh(&self) {
        let (game, size) = (self.table.game(), self.cells.size());
        let over = self.drag.and_then(|drag| drag.over.get());
        let shut = self.table.read(|game| game.is_busy() || game.is_looking_back());
        let open = P::marks_legal() && !shut && self.table.session().stop.is_none();
        let look = |cell| {
            let look = P::look(&game, cell);
            Look { legal: look.legal && open, ..look }
        };
        let over = over.map(|spot| Cell::at(spot as usize, size.max(1)));
        self.cells.show(&look, self.hints.cell(), over);
    }
}
