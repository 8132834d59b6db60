//! A puzzle as it is set: by its number, as a day's, or from a mistake of the player's.

use rules::puzzle::{MISTAKE, Theme};
use rules::{Pairs, ReadError, Side, date_of, day_number, parse_digits};
use study::mistakes::Mistake;
use study::packs::{Puzzle, STARTERS, WEEKS};
use study::{Board, BoardGame, Start};

const NUMBER: &str = "n";
const DAILY: &str = "daily";

/// All the puzzles of one game.
pub struct Pack {
    pub kind: BoardGame,
    pub text: String,
    /// A letter for each.
    pub themes: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: BoardGame,
    /// 0 for a mistake.
    pub number: u32,
    pub mistake: Option<Mistake>,
    /// The day whose puzzle it is set as.
    pub date: Option<String>,
    pub puzzle: Puzzle,
    pub(super) start: Board,
}

impl Pack {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(game: &str) -> Option<Self> {
        let (text, themes) = (study::packs::pack(game)?.into(), study::packs::themes(game)?.into());
        Some(Self { kind: BoardGame::from_slug(game)?, text, themes })
    }

    pub fn count(&self) -> u32 {
        study::packs::count(&self.text)
    }

    pub fn theme(&self, number: u32) -> Option<Theme> {
        Theme::from_letter(*self.themes.as_bytes().get(number.checked_sub(1)? as usize)?)
    }

    /// Those that its puzzles have.
    pub fn all_themes(&self) -> Vec<Theme> {
        Theme::ALL
            .into_iter()
            .map(|it| it.0)
            .filter(|it| self.themes.contains(it.letter()))
            .collect()
    }

    pub fn numbered(&self, number: u32) -> Option<Task> {
        let puzzle = Puzzle::numbered(&self.text, number)?;
        let start = Start::read(self.kind, &puzzle.link("")).ok()?.board();
        Some(Task { kind: self.kind, number, mistake: None, date: None, puzzle, start })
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
            return self
                .numbered(task.number.checked_add_signed(step).filter(|_| task.number > 0)?);
        };
        let date = date_of(day_number(date)?.checked_add_signed(step)?);
        self.daily(&date).filter(|_| step < 0 || *date <= *today)
    }
}

/// How hard a puzzle is, on the scale of the player's rating. It goes by the order of the pack alone.
pub fn rating(number: u32) -> u32 {
    290 + 10 * number.min(STARTERS) + number.saturating_sub(STARTERS) * 4 / 3
}

impl Task {
    pub fn of_mistake(mistake: Mistake) -> Self {
        let (kind, start) = (mistake.start.kind(), mistake.start.board());
        let puzzle = Puzzle { position: start.position(), within: None };
        Self { kind, number: 0, mistake: Some(mistake), date: None, puzzle, start }
    }

    /// The solver's.
    pub fn side(&self) -> Side {
        self.puzzle.position.turn
    }

    pub fn link(&self) -> Pairs {
        let key = if self.date.is_some() { DAILY } else { NUMBER };
        let mut link = Pairs::default();
        link.push(if self.mistake.is_some() { MISTAKE } else { key }, &self.name());
        link
    }

    /// Its position and its rules, after some moves.
    pub fn position_link(&self, moves: &str) -> Pairs {
        let mut link = self.mistake.as_ref().map_or_else(|| self.puzzle.link(""), Mistake::link);
        link.set("moves", moves);
        link
    }

    /// Its date or its mistake's id, or else its number.
    pub fn name(&self) -> String {
        let id = self.mistake.as_ref().map(|mistake| mistake.id.clone());
        id.or_else(|| self.date.clone()).unwrap_or_else(|| self.number.to_string())
    }

    /// From 0 for the starters, by the days of the week in twos, to 4 for Sunday's.
    pub fn difficulty(&self) -> u32 {
        self.number.checked_sub(STARTERS + 1).map_or(0, |place| (1 + place / (2 * WEEKS)).min(4))
    }
}
