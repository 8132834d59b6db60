//! A sequential probability ratio test, over pairs of games from one opening.

use std::str::FromStr;

/// Either verdict is wrong this often.
const RISK: f64 = 0.05;

/// Tells whether the first player leads by `low` Elo or by `high`.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Default)]
pub struct Tally(pub [u32; 5]);

impl Tally {
    /// The mean score of a game, and that mean's variance.
    pub fn score(&self) -> (f64, f64) {
        // One imagined pair, spread over all results, keeps a few like results from looking certain.
        let counts = self.0.map(|count| f64::from(count) + 0.2);
        let pairs: f64 = counts.iter().sum();
        let mean_of = |of: &dyn Fn(f64) -> f64| {
            (0..)
                .zip(counts)
                .map(|(halves, count)| count * of(f64::from(halves) / 4.0))
                .sum::<f64>()
                / pairs
        };
        let mean = mean_of(&|score| score);
        (mean, mean_of(&|score| (score - mean).powi(2)) / pairs)
    }
}

impl Sprt {
    /// The logarithm of how much likelier `high` is than `low`, by the normal approximation.
    pub fn evidence(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let (mean, variance) = tally.score();
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// The lead that is accepted, once there is evidence enough.
    pub fn verdict(self, tally: &Tally) -> Option<f64> {
        let evidence = self.evidence(tally);
        let enough = evidence.abs() >= ((1.0 - RISK) / RISK).ln();
        enough.then_some(if evidence > 0.0 { self.high } else { self.low })
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.parse().ok().filter(|elo: &f64| elo.is_finite());
        text.split_once(',')
            .and_then(|(low, high)| Some(Self { low: elo(low)?, high: elo(high)? }))
            .filter(|test| test.low < test.high)
            .ok_or("expected two Elo leads, the lower first, such as 0,30")
    }
}
