//! What a link tells of the player, beyond the game itself.

use play::{COMPUTER, FRIEND, LEVEL};
use rules::gomoku::Contest;
use rules::{Game, Pairs, Record, Side, parse_digits};
use study::BoardGame;

const MINE: &str = "mine";
const FROM: &str = "from";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The side of a player who was alone at their screen.
    pub mine: Option<Side>,
    /// The computer's level, where it had the other side.
    pub level: Option<u8>,
    /// The id of the unfinished game that the player came from.
    pub from: Option<String>,
}

impl Origin {
    pub(super) fn of_link(kind: BoardGame, link: &Pairs) -> Self {
        let seat = |key| link.get(key).and_then(Side::from_digit);
        // After Swap2, the first seat may have the second colour.
        let colour = |seat| match kind {
            BoardGame::Othello => Some(seat),
            BoardGame::Gomoku => Record::<Contest>::read(link).ok()?.game().colour(seat),
        };
        let mine = seat(COMPUTER).or(seat(FRIEND)).and_then(|seat| colour(seat.other()));
        let level = seat(COMPUTER).map(|_| level(link).unwrap_or(1));
        Self { mine, level, from: link.get(FROM).map(str::to_owned) }
    }

    pub(super) fn read(stored: &Pairs) -> Self {
        let mine = stored.get(MINE).and_then(Side::from_digit);
        Self { mine, level: level(stored), from: stored.get(FROM).map(str::to_owned) }
    }

    pub(super) fn write(&self, stored: &mut Pairs) {
        self.mine.inspect(|side| stored.push(MINE, side.digit()));
        self.level.inspect(|&level| stored.push_number(LEVEL, level.into()));
        self.from.iter().for_each(|id| stored.push(FROM, id));
    }

    /// The fragment for `play.html` that returns to the player's game.
    pub fn way_back(&self) -> Option<String> {
        let mut link = Pairs::default();
        link.push("resume", self.from.as_ref()?);
        Some(link.text())
    }
}

fn level(pairs: &Pairs) -> Option<u8> {
    pairs.get(LEVEL).and_then(parse_digits).filter(|level| (1..=5).contains(level))
}
