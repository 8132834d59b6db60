//! The board, with the engine's values, the moves' numbers and a person's marks on its cells.

use super::state::{AnalysisPage, use_page};
use super::wording;
use crate::model::{Mode, Overlay, Rank, overlays};
use kit::board::{Arena, GridCell, Look, SMALL_CELL, Square, cannot_play};
use kit::browser::events::on_window;
use kit::browser::input;
use kit::flag;
use rules::Cell;
use study::Cause;
use sycamore::prelude::*;

#[component]
pub fn Stage() -> View {
    let page = use_page();
    let overlays = create_selector(move || {
        overlays(&page.analysis(), page.values.get_clone().as_ref(), page.numbered.is_on())
    });
    create_effect(move || {
        let analysis = page.analysis();
        let look = |cell| match analysis.mode() {
            Mode::Editing(editor) => Look { piece: editor.position.piece(cell), ..Look::default() },
            _ => analysis.study().board().look(cell),
        };
        page.cells.show(&look, None, None);
    });
    let pointed = pointed();
    let takes_key = move |key: &str| !pointed.get() || matches!(key, "Enter" | " ");
    let draw =
        move |cell, square| view! { OverlaidCell(cell=cell, square=square, overlays=overlays) };
    view! {
        div(class="stage", data-pointed=flag(pointed.get())) {
            Arena(cells=page.cells, node=page.home, remark=page.remark, draw=draw, choose=move |cell| choose(page, cell),
                sure_width=move |_| page.analysis().pen().is_none().then_some(SMALL_CELL), takes_key=takes_key)
        }
    }
}

/// Whether the focus is where a pointer left it. The arrows then step through the game even on the board,
/// as whoever clicks has no use for them there.
fn pointed() -> Signal<bool> {
    let pointed = create_signal(false);
    on_window("pointerdown", move |_| pointed.set(true));
    on_window("keydown", move |event| {
        if matches!(&*input::key(event), "Tab" | "Enter" | " ") {
            pointed.set(false);
        }
    });
    pointed
}

fn choose(page: AnalysisPage, cell: Cell) {
    page.cells.move_to(cell);
    page.remark.set(match page.change(|analysis| analysis.choose(cell)) {
        Ok(()) => return,
        Err(Cause::Illegal(why)) => cannot_play(cell, why),
        Err(cause) => wording::refusal(&cause.into()),
    });
}

/// Values are not part of a cell's name, which would be spoken again at each change.
#[component(inline_props)]
fn OverlaidCell(cell: Cell, square: Square, overlays: ReadSignal<Vec<Overlay>>) -> View {
    let index = cell.index(untrack(|| use_page().cells.size()));
    let overlay =
        create_selector(move || overlays.with(|all| all.get(index).cloned().unwrap_or_default()));
    let value = move || overlay.with(|it| it.value.map(|(value, _)| value));
    let rank = move || match overlay.with(|it| it.value)?.1 {
        Rank::Best => Some("best"),
        Rank::Good => Some("good"),
        Rank::Poor => None,
    };
    let sign = move || overlay.with(|it| it.mark.as_ref().map(|mark| mark.sign.name()));
    let text = move || {
        let Overlay { value, number, mark, .. } = overlay.get_clone();
        let figure = || value.map(|it| wording::brief(it.0)).or(number.map(|it| it.to_string()));
        mark.map(|mark| mark.text).or_else(figure)
    };
    view! {
        GridCell(
            cell=cell,
            square=square,
            data-value=value().map(|value| value.number().to_string()),
            data-exact=flag(value().is_some_and(|value| value.is_exact())),
            data-rank=rank,
            data-next=flag(overlay.with(|it| it.next)),
        ) { span(class="overlay", aria-hidden="true", title=value().and_then(wording::tooltip), data-sign=sign, data-text=text) }
    }
}
