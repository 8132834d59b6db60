//! A study as it is stored. Its moves stay text until they are wanted, so a long list is quick to read.

use super::origin::Origin;
use crate::{BoardGame, Start, Study, limits};
use play::SEATS;
use play::store::value::{self, STUDY, STUDY_VERSION};
use rules::{Pairs, ReadError, parse_digits};

const CHANGED: &str = "changed";
const REVISION: &str = "revision";
pub(super) const TITLE: &str = "tag.0.GN";
/// The keys by which two records of the same moves are known to be of different games.
const TELLING: [&str; 6] = [SEATS[0], SEATS[1], TITLE, "tag.0.EV", "tag.0.DT", "tag.0.RO"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedStudy {
    pub kind: BoardGame,
    pub id: String,
    /// When a person last changed it, in milliseconds since 1970. Until then it is 0.
    pub changed: u64,
    /// Rises with each save.
    pub(super) revision: u32,
    pub origin: Origin,
    /// The keys of its link.
    pub(super) link: Pairs,
}

impl SavedStudy {
    /// A study that nobody has changed yet. Its id stands for its game, so it is the same in any tab.
    pub(super) fn new(study: &Study, origin: Origin) -> Self {
        let (kind, link) = (study.start().kind(), study.pairs());
        let told = ["moves"].iter().chain(&TELLING).map(|key| link.get(key).unwrap_or(""));
        let game = told.fold(study.start().pairs().text(), |game, value| game + "\n" + value);
        Self { kind, id: value::digest(&game, 12), changed: 0, revision: 0, origin, link }
    }

    pub fn parse(kind: BoardGame, text: &str) -> Result<Self, ReadError> {
        let mut link = value::unwrap(text, STUDY_VERSION)?;
        let id =
            link.get(STUDY).filter(|id| value::is_id(id)).ok_or(ReadError::key(STUDY))?.to_owned();
        let changed = link.get(CHANGED).and_then(parse_digits).unwrap_or(0).min(value::END_OF_TIME);
        let (revision, origin) = (link.number(REVISION, 0)?, Origin::read(&link));
        let mut said = Pairs::default();
        origin.write(&mut said);
        said.iter()
            .map(|pair| pair.0)
            .chain([STUDY, CHANGED, REVISION])
            .for_each(|key| link.remove(key));
        Ok(Self { kind, id, changed, revision, origin, link })
    }

    /// From the one slot for each game that version 2 had. It counts as `changed` then.
    pub fn from_version_2(kind: BoardGame, text: &str, changed: u64) -> Result<Self, ReadError> {
        let pairs = value::unwrap(text, value::VERSION)?;
        let link = play::link::read_within(
            pairs.get("link").ok_or(ReadError::key("link"))?,
            limits::LINK,
        )?;
        let study = Study::from_pairs(kind, &link).map_err(|_| ReadError::key("link"))?;
        Ok(Self { changed, ..Self::new(&study, Origin::read(&pairs)) })
    }

    pub fn text(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push(STUDY, &self.id);
        pairs.push(CHANGED, &self.changed.to_string());
        pairs.push_number(REVISION, self.revision);
        self.origin.write(&mut pairs);
        self.link.iter().for_each(|(key, value)| pairs.push(key, value));
        value::wrap_as(&pairs, STUDY_VERSION)
    }

    /// All of it, replayed through the rules.
    pub fn study(&self) -> Result<Study, ReadError> {
        Study::from_pairs(self.kind, &self.link).map_err(|_| ReadError::key("moves"))
    }

    /// Its game alone, with the players and the facts, which is all that a list needs.
    pub fn game(&self) -> Option<Study> {
        Study::game_of(self.kind, &self.link).ok()
    }

    /// Empty where it has none.
    pub fn title(&self) -> &str {
        self.link.get(TITLE).unwrap_or("")
    }

    /// The text of every note in it.
    pub fn notes(&self) -> Vec<&str> {
        self.link
            .iter()
            .filter(|pair| pair.0.starts_with(crate::link::NOTE))
            .map(|pair| pair.1)
            .collect()
    }

    /// Whether the two are of one game: they have one source, or else the same moves and nothing to tell them apart.
    pub(super) fn is_of_game(&self, other: &Self) -> bool {
        let both = |key| [self, other].map(|saved| saved.link.get(key));
        let agree = |key| both(key).contains(&None) || both(key)[0] == both(key)[1];
        let is_same_record = || {
            let [own, theirs] = [self, other].map(|saved| Start::read(saved.kind, &saved.link));
            self.id == other.id || TELLING.into_iter().all(agree) && own == theirs
        };
        match [self, other].map(|saved| saved.origin.lasting_source()) {
            _ if self.kind != other.kind => false,
            [Some(own), Some(theirs)] if own == theirs => true,
            _ => (self.id == other.id || both("moves")[0] == both("moves")[1]) && is_same_record(),
        }
    }
}
