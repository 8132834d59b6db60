//! The board between its two bars, and keeping the play in view.

use crate::flow::GomokuPlay;
use kit::board::{Board, BoardReplay, Controls, Grid, Seat};
use kit::controls::{Switch, SwitchButton};
use kit::table::{GameArea, Heading, MenuButton, Status};
use kit::{Table, flag, use_table};
use rules::{Cell, Side};
use sycamore::prelude::*;

const FIT: &str = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M9 9h6v6H9z";

#[component]
pub fn GomokuTable() -> View {
    let (grid, fit) = (Grid::<GomokuPlay>::provide(None), Switch::new("fit", false));
    keep_in_view(use_table(), grid);
    view! {
        GameArea::<GomokuPlay>(class="board-game", style=move || grid.style(), data-fit=flag(fit.is_on())) {
            div(class="top") {
                Heading {}
                div(class="seats") { Seat::<GomokuPlay>(side=Side::One) Seat::<GomokuPlay>(side=Side::Two) }
                MenuButton {}
                Status::<GomokuPlay> {}
            }
            Board::<GomokuPlay> {}
            div(class="bottom") {
                div(class="slot") { BoardReplay::<GomokuPlay> {} }
                Controls::<GomokuPlay> { SwitchButton(id="fit", switch=fit, label="fit", icon=FIT) }
            }
        }
    }
}

/// On a board that scrolls: centres a winning run, and the play when a game opens. A last move that
/// is out of sight, after an undo or in a replay, is brought in.
fn keep_in_view(table: Table<GomokuPlay>, grid: Grid<GomokuPlay>) {
    let focus = create_selector(move || {
        let game = table.game();
        let rows = || game.winning().iter().map(|cell| cell.row);
        let middle = Cell::new(grid.size() / 2, grid.size() / 2);
        match rows().min().zip(rows().max()) {
            Some((top, bottom)) => (Cell::new(0, u8::midpoint(top, bottom)), "center"),
            None if table.beat() == 0 || game.last().is_none() => {
                (game.last().unwrap_or(middle), "center")
            }
            None => (game.last().unwrap_or(middle), "nearest"),
        }
    });
    create_effect(move || {
        let (cell, block) = focus.get();
        // A cell that was just played by hand is in view, and asking would cost a layout.
        if block == "center" || untrack(|| grid.cursor()) != cell {
            // The cells of a newly opened game are drawn in the same pass, so wait for its end.
            on_mount(move || grid.reveal(cell, block));
        }
    });
}
