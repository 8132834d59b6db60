//! The page: the board, its notes and steps, and the bench beside them.

mod board;
mod canvas;
mod choice;
mod collection;
mod comment;
mod editor;
mod evaluation;
mod export;
mod file_panel;
mod graph;
mod import;
mod keeping;
mod lesson;
mod masthead;
mod moves;
mod state;
mod steps;
mod summary;
mod thinking;
mod tools;
mod wording;

use crate::model::Mode;
use kit::controls::{StorageNotice, provide_keys, shield_from_popups};
use kit::flag;
use rules::Side;
use state::{AnalysisPage, use_page};
use study::BoardGame;
use sycamore::prelude::*;

/// `game` is the game's name in addresses.
pub fn view(game: String) -> View {
    let page = AnalysisPage::provide(BoardGame::from_slug(&game).unwrap_or(BoardGame::Othello));
    provide_keys(move || page.ready.get());
    shield_from_popups();
    let inbox = import::Inbox::provide();
    keeping::keep(page, inbox);
    thinking::drive(page);
    let mode = create_selector(move || match page.analysis().mode() {
        Mode::Exploring => "exploring",
        Mode::Learning(_) => "learning",
        Mode::Editing(_) => "editing",
    });
    let headings = file_panel::Headings::default();
    let reviewed = create_selector(move || page.ready.get() && page.is_reviewed());
    view! {
        div(
            id="game",
            class="analysis",
            style=page.cells.style(),
            data-mode=mode.get(),
            data-turn=page.turn().map(Side::digit),
            data-wood=flag(page.has_stones()),
            data-beat=flag(page.stepped.get()),
            data-reviewed=flag(reviewed.get()),
            data-dropping=flag(inbox.dropping.get()),
        ) {
            div(class="study") { masthead::Masthead {} board::Stage {} Notes {} steps::Steps {} }
            file_panel::FilePanel(headings=headings)
        }
        masthead::Menu(headings=headings)
        StorageNotice(next=page.home)
    }
}

/// What is said about the position, in whichever mode the page is.
#[component]
fn Notes() -> View {
    let page = use_page();
    view! {
        div(class="notes") {
            comment::Comment {}
            div(class="exploring") {
                evaluation::Evaluation {}
                graph::Graph {}
                moves::Moves {}
                summary::Summary {}
            }
            lesson::LessonCard {}
            editor::EditorPanel(kind=page.kind)
        }
    }
}
