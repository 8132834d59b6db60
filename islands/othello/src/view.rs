//! The board in its frame, the two counts, and the disc to drag.

use crate::Island;
use kit::board::computer;
use kit::board::drag::{Drag, Pieces, Spot};
use kit::board::grid::Grid;
use kit::board::seats::{controls, seat};
use kit::{El, Table, el, menu_button};
use rules::{Cell, Side};

/// The disc beside the board. The cells are the spots below it.
const TRAY: Spot = 1000;

struct Disc(&'static Table<Island>, &'static Grid<Island>);

impl Pieces for Disc {
    fn can_lift(&self, spot: Spot) -> bool {
        spot == TRAY && self.0.can_play()
    }

    fn drop(&self, _: Spot, to: Option<Spot>) -> bool {
        let cell = to.filter(|&to| to != TRAY).map(|to| Cell::at(to as usize, self.1.size()));
        cell.is_some_and(|cell| self.0.game().legal().has(cell) && self.1.choose(cell))
    }
}

pub fn table(table: &'static Table<Island>, game: El) -> El {
    let drag = Drag::new();
    let grid = Grid::new(table, Some(drag));
    let seat = |side: Side| {
        let count = el(["span#count-1.count", "span#count-2.count"][side.index()]);
        seat(table, side).child(count.text_with(move || table.game().count(side).to_string()))
    };
    grid.dress(drag.surface(game))
        .child(table.heading())
        .child(el("div.seats").children(Side::BOTH.map(seat)))
        .baked(menu_button)
        .child(table.status())
        .child(grid.view())
        .child(
            el("div.slot")
                .child(tray(table, drag))
                .child(table.replay().child(computer::review(table, grid))),
        )
        .child(controls(table, grid, None))
        .child(drag.attach(Disc(table, grid), |ghost, _| ghost.child(el("div.disc"))))
}

/// The board itself takes taps and keys, so the disc is for the pointer alone.
fn tray(table: &'static Table<Island>, drag: &'static Drag) -> El {
    let disc = el("div#disc.disc")
        .attr("data-spot", &TRAY.to_string())
        .flag("data-lifted", || drag.is_lifted(TRAY))
        .flag("data-idle", || !table.can_play());
    el("div.tray").child(el("div.well").child(disc)).baked(|| el("p").word("drag-hint"))
}
