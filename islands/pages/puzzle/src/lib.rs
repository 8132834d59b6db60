//! The puzzle page of Othello and Gomoku. [`model`] is its state, which has no browser in it.
//!
//! The engine's worker judges each move, so the page holds no solution. A move that still wins in time is answered
//! by the best defence. Any other is refuted, and Try again takes back only that move. A hint counts as help, and
//! so does opening the analysis board before solving.
//!
//! The page also sets the player's own mistakes, from `study::mistakes`. There any one move that is no error will do.

pub mod model;
mod view;

pub use view::view;

#[cfg(not(target_arch = "wasm32"))]
pub fn page() -> kit::listing::GamePage {
    use kit::island::{Props, render};
    kit::listing::GamePage {
        name: "puzzle",
        sections: &["table", "board", "day"],
        css: include_str!("../page.css"),
        render: |Props { language, words, place, data: game }| {
            let [pack, themes] = [study::packs::pack(&game), study::packs::themes(&game)];
            let [pack, themes] = [pack, themes].map(|text| text.unwrap_or_default().to_owned());
            render(Props { language, words, place, data: (game, pack, themes) }, view)
        },
        open_link: |game, link| {
            let pack = model::Pack::of(game).ok_or("this game has no puzzles")?;
            // Any date serves as today's.
            let task = pack.read(link, "2000-01-01").map_err(|error| error.to_string())?;
            Ok(task.map(|task| task.link().text()).unwrap_or_default())
        },
    }
}

/// A game's puzzle of the day.
#[cfg(not(target_arch = "wasm32"))]
pub fn daily(game: &str) -> kit::listing::Daily {
    kit::listing::Daily { page: "puzzle.html", ledger: model::Progress::owner(game) }
}
