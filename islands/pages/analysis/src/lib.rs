//! The analysis board of Othello and Gomoku. [`model`] is its state, which has no browser in it.
//!
//! `Analysis` is the game with its variations and its mode: exploring, learning from mistakes, or editing.
//! `Findings` holds the engine's answers and chooses the next question: a new position's values first, and then
//! mostly the review. `view/thinking.rs` sends one question at a time, and none while the tab is hidden.
//!
//! Each change is stored as it is made, by `study::library`. The history entry names the study and the move on show,
//! or holds all of one that is not stored. A reload ends a lesson, and drops a position that is still being set up.
//! The last 20 deletions and replacements can be restored until then.
//!
//! The page is a `GamePage` in its game's `Listing`. Another page of a game needs only another such entry, an
//! island in `modules.toml`, and the strings `[<name>]` and `[<name>-about]`.

pub mod model;
mod view;

pub use view::view;

#[cfg(not(target_arch = "wasm32"))]
pub fn page() -> kit::listing::GamePage {
    kit::listing::GamePage {
        name: "analysis",
        sections: &["board", "levels", "import"],
        css: include_str!("../page.css"),
        render: |props| kit::island::render(props, view),
        open_link: |slug, link| {
            let kind = study::BoardGame::from_slug(slug).ok_or("this game has no analysis")?;
            let study = study::Study::from_link(kind, &link.text());
            study.map(|study| study.link()).map_err(|refusal| refusal.to_string())
        },
    }
}
