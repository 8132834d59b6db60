//! A random opening that leaves the game about level.

use super::Analyst;
use crate::Clock;
use crate::analysis::{Aim, Analyst as _, Memory, Survey};
use rand::Rng;
use rules::analysis::Opening;
use rules::othello::{Othello, Settings};
use rules::{Cell, Record, below};

/// A margin of no more discs than this is level.
const LEVEL: u16 = 2;
const TRIES: usize = 200;
const KNOWN_BITS: u32 = 14;

/// It plays random lines until one is level. On a board too small to have one, it is the nearest that was tried.
pub fn level_opening(settings: Settings, rng: &mut impl Rng) -> Option<Opening> {
    let (mut analyst, mut nearest) = (Analyst::new(KNOWN_BITS), None);
    for _ in 0..TRIES {
        let record = random_line(settings, rng);
        // A glance is enough to turn down most lines.
        let gap = match gap(&mut analyst, record.game(), 1) {
            Some(glance) if glance <= 2 * LEVEL => gap(&mut analyst, record.game(), 40),
            glance => glance,
        };
        let Some(gap) = gap else { continue };
        if nearest.as_ref().is_none_or(|(least, _)| gap < *least) {
            nearest = Some((gap, Opening(record.events().to_vec())));
        }
        if gap <= LEVEL {
            break;
        }
    }
    nearest.map(|(_, opening)| opening)
}

fn random_line(settings: Settings, rng: &mut impl Rng) -> Record<Othello> {
    let mut record = Record::<Othello>::new(settings);
    for _ in 0..Opening::length(record.game().size()) {
        let legal: Vec<Cell> = record.game().legal().cells().collect();
        if legal.is_empty() || record.push(legal[below(rng, legal.len() as u32) as usize]).is_err()
        {
            break;
        }
    }
    record
}

/// How many discs a position is from level, after the nodes of about `ms`. `None` if the game is over.
fn gap(analyst: &mut Analyst, game: &Othello, ms: u64) -> Option<u16> {
    let search = analyst.load(game, Memory::Blank)?;
    *search.clock() = Clock::of_nodes(u64::MAX);
    let aim = Aim { best: 1, played: None, nodes: ms * search.means().pace, solves: 14 };
    let mut survey = Survey::new(search, aim);
    survey.advance(search);
    Some(survey.candidates().first()?.value.number().unsigned_abs())
}
