//! Final scores that are yet to be entered on their game's scoreboard. Each has a place of its own.

use super::Store;
use super::ledger::{Entry, EntryKind, Ledger};
use super::value::{self, as_id, key};
use rules::Pairs;

/// What ends the name of a line whose match had a coach.
const COACHED: &str = ".coached";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub board: String,
    pub points: u32,
    /// The match's id. A guest's match has none, and is not entered. Nor is one that is `unplayed`.
    pub id: Option<String>,
    pub coached: bool,
    pub unplayed: bool,
}

impl Score {
    pub fn read(pairs: &Pairs) -> Option<Self> {
        Some(Self {
            board: pairs.get("board")?.to_owned(),
            points: rules::parse_digits(pairs.get("score")?)?,
            id: pairs.get("match").map(as_id),
            coached: pairs.get("coached") == Some("1"),
            unplayed: pairs.get("unplayed") == Some("1"),
        })
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push("board", &self.board);
        pairs.push_number("score", self.points);
        self.id.iter().for_each(|id| pairs.push("match", id));
        for (key, is_set) in [("coached", self.coached), ("unplayed", self.unplayed)] {
            if is_set {
                pairs.push(key, "1");
            }
        }
        pairs
    }

    /// The name of its line among the records.
    pub fn line(&self) -> Option<String> {
        let mark = if self.coached { COACHED } else { "" };
        Some(format!("{}.{}{mark}", self.board, self.id.as_ref()?))
    }

    /// Its line, once it is entered.
    pub fn entered<'a>(&self, records: &'a Ledger) -> Option<&'a Entry> {
        let id = self.id.as_deref()?;
        records.of(EntryKind::Line).find(|line| line.name.split('.').nth(1) == Some(id))
    }

    pub fn is_coached(line: &Entry) -> bool {
        line.name.ends_with(COACHED)
    }

    fn place(&self, game: &str) -> Option<String> {
        Some(key(game, &["score.", self.id.as_ref()?].concat()))
    }
}

impl Store {
    /// Keeps a score until it is entered or declined, and says whether nothing was lost.
    pub fn offer_score(&self, game: &str, score: &Score) -> bool {
        let place = score.place(game).filter(|_| score.entered(&self.records(game)).is_none());
        place.is_none_or(|place| self.set(&place, &value::wrap(&score.pairs())))
    }

    /// The scores that wait for a name.
    pub fn scores(&self, game: &str) -> Vec<Score> {
        let (keys, records) = (self.keys_of(game, "score."), self.records(game));
        let scores = keys.iter().filter_map(|key| Score::read(&self.pairs(key).ok()?));
        scores.filter(|score| score.entered(&records).is_none()).collect()
    }

    /// Stops offering a score.
    pub fn settle_score(&self, game: &str, score: &Score) {
        score.place(game).inspect(|place| self.device.remove(place));
    }
}
