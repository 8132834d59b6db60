//! What the engine has found, and what to ask it next. It works in short steps, one question at a time.

use super::Analysis;
use rules::analysis::{Finding, Judgement, Judging, Opening, Review, Values};
use rules::{Ask, Event, Pairs, Question};
use study::Start;

/// How many positions keep their values, so that stepping back to one shows them at once.
const MOST_KNOWN: usize = 200;
/// A new position's values get this many steps before the review goes on.
const FIRST_STEPS: u32 = 2;
/// After those, one step in this many is theirs until the review has ended.
const SHARE: u32 = 9;

/// A question that is with the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job(pub Question);

#[derive(Clone)]
pub struct Findings {
    start: Start,
    review: Review,
    /// The link of the position whose values are wanted.
    shown: Option<String>,
    /// By link, the latest last.
    known: Vec<(String, Values)>,
    /// The link of the variation on show, and the judgement of its last move once that has come.
    tried: Option<(String, Option<Judgement>)>,
    /// The steps taken since the position changed.
    steps: u32,
    /// The seed of the level opening that is wanted.
    opening: Option<u64>,
}

impl Findings {
    pub fn new(start: Start) -> Self {
        let (review, known) = (Review::default(), Vec::new());
        Self { start, review, shown: None, known, tried: None, steps: 0, opening: None }
    }

    /// Turns to an analysis as it now stands. Values are sought only while they are `on` show.
    pub fn follow(&mut self, analysis: &Analysis, on: bool) {
        let study = analysis.study();
        if self.start != *study.start() {
            (self.start, self.review) = (*study.start(), Review::default());
        }
        self.review.follow(&study.unbroken_moves());
        let wanted = on && analysis.is_exploring() && study.board().turn().is_some();
        let link = || study.position_link(study.current()).text();
        let shown = wanted.then(link);
        let tried = (analysis.is_exploring() && !analysis.is_in_game()).then(link);
        if self.tried.as_ref().map(|tried| &tried.0) != tried.as_ref() {
            self.tried = tried.map(|link| (link, None));
        }
        if self.shown != shown {
            (self.shown, self.steps) = (shown, 0);
        }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Those of the position on show.
    pub fn values(&self) -> Option<&Values> {
        self.known.iter().rfind(|known| Some(&known.0) == self.shown.as_ref()).map(|known| &known.1)
    }

    /// That of the move on show, be it one of the game's or one that was tried.
    pub fn judgement(&self, analysis: &Analysis) -> Option<&Judgement> {
        match &self.tried {
            Some((_, judgement)) => judgement.as_ref(),
            None if !analysis.is_exploring() => None,
            None => self.review.judgements().get(analysis.place().checked_sub(1)?),
        }
    }

    pub fn seek_opening(&mut self, seed: u64) {
        self.opening = Some(seed);
    }

    pub fn give_up_opening(&mut self) {
        self.opening = None;
    }

    pub fn seeks_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// The next question, or nothing if the engine may rest.
    pub fn job(&self) -> Option<Job> {
        let unsettled = self.values().is_none_or(|values| !values.done);
        let values =
            self.shown.clone().filter(|_| unsettled).map(|link| self.ask(Values::ASK, link));
        let values_first = self.steps < FIRST_STEPS || self.steps.is_multiple_of(SHARE);
        match self.opening {
            Some(seed) => {
                let link = super::editor::without_position(&self.start).pairs().text();
                Some(Job(Question { seed, ..self.ask(Opening::ASK, link).0 }))
            }
            None if values_first => values.or_else(|| self.judging()),
            None => self.judging().or(values),
        }
    }

    /// A move that is being tried comes before the game's.
    fn judging(&self) -> Option<Job> {
        if let Some((link, None)) = &self.tried {
            return Some(self.ask(Judging::ASK, link.clone()));
        }
        let mut link: Pairs = self.start.pairs();
        link.push(
            "moves",
            &self.review.wanted()?.iter().map(|cell| cell.text()).collect::<String>(),
        );
        Some(self.ask(Judging::ASK, link.text()))
    }

    fn ask(&self, ask: Ask, link: String) -> Job {
        Job(Question { game: self.start.kind().slug().to_owned(), link, ask, seed: 0 })
    }

    /// Takes the engine's reply. The position may have changed since the question. An opening that is still
    /// wanted is handed back.
    pub fn hear(&mut self, job: &Job, reply: &[u8]) -> postcard::Result<Option<Opening>> {
        match job.0.ask {
            Values::ASK => self.note(&job.0.link, postcard::from_bytes(reply)?),
            Judging::ASK => self.judge(job, postcard::from_bytes(reply)?),
            _ => {
                let (wanted, opening) =
                    (self.job().as_ref() == Some(job), postcard::from_bytes(reply)?);
                self.opening = None;
                return Ok(wanted.then_some(opening));
            }
        }
        self.steps += 1;
        Ok(None)
    }

    /// A search that has begun again does not undo what an earlier one found.
    fn note(&mut self, link: &str, values: Values) {
        let old =
            self.known.iter().position(|known| known.0 == link).map(|at| self.known.remove(at));
        let deeper = old.filter(|old| !values.done && old.1.depth > values.depth);
        self.known.drain(..self.known.len().saturating_sub(MOST_KNOWN - 1));
        self.known.push(deeper.unwrap_or((link.to_owned(), values)));
    }

    fn judge(&mut self, job: &Job, judging: Judging) {
        if let Judging::Done(judgement) = judging
            && self.judging().as_ref() == Some(job)
        {
            match &mut self.tried {
                Some((_, awaited @ None)) => *awaited = Some(judgement),
                _ => self.review.add(judgement),
            }
        }
    }
}
