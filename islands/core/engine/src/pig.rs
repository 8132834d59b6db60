//! Pig, solved by value iteration.

use rules::pig::{GOAL, Pig};
use rules::{Game, Next};

const N: usize = GOAL as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    Best,
    HoldAt20,
}

/// The chance of winning after each choice.
#[derive(Clone, Copy, Debug)]
pub struct Chances {
    pub roll: f64,
    pub hold: f64,
}

pub struct Odds {
    policies: [Policy; 2],
    /// By side, own score and the other's: the chance of winning from the start of a turn.
    starts: Vec<[[f64; N]; N]>,
}

impl Odds {
    /// Scores never fall, so a pair of scores depends only on higher pairs, and on itself through a
    /// lost turn. Each pair is iterated until it settles.
    pub fn solve(policies: [Policy; 2]) -> Self {
        let mut odds = Self { policies, starts: vec![[[0.5; N]; N]; 2] };
        for (one, two) in (0..N).rev().flat_map(|one| (0..N).rev().map(move |two| (one, two))) {
            loop {
                let before = odds.starts[0][one][two];
                odds.starts[1][two][one] = odds.at(1, two, one, 0).roll;
                odds.starts[0][one][two] = odds.at(0, one, two, 0).roll;
                if (odds.starts[0][one][two] - before).abs() < 1e-11 {
                    break;
                }
            }
        }
        odds
    }

    /// For the `side`, counted from 0, that has `total` this turn.
    pub fn at(&self, side: usize, mine: usize, theirs: usize, total: usize) -> Chances {
        let passing = |score: usize| 1.0 - self.starts[1 - side][theirs][score];
        // By score plus turn total, with the goal and all above it won.
        let mut chance = [1.0; N + 7];
        let (mut advice, mut ahead) = (Chances { roll: 1.0, hold: 1.0 }, 5.0);
        for reached in (mine + total..N).rev() {
            ahead += chance[reached + 2] - chance[reached + 7];
            advice = Chances { roll: (passing(mine) + ahead) / 6.0, hold: passing(reached) };
            chance[reached] = match self.policies[side] {
                Policy::Best => advice.roll.max(advice.hold),
                Policy::HoldAt20 if reached - mine >= 20 => advice.hold,
                Policy::HoldAt20 => advice.roll,
            };
        }
        advice
    }

    /// The lowest turn total that the first side does best to hold, if it should not roll all the way to the goal.
    pub fn hold_at(&self, mine: usize, theirs: usize) -> Option<usize> {
        (1..N - mine).find(|&total| {
            let Chances { roll, hold } = self.at(0, mine, theirs, total);
            hold > roll
        })
    }

    /// For the side to move. A game to a lower goal is the full game with a head start for both.
    pub fn advise(&self, game: &Pig) -> Option<Chances> {
        let Next::Turn(side) = game.next() else {
            return None;
        };
        let [mine, theirs] =
            [side, side.other()].map(|side| (game.score(side) + GOAL - game.goal()) as usize);
        Some(self.at(side.index(), mine, theirs, game.turn_total() as usize))
    }
}
