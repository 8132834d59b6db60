//! The board between its two bars, and keeping the play in view.

use crate::flow::GomokuPlay;
use crate::swap2::Picks;
use kit::board::{Board, Dock, Grid, Seat, Seats, Stones};
use kit::browser::events::create_timer;
use kit::controls::{Action, Button, Switch};
use kit::table::GameArea;
use kit::{Table, flag, use_table};
use rules::{Cell, Game, Side};
use sycamore::prelude::*;

const FIT: &str = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M9 9h6v6H9z";

#[component]
pub fn GomokuTable() -> View {
    let (table, grid) = (use_table::<GomokuPlay>(), Grid::<GomokuPlay>::provide(None));
    let (stones, (fitted, flip)) = (use_context::<Stones>(), fit(table));
    let swap2 = create_selector(move || table.game().picks_colours());
    keep_in_view(table, grid, fitted);
    let see_all = flip.clone();
    let see_all = Action::always(move || {
        see_all.run();
        table.focus_home();
    });
    let tool = view! {
        Button(id="fit", class="tool", action=flip, label="fit", icon=FIT, aria-pressed=fitted.get().to_string())
    };
    view! {
        GameArea::<GomokuPlay>(
            class="board-game",
            style=move || grid.cells.style(),
            data-fit=flag(fitted.get()),
            data-wood=flag(stones.are_shown()),
            data-swap2=flag(swap2.get()),
        ) {
            Seats::<GomokuPlay> { Seat::<GomokuPlay>(side=Side::One) Seat::<GomokuPlay>(side=Side::Two) }
            Board::<GomokuPlay> {}
            Dock::<GomokuPlay>(tool=tool) {
                Picks {}
                div(class="rows-hidden") { Button(id="see-all", class="button", action=see_all, label="see-all") }
            }
        }
    }
}

/// Whether the board is fitted to the window, and what changes that. Between people the choice is
/// remembered. Against the computer, whose move may fall anywhere, the page always opens fitted.
fn fit(table: Table<GomokuPlay>) -> (ReadSignal<bool>, Action) {
    let (remembered, for_now) = (Switch::new("fit", false), create_signal(true));
    let alone = move || table.session().computer().is_some();
    let fitted = create_selector(move || if alone() { for_now.get() } else { remembered.is_on() });
    let remember = remembered.flip();
    let flip = move || if alone() { for_now.set(!for_now.get()) } else { _ = remember.run() };
    (fitted, Action::always(flip).repeating())
}

/// On a board that scrolls: centres a winning run, and the play when a game opens. A last move that
/// is out of sight, after an undo or in a replay, is brought in.
fn keep_in_view(table: Table<GomokuPlay>, grid: Grid<GomokuPlay>, fitted: ReadSignal<bool>) {
    let focus = create_selector(move || {
        let contest = table.game();
        let game = contest.board();
        let rows = || game.winning().iter().map(|cell| cell.row);
        let middle = Cell::new(grid.cells.size() / 2, grid.cells.size() / 2);
        match rows().min().zip(rows().max()) {
            Some((first, last)) => (Cell::new(0, u8::midpoint(first, last)), "center"),
            None if table.beat() == 0 || game.last().is_none() => {
                (game.last().unwrap_or(middle), "center")
            }
            None => (game.last().unwrap_or(middle), "nearest"),
        }
    });
    let timer = create_timer();
    create_effect(move || {
        let (cell, block) = focus.get();
        // A cell that was just played by hand is in view, and asking would cost a layout.
        let wanted = block == "center" || untrack(|| grid.cells.cursor()) != cell;
        if is_not_ssr!() && !fitted.get() && wanted {
            // A newly opened game is ready first, and is laid out afterwards.
            timer.start(0, move || grid.cells.reveal(cell, block));
        }
    });
}
