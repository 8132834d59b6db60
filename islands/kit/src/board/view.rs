//! A square board with its coordinates.

use super::cell::GridCell;
use super::grid::{OnGrid, use_grid};
use crate::controls::Region;
use crate::words::word;
use rules::Cell;
use sycamore::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

#[component]
pub fn Board<P: OnGrid>() -> View {
    let (grid, touched, label) = (use_grid::<P>(), create_signal(false), word("board"));
    let rows = move || {
        let (size, squares) = (grid.size(), grid.squares.get_clone());
        let cell = |cell: Cell| {
            let square = squares[cell.index(size)];
            let spot = grid.drag.map(|_| cell.index(size).to_string());
            view! { GridCell(cell=cell, square=square, spot=spot) }
        };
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
                r#ref=grid.table.home,
                on:focus=move |_| grid.focus(grid.cursor()),
                on:pointerdown=move |event: PointerEvent| touched.set(event.pointer_type() == "touch"),
                on:click=move |event: MouseEvent| grid.click(&event, touched.take()),
                on:keydown=move |event: KeyboardEvent| grid.key(&event),
            ) { Coordinates::<P> {} Region(of=rows) }
        }
    }
}

/// They are for the eye, as each cell says its own name.
#[component]
fn Coordinates<P: OnGrid>() -> View {
    let grid = use_grid::<P>();
    let labels = move |label: fn(u8) -> String| {
        let spans = move || (0..grid.size()).map(label).map(|label| view! { span { (label) } });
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
