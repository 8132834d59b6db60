//! This site's own ratings. They follow Elo's curve, on which a lead of 400 wins ten games for each loss.

/// Nobody's rating falls below this.
pub const LOWEST: u32 = 100;
/// The smallest step, which lets a rating follow a player who improves.
const LEAST_STEP: f64 = 60.0;

/// Where a newcomer's rating begins, and how far an even contest first moves it, doubled.
#[derive(Clone, Copy)]
pub struct Scale {
    start: u32,
    first_step: u32,
}

pub const GAMES: Scale = Scale { start: 400, first_step: 520 };
pub const PUZZLES: Scale = Scale { start: 400, first_step: 160 };

/// A rating moves in long steps until wins and losses take turns, and in shorter ones with each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: u32,
    /// What the latest result did to it.
    pub change: i32,
    pub results: u32,
    first_step: u32,
    turns: u32,
}

impl Rating {
    pub fn new(Scale { start, first_step }: Scale) -> Self {
        Self { points: start, change: 0, results: 0, first_step, turns: 0 }
    }

    /// `halves` is 2 for a win, 1 for a draw and 0 for a loss.
    pub fn after(self, opponent: u32, halves: u32) -> Self {
        let surprise = f64::from(halves.min(2)) / 2.0 - expected(self.points, opponent);
        let turns = self.turns + u32::from(surprise * f64::from(self.change) < 0.0);
        let step = (f64::from(2 * self.first_step) / f64::from(2 + turns)).max(LEAST_STEP);
        let points = self.points.saturating_add_signed((step * surprise) as i32).max(LOWEST);
        let change = points as i32 - self.points as i32;
        Self { points, change, results: self.results + 1, turns, ..self }
    }
}

/// The share of the points that a player can expect. The powers are taken in steps of ten points, which
/// spares a page the code of `powf`.
fn expected(own: u32, other: u32) -> f64 {
    const TEN_POINTS: f64 = 1.059_253_7;
    let odds = (0..own.abs_diff(other).min(1200) / 10).fold(1.0, |odds, _| odds * TEN_POINTS);
    if own >= other { odds / (1.0 + odds) } else { 1.0 / (1.0 + odds) }
}
