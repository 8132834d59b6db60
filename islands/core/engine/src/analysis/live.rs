//! The values of a position's moves, deepening for as long as a page asks.

use super::{Aim, Analyst, Memory, Survey};
use crate::Clock;
use crate::link::record;
use rules::analysis::Values;

const KNOWN_BITS: u32 = 19;
/// The first step is short, so that values follow a move at once.
const FIRST_MS: u32 = 15;
const STEP_MS: u32 = 80;
/// No deeper round begins after about this long, so that a page left open comes to rest.
const DEEPEN_MS: u64 = 20_000;
/// Nor does anything go on after this long.
const MOST_MS: u64 = 600_000;

pub struct Live<A> {
    analyst: A,
    /// The link that was last asked about, and the work on it.
    task: Option<(String, Survey)>,
}

impl<A: Analyst> Default for Live<A> {
    fn default() -> Self {
        Self { analyst: A::new(KNOWN_BITS), task: None }
    }
}

impl<A: Analyst> Live<A> {
    /// Works a little more on the position at the end of a link. `None` if that cannot be read.
    pub fn step(&mut self, link: &str) -> Option<Values> {
        let record = record::<A::Game>(link)?;
        let begun = self.task.take().filter(|task| task.0 == link);
        let (memory, mut ms) =
            if begun.is_some() { (Memory::Same, STEP_MS) } else { (Memory::Older, FIRST_MS) };
        let Some(search) = self.analyst.load(record.game(), memory) else {
            return Some(Values { done: true, ..Values::default() });
        };
        let means = search.means();
        let nodes = DEEPEN_MS * means.pace;
        let aim = Aim { best: means.shown, played: None, nodes, solves: means.solves_live };
        let (_, survey) =
            self.task.insert(begun.unwrap_or_else(|| (link.to_owned(), Survey::new(search, aim))));
        let done = loop {
            *search.clock() = Clock::start(ms);
            let done = survey.nodes >= MOST_MS * means.pace || survey.advance(search);
            if !survey.candidates().is_empty() {
                break done;
            }
            ms *= 2;
        };
        let depth = survey.depth(search.empties());
        Some(Values { candidates: survey.candidates(), line: survey.line(), depth, done })
    }

    /// How many have gone into the position last asked about.
    pub fn nodes(&self) -> u64 {
        self.task.as_ref().map_or(0, |(_, survey)| survey.nodes)
    }
}
