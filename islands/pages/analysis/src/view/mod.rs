//! The page: the board, its notes and steps, and the bench beside them.

mod bench;
mod board;
mod canvas;
mod choice;
mod collection;
mod comment;
mod editor;
mod export;
mod graph;
mod import;
mod keeping;
mod lesson;
mod masthead;
mod moves;
mod outlook;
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
use state::{Page, use_page};
use study::Kind;
use sycamore::prelude::*;

/// `game` is the game's name in addresses.
pub fn view(game: String) -> View {
    let page = Page::provide(Kind::from_slug(&game).unwrap_or(Kind::Othello));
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
    let headings = bench::Headings::default();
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
            bench::Bench(headings=headings)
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
                outlook::Outlook {}
                graph::Graph {}
                moves::Moves {}
                summary::Summary {}
            }
            lesson::LessonCard {}
            editor::EditorPanel(kind=page.kind)
        }
    }
}
