//! Gomoku's board.

#[cfg(not(target_arch = "wasm32"))]
mod diagram;

use kit::board::computer;
use kit::board::grid::{Grid, Look, OnGrid};
use kit::board::seats::{controls, seat, standing};
use kit::browser::sound;
use kit::page::controls::Switch;
use kit::page::words::sentences;
use kit::store::ledger::{Kind, Ledger};
use kit::{El, Play, Session, Sides, Table, effect, el, memo, menu_button, say, untrack};
use rules::gomoku::Gomoku;
use rules::{Cell, Event, Game, Side, text};

kit::island!(kit::frame::<Island>);

pub struct Island;

impl Play for Island {
    type Game = Gomoku;
    const SIDES: Sides = Sides::Seated;
    const KEYS: &'static [(&'static str, &'static str)] = kit::board::grid::KEYS;

    fn view(table: &'static Table<Self>, game: El) -> El {
        let (grid, fit) = (Grid::new(table, None), Switch::new("fit", false));
        keep_in_view(table, grid);
        let fit_button = fit
            .button("button#fit.tool")
            .icon("fit", "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M9 9h6v6H9z");
        let top = el("div.top")
            .child(table.heading())
            .child(el("div.seats").children(Side::BOTH.map(|side| seat(table, side))))
            .baked(menu_button)
            .child(table.status());
        grid.dress(game).flag("data-fit", move || fit.is_on()).child(top).child(grid.view()).child(
            el("div.bottom")
                .child(el("div.slot").child(table.replay().child(computer::review(table, grid))))
                .child(controls(table, grid, Some(fit_button))),
        )
    }

    fn status(session: &Session<Self>, game: &Gomoku) -> String {
        let run = text![game.run()];
        let happened = match game.last().and_then(|cell| Some((cell, game.piece(cell)?))) {
            None => say("opening", &[("run", &run)]),
            Some(_) if game.next().is_over() => String::new(),
            Some((cell, side)) => {
                say("moved", &[("name", &session.called(side)), ("cell", &cell.text())])
            }
        };
        let last = game.last().map(Cell::text).unwrap_or_default();
        sentences(&[happened, standing(session, game, &[("cell", &last)])])
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        if session.game().next().is_over() { sound::WIN } else { sound::SCRIBBLE }
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        let game = session.game();
        if !game.winning().is_empty() {
            let name = text!["moves-", game.size(), "-", game.run()];
            session.best(records, Kind::Low, &name, game.played().div_ceil(2) as u32);
        }
    }
}

impl OnGrid for Island {
    fn size(game: &Gomoku) -> u8 {
        game.size()
    }

    fn look(game: &Gomoku, cell: Cell) -> Look {
        Look {
            piece: game.piece(cell),
            last: game.last() == Some(cell),
            winning: game.winning().contains(&cell),
            ..Look::default()
        }
    }
}

/// On a board that scrolls: centres a winning run, and the play when a game opens. A last move that
/// is out of sight, after an undo or in a replay, is brought in.
fn keep_in_view(table: &'static Table<Island>, grid: &'static Grid<Island>) {
    let focus = memo(|| {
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
    kit::mounted(move || {
        effect(move || {
            let (cell, block) = focus.get();
            // A cell that was just played by hand is in view, and asking would cost a layout.
            if block == "nearest" && untrack(|| grid.cursor()) == cell {
                return;
            }
            // The cells of a newly opened game are drawn in the same pass, so wait for its end.
            kit::mounted(move || grid.reveal(cell, block));
        });
    });
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::Field;
    use rules::gomoku::{RUN, SIZE};
    let ([first, second], [opponent, level]) = (Field::seats(), computer::fields());
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        fields: vec![Field::slider(SIZE), Field::slider(RUN), first, second, opponent, level],
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<Island>(
            "#2b5c8a",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
