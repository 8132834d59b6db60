//! A square board with its coordinates.

use super::cell::{GridCell, Square};
use super::cells::{Cells, Tap};
use super::grid::{OnGrid, use_grid};
use crate::controls::Region;
use crate::words::word;
use rules::Cell;
use sycamore::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The board of a play page.
#[component]
pub fn Board<P: OnGrid>() -> View {
    let grid = use_grid::<P>();
    let draw = move |cell: Cell, square| {
        let spot = grid.drag.map(|_| cell.index(grid.cells.size()).to_string());
        view! { GridCell(cell=cell, square=square, spot=spot) }
    };
    view! {
        Arena(cells=grid.cells, node=grid.table.home, draw=draw, tap=move |tap| grid.tap(tap), key=move |event: &Event| grid.key(event))
    }
}

/// `#board`. Sending the focus to `node` puts it on the cell that has the tab stop.
#[component(inline_props)]
pub fn Arena(
    cells: Cells,
    node: NodeRef,
    draw: impl Fn(Cell, Square) -> View + 'static,
    tap: impl Fn(Tap) + 'static,
    key: impl Fn(&Event) + 'static,
) -> View {
    let (touched, label) = (create_signal(false), word("board"));
    let rows = move || {
        let (size, squares) = (cells.size(), cells.squares.get_clone());
        let cell = |cell: Cell| draw(cell, squares[cell.index(size)]);
        let row = |row| {
            let cells: Vec<View> = (0..size).map(|column| cell(Cell::new(column, row))).collect();
            view! { div(role="row") { (cells) } }
        };
        (0..size).map(row).collect::<Vec<View>>().into()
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
                on:click=move |event: MouseEvent| _ = Tap::of(&event, touched.take()).map(&tap),
                on:keydown=move |event: KeyboardEvent| key(&event),
            ) { Coordinates(cells=cells) Region(of=rows) }
        }
    }
}

/// They are for the eye, as each cell says its own name.
#[component(inline_props)]
fn Coordinates(cells: Cells) -> View {
    let labels = move |label: fn(u8) -> String| {
        let spans = move || (0..cells.size()).map(label).map(|label| view! { span { (label) } });
        view! { Region(of=move || spans().collect::<Vec<_>>().into()) }
    };
    let letters = labels(|column| Cell::new(column, 0).letter().to_string());
    let numbers = labels(|row| (row + 1).to_string());
    view! {
        div(class="coordinates", aria-hidden="true") {
            div(class="letters") { (letters) }
            div(class="numbers") { (numbers) }
        }
    }
}
