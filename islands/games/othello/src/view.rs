//! The board in its frame, the two counts, and the disc to drag.

use crate::flow::OthelloPlay;
use kit::board::{Board, Dock, Drag, Ghost, Grid, Pieces, Seat, Seats, Spot};
use kit::controls::Switch;
use kit::table::GameArea;
use kit::{Table, Text, Word, flag, use_table};
use rules::{Cell, Side};
use sycamore::prelude::*;

/// The disc beside the board. The cells are the spots below it.
const TRAY: Spot = 1000;

#[derive(Clone, Copy)]
struct Disc(Table<OthelloPlay>, Grid<OthelloPlay>);

impl Pieces for Disc {
    fn can_lift(&self, spot: Spot) -> bool {
        spot == TRAY && self.0.can_play()
    }

    fn drop(&self, _: Spot, to: Option<Spot>) -> bool {
        let cell = to.filter(|&to| to != TRAY).map(|to| Cell::at(to as usize, self.1.cells.size()));
        cell.is_some_and(|cell| self.0.game().legal().has(cell) && self.1.choose(cell))
    }
}

#[derive(Clone, Copy)]
struct Marking(Switch);

/// Whether the legal moves are marked. The board and the menu share it.
pub fn legal_switch() -> Switch {
    use_context::<Marking>().0
}

#[component]
pub fn OthelloTable() -> View {
    provide_context(Marking(Switch::new("legal-moves", true)));
    let (table, drag) = (use_table::<OthelloPlay>(), Drag::default());
    let grid = Grid::<OthelloPlay>::provide(Some(drag));
    view! {
        GameArea::<OthelloPlay>(class="board-game", style=move || grid.cells.style(), on:touchmove=move |event| drag.claim(&event)) {
            Seats::<OthelloPlay> { CountedSeat(side=Side::One) CountedSeat(side=Side::Two) }
            Board::<OthelloPlay> {}
            Dock::<OthelloPlay> { Tray(drag=drag) }
            Ghost(drag=drag, pieces=Disc(table, grid)) { div(class="disc") }
        }
    }
}

#[component(inline_props)]
fn CountedSeat(side: Side) -> View {
    let (table, id) = (use_table::<OthelloPlay>(), format!("count-{}", side.digit()));
    view! {
        Seat::<OthelloPlay>(side=side) {
            span(id=id, class="count") { Text(of=move || table.game().count(side).to_string()) }
        }
    }
}

/// The board itself takes taps and keys, so the disc is for the pointer alone.
#[component(inline_props)]
fn Tray(drag: Drag) -> View {
    let (table, spot) = (use_table::<OthelloPlay>(), TRAY.to_string());
    view! {
        div(class="well") {
            div(id="disc", class="disc", data-spot=spot, data-lifted=flag(drag.lifted().is_some()), data-idle=flag(!table.can_play()))
        }
        p(class="drag-hint") { Word(key="drag-hint") }
    }
}
