//! A puzzle as it is set: by its number, or as a day's.

use rules::{Pairs, ReadError, date_of, day_number, parse_digits};
use study::packs::{Puzzle, STARTERS, WEEKS};
use study::{Board, BoardGame, Start};

const NUMBER: &str = "n";
const DAILY: &str = "daily";

/// All the puzzles of one game.
pub struct Pack {
    pub kind: BoardGame,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: BoardGame,
    pub number: u32,
    /// The day whose puzzle it is set as.
    pub date: Option<String>,
    pub puzzle: Puzzle,
    pub(super) start: Board,
}

impl Pack {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(game: &str) -> Option<Self> {
        Some(Self { kind: BoardGame::from_slug(game)?, text: study::packs::pack(game)?.to_owned() })
    }

    pub fn count(&self) -> u32 {
        study::packs::count(&self.text)
    }

    pub fn numbered(&self, number: u32) -> Option<Task> {
        let puzzle = Puzzle::numbered(&self.text, number)?;
        let start = Start::read(self.kind, &puzzle.link("")).ok()?.board();
        Some(Task { kind: self.kind, number, date: None, puzzle, start })
    }

    pub fn daily(&self, date: &str) -> Option<Task> {
        let task = self.numbered(study::packs::daily(self.kind.slug(), date)?)?;
        Some(Task { date: Some(date.to_owned()), ..task })
    }

    /// The puzzle that a link names, if it names one.
    pub fn read(&self, link: &Pairs, today: &str) -> Result<Option<Task>, ReadError> {
        let (key, task) = match (link.get(DAILY), link.get(NUMBER)) {
            (Some("today"), _) => (DAILY, self.daily(today)),
            (Some(date), _) => (DAILY, self.daily(date)),
            (None, Some(number)) => (NUMBER, parse_digits(number).and_then(|it| self.numbered(it))),
            (None, None) => return Ok(None),
        };
        task.map(Some).ok_or_else(|| ReadError::key(key))
    }

    /// The puzzle with the next or the previous number, or date. There is no stepping past `today`.
    pub fn beside(&self, task: &Task, step: i32, today: &str) -> Option<Task> {
        let Some(date) = &task.date else {
            return self.numbered(task.number.checked_add_signed(step)?);
        };
        let date = date_of(day_number(date)?.checked_add_signed(step)?);
        self.daily(&date).filter(|_| step < 0 || *date <= *today)
    }
}

impl Task {
    pub fn link(&self) -> Pairs {
        let mut link = Pairs::default();
        link.push(if self.date.is_some() { DAILY } else { NUMBER }, &self.name());
        link
    }

    /// Its date, or else its number.
    pub fn name(&self) -> String {
        self.date.clone().unwrap_or_else(|| self.number.to_string())
    }

    /// From 0 for the starters, by the days of the week in twos, to 4 for Sunday's.
    pub fn difficulty(&self) -> u32 {
        self.number.checked_sub(STARTERS + 1).map_or(0, |place| (1 + place / (2 * WEEKS)).min(4))
    }
}
