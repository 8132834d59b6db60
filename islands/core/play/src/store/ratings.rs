//! Ratings. Each is worked out from its results, so two devices that have the same results agree.

use super::Store;
use super::ledger::{Entry, EntryKind, Ledger};
use rules::rating::{GAMES, Rating, Scale};

/// The level of the computer that follows the player's rating.
pub const FITTING_LEVEL: u8 = 6;

impl Ledger {
    /// Its rated results, in the order of play.
    pub fn rated(&self) -> Vec<&Entry> {
        let mut results: Vec<&Entry> = Vec::new();
        for entry in self.of(EntryKind::Rated) {
            let is_earlier = |other: &&Entry| (other.when, &other.name) < (entry.when, &entry.name);
            results.insert(results.partition_point(is_earlier), entry);
        }
        results
    }

    pub fn rating(&self, scale: Scale) -> Rating {
        self.rated().into_iter().fold(Rating::new(scale), |rating, result| {
            rating.after(result.number, rules::parse_digits(&result.text).unwrap_or(0))
        })
    }
}

fn owner(game: &str) -> String {
    [game, "-rating"].concat()
}

impl Store {
    /// The player's, from games against the computer that follows it.
    pub fn rating(&self, game: &str) -> Rating {
        self.records(&owner(game)).rating(GAMES)
    }

    /// Whether a game is the last that moved that rating.
    pub fn is_last_rated(&self, game: &str, id: &str) -> bool {
        self.records(&owner(game)).rated().last().is_some_and(|result| result.name == id)
    }

    /// The first result of a game stands. `halves` is 2 for a win, 1 for a draw and 0 for a loss.
    pub fn rate(&self, game: &str, id: &str, halves: u32) -> bool {
        self.update_records(&owner(game), &mut |ledger| {
            let (even, result) = (ledger.rating(GAMES).points, halves.to_string());
            ledger.add(Entry::now(EntryKind::Rated, id, even, &result, self.device()));
        })
    }
}
