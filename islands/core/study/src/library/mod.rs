//! The player's studies. Whatever a person changes is stored under an id of its own, and looking stores nothing.
//!
//! ```
//! use play::memory::Memory;
//! use study::library::{Library, OpenStudy, Origin};
//! use study::{BoardGame::Othello, Study};
//!
//! let library = Library::new(Memory::new(0).store());
//! let analyse = || {
//!     let game = Study::from_link(Othello, "moves=f5d6").unwrap();
//!     OpenStudy::of_game(game, Origin::default(), &library.all(Othello))
//! };
//! let mut open = analyse();
//! open.study.set_note("The usual reply.")?;
//! open.save(&library);
//! assert_eq!(analyse().study.node(2).annotation.note(), "The usual reply.");
//! # Ok::<(), study::Cause>(())
//! ```

mod open;
mod origin;
mod saved;
mod shelf;

pub use open::{Keeping, OpenStudy};
pub use origin::{Origin, Source};
pub use saved::SavedStudy;
pub use shelf::Library;

use crate::{BoardGame, Study};

/// Stores the games of a file, each merged with its study if it has one. Gives how many are stored before
/// storage refuses one.
pub fn keep_all(library: &Library, games: &mut dyn Iterator<Item = Study>) -> Result<usize, usize> {
    let (mut known, mut kept) = (BoardGame::BOTH.map(|kind| library.all(kind)).concat(), 0);
    for study in games {
        let mut open = OpenStudy::of_game(study, Origin::default(), &known);
        if open.keeping() != Keeping::Saved {
            open.save(library);
            let saved = open.base().filter(|_| open.keeping() == Keeping::Saved);
            known.retain(|other| {
                saved.is_none_or(|saved| (other.kind, &other.id) != (saved.kind, &saved.id))
            });
            known.extend(saved.cloned());
        }
        if open.keeping() == Keeping::Refused {
            return Err(kept);
        }
        kept += 1;
    }
    Ok(kept)
}
