//! The puzzles of Othello and Gomoku. A game is named by its [`Game::SLUG`](rules::Game::SLUG).
//!
//! A pack is a text with one [`Puzzle`] a line, and a puzzle's number is that of its line.
//!
//! ```
//! use study::packs::{Puzzle, daily, pack};
//!
//! let number = daily("gomoku", "2027-01-05").unwrap();
//! let puzzle = Puzzle::numbered(pack("gomoku").unwrap(), number).unwrap();
//! assert_eq!(puzzle.position.size(), 15);
//! ```

mod daily;
mod puzzle;

pub use daily::{STARTERS, WEEKS, daily};
pub use puzzle::{Puzzle, count};

/// A game's pack. A page is given it as text, so no module carries it.
#[cfg(not(target_arch = "wasm32"))]
pub fn pack(game: &str) -> Option<&'static str> {
    use rules::{Game, gomoku::Gomoku, othello::Othello};
    match game {
        Othello::SLUG => Some(include_str!("othello.txt")),
        Gomoku::SLUG => Some(include_str!("gomoku.txt")),
        _ => None,
    }
}

/// The [letter](rules::puzzle::Theme::letter) of each puzzle's theme, as the engine's example `themes` prints them.
#[cfg(not(target_arch = "wasm32"))]
pub fn themes(game: &str) -> Option<&'static str> {
    let lists = [include_str!("othello-themes.txt"), include_str!("gomoku-themes.txt")];
    Some(lists[crate::BoardGame::from_slug(game)? as usize].trim_end())
}

/// Each puzzle's solution, a line each: the winning move and the best play after it. The same example prints them.
#[cfg(not(target_arch = "wasm32"))]
pub fn answers(game: &str) -> Option<&'static str> {
    let lists = [include_str!("othello-answers.txt"), include_str!("gomoku-answers.txt")];
    Some(lists[crate::BoardGame::from_slug(game)? as usize])
}
