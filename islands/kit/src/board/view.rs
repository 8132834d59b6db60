//! A square board with its coordinates.

use super::cell::{GridCell, Square};
use super::cells::{Cells, SMALL_CELL, Tap, Tapped};
use super::grid::{OnGrid, use_grid};
use crate::browser::input;
use crate::controls::Region;
use crate::words::{say, word};
use rules::{Cell, Event as _};
use sycamore::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

/// The board of a play page.
#[component]
pub fn Board<P: OnGrid>() -> View {
    let grid = use_grid::<P>();
    let draw = move |cell: Cell, square| {
        let spot = grid.drag.map(|_| cell.index(grid.cells.size()).to_string());
        view! { GridCell(cell=cell, square=square, spot=spot) }
    };
    let table = grid.table;
    // Once the game is over, the sideways keys belong to the replay.
    let takes_key = move |key: &str| matches!(key, "ArrowUp" | "ArrowDown") || !table.is_over();
    view! {
        Arena(cells=grid.cells, node=table.home, remark=table.remark, draw=draw, choose=move |cell| _ = grid.choose(cell),
            sure_width=move |_| table.can_play().then_some(SMALL_CELL), takes_key=takes_key)
    }
}

/// `#board`. Sending the focus to `node` puts it on the cell that has the tab stop.
#[component(inline_props)]
pub fn Arena(
    cells: Cells,
    node: NodeRef,
    draw: impl Fn(Cell, Square) -> View + 'static,
    /// Where it asks for a second tap.
    remark: Signal<String>,
    /// A cell was chosen, by a tap or by a key.
    choose: impl Fn(Cell) + Copy + 'static,
    /// The width in pixels under which a touch on this cell must be confirmed. `None` where it would play nothing.
    sure_width: impl Fn(Cell) -> Option<i32> + 'static,
    /// Whether a key is the board's just now, and not the page's.
    takes_key: impl Fn(&str) -> bool + 'static,
) -> View {
    let (touched, label) = (create_signal(false), word("board"));
    let click = move |event: MouseEvent| {
        let Some(tap) = Tap::of(&event, touched.take()) else { return };
        match cells.tap(tap, sure_width(tap.cell)) {
            Tapped::Selected => remark.set(say("tap-again", &[("cell", &tap.cell.text())])),
            Tapped::Chosen => choose(tap.cell),
            Tapped::Again => {}
        }
    };
    let key = move |event: KeyboardEvent| {
        if takes_key(&input::key(&event)) {
            cells.key(&event).map(choose);
        }
    };
    let rows = move || {
        let (size, squares) = (cells.size(), cells.squares.get_clone());
        let cell = |cell: Cell| draw(cell, squares[cell.index(size)]);
        let row = |row| {
            let cells: Vec<View> = (0..size).map(|column| cell(Cell::new(column, row))).collect();
            view! { div(role="row") { (cells) } }
        };
        (0..size).map(|line| row(cells.rows.flip(line, size))).collect::<Vec<View>>().into()
    };
    view! {
        div(class="arena") {
            div(
                id="board",
                role="grid",
                aria-label=label,
                tabindex="-1",
                r#ref=node,
                on:focus=move |_| cells.focus(cells.cursor()),
                on:pointerdown=move |event: PointerEvent| touched.set(event.pointer_type() == "touch"),
                on:click=click,
                on:keydown=key,
            ) { Coordinates(cells=cells) Region(of=rows) }
        }
    }
}

/// They are for the eye, as each cell says its own name.
#[component(inline_props)]
fn Coordinates(cells: Cells) -> View {
    let labels = move |label: fn(u8, Cells) -> String| {
        let span = move |place| {
            let label = label(place, cells);
            view! { span { (label) } }
        };
        let spans = move || (0..cells.size()).map(span);
        view! { Region(of=move || spans().collect::<Vec<_>>().into()) }
    };
    let letters = labels(|column, _| Cell::new(column, 0).letter().to_string());
    let numbers = labels(|line, cells| (cells.rows.flip(line, cells.size()) + 1).to_string());
    view! {
        div(class="coordinates", aria-hidden="true") {
            div(class="letters") { (letters) }
            div(class="numbers") { (numbers) }
        }
    }
}
