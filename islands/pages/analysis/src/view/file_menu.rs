//! The one menu that opens, saves and sets up.

use super::collection::Games;
use super::export::Export;
use super::import::Import;
use super::state::use_page;
use super::tools::Tools;
use kit::controls::{Icon, Opener, Popup, served_only};
use kit::{Word, word};
use sycamore::prelude::*;

const FOLDER: &str = "M3 6h6l2 2h10v11H3z";

#[component]
pub fn FileButton() -> View {
    served_only(|| {
        view! {
            Opener(id="file-button", class="tool", panel="file-menu", aria-label=word("file-menu"), title=word("file-menu")) {
                Icon(outline=FOLDER)
            }
        }
    })
}

#[component]
pub fn FileMenu() -> View {
    view! {
        Popup(id="file-menu", title="file-menu", node=use_page().file_menu) {
            div(class="parts") {
                section { h2 { Word(key="open-game") } Import {} Games {} }
                section { h2 { Word(key="export") } Export {} }
                section { h2 { Word(key="tools") } Tools {} }
            }
        }
    }
}
