//! The page: the board, the column beside it, and the steps.

mod board;
mod canvas;
mod choice;
mod collection;
mod editor;
mod evaluation;
mod export;
mod facts;
mod file_menu;
mod graph;
mod highlights;
mod import;
mod keeping;
mod lesson;
mod masthead;
mod moves;
mod note;
mod state;
mod steps;
mod summary;
mod thinking;
mod tools;
mod typing;
mod verdict;
mod wording;

use crate::model::Mode;
use kit::controls::{StorageNotice, provide_keys, shield_from_popups};
use kit::flag;
use rules::Side;
use state::{AnalysisPage, use_page};
use study::{BoardGame, Sign};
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
    let reviewed = create_selector(move || page.ready.get() && page.is_reviewed());
    view! {
        div(
            id="game",
            class="analysis",
            style=page.cells.style(),
            data-mode=mode.get(),
            data-turn=page.turn().map(Side::digit),
            data-wood=flag(page.has_stones()),
            data-pen=page.analysis().pen().map(Sign::name),
            data-beat=flag(page.stepped.get()),
            data-reviewed=flag(reviewed.get()),
            data-dropping=flag(inbox.dropping.get()),
        ) {
            masthead::Masthead {} board::Stage {} Column {} steps::Steps {}
        }
        file_menu::FileMenu {}
        masthead::Menu {}
        StorageNotice(next=page.home)
    }
}

/// What is said about the position, in whichever mode the page is.
#[component]
fn Column() -> View {
    let (page, note) = (use_page(), create_node_ref());
    view! {
        div(class="column") {
            facts::NotKept {}
            verdict::Verdict {}
            div(class="exploring") {
                note::NotePreview(field=note)
                highlights::Highlights {}
                evaluation::Evaluation {}
                graph::Graph {}
                moves::Moves {}
                note::Note(field=note)
                facts::Facts {}
                summary::Summary {}
            }
            lesson::LessonCard {}
            editor::EditorPanel(kind=page.kind)
        }
    }
}
