//! The page: the task and the status above the board, and the result and the ways on below it.

mod board;
mod chooser;
mod dock;
mod menu;
mod opening;
mod outcome;
mod replying;
mod state;
mod top;
mod wording;

use crate::model::{Pack, Stage};
use kit::controls::{StorageNotice, provide_keys, shield_from_popups};
use kit::flag;
use rules::Side;
use state::PuzzlePage;
use study::BoardGame;
use sycamore::prelude::*;

/// It is given the game's name in addresses, its pack, and the pack's themes.
pub fn view((game, text, themes): (String, String, String)) -> View {
    let page = PuzzlePage::provide(Pack {
        kind: BoardGame::from_slug(&game).unwrap_or(BoardGame::Othello),
        text,
        themes,
    });
    provide_keys(move || page.stage.get().is_some());
    shield_from_popups();
    opening::follow_links(page);
    replying::drive(page);
    let state = move || match page.stage.get() {
        Some(Stage::Solved | Stage::Failed(_)) => "over",
        Some(Stage::Solving) | None => "playing",
        Some(_) => "busy",
    };
    view! {
        div(
            id="game",
            class="board-game puzzle",
            style=page.cells.style(),
            hidden=page.fault.with(Option::is_some),
            data-fit="",
            data-state=state,
            data-turn=page.read(|it| it.board().turn()).map(Side::digit),
            data-solved=flag(page.stage.get() == Some(Stage::Solved)),
            data-failed=flag(page.has_failed()),
            data-wood=flag(page.has_stones()),
            data-beat=flag(page.beat.get() > 0),
        ) { top::Top {} board::PuzzleBoard {} dock::Dock {} }
        opening::BadLink {}
        chooser::Chooser {}
        menu::Menu {}
        StorageNotice(next=page.home)
    }
}
