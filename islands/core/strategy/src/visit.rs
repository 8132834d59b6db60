//! A visit to the six-deck table, with its luck and its skill told apart. However long it lasts, it keeps to one size.

use crate::{Cell, PARTS, Situation, Terms};
use rules::blackjack::{Blackjack, Choice};
use rules::{Game, Pairs, Record, parse_digits};

/// When the curve has more points than this, every other one goes.
const MOST_POINTS: usize = 48;
/// Of more cells than this, the cheapest is forgotten. Its cost stays in the total.
const MOST_SLIPS: usize = 24;
/// Its notes: its sums, its curve and its slips. Each is rows of values.
const KEYS: [&str; 3] = ["visit", "curve", "slips"];

/// How things stood after some round. Amounts here are in [`PARTS`] of a chip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub round: u64,
    pub bankroll: u64,
    /// What the bets so far lose on average under perfect play.
    pub house_share: u64,
}

/// The errors in one cell of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub cell: Cell,
    /// At the latest of them.
    pub chosen: Choice,
    pub right: Choice,
    pub times: u64,
    pub cost: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// From the start, at even steps, and then the latest round.
    pub curve: Vec<Point>,
    pub choices: u64,
    pub errors: u64,
    /// What they lose on average, beyond the house's share.
    pub cost: u64,
    /// The costliest first.
    pub slips: Vec<Slip>,
    /// How many times the step of the curve has been doubled.
    doublings: u64,
}

pub fn in_chips(amount: u64) -> f64 {
    amount as f64 / PARTS
}

impl Visit {
    pub fn latest(&self) -> Point {
        self.curve.last().copied().unwrap_or_default()
    }

    /// What it has won or lost so far, in chips.
    pub fn result(&self) -> f64 {
        in_chips(self.latest().bankroll)
            - in_chips(self.curve.first().map_or(0, |start| start.bankroll))
    }

    /// Adds the next shoe, as far as it has been played.
    pub fn with(mut self, shoe: &Record<Blackjack>) -> Self {
        let mut game = shoe.after(0);
        let bankroll = |game: &Blackjack| game.bankroll().halves as u64 * PARTS as u64 / 2;
        if self.curve.is_empty() {
            self.curve.push(Point { bankroll: bankroll(&game), ..Point::default() });
        }
        for &event in shoe.events() {
            let terms = Terms::of(&game);
            if let Some(chosen) = Choice::of(event)
                && let Some(faced) = Situation::of(&game, terms)
            {
                self.judge(faced, chosen, game.last_bet().into());
            }
            if game.apply(event).is_ok() && game.is_settled() {
                let Point { round, house_share, .. } = self.latest();
                let house_share = house_share + u64::from(game.last_bet()) * terms.edge() as u64;
                self.plot(Point { round: round + 1, bankroll: bankroll(&game), house_share });
            }
        }
        self
    }

    fn plot(&mut self, point: Point) {
        self.doublings += u64::from(point.round >> self.doublings >= MOST_POINTS as u64);
        self.curve.retain(|point| point.round % (1 << self.doublings) == 0);
        self.curve.push(point);
    }

    fn judge(&mut self, Situation { cell, gains, .. }: Situation, chosen: Choice, bet: u64) {
        let (right, cost) = (gains.best(), u64::from(gains.cost(chosen)) * bet);
        self.choices += 1;
        if chosen == right {
            return;
        }
        (self.errors, self.cost) = (self.errors + 1, self.cost + cost);
        let earlier = self
            .slips
            .iter()
            .position(|slip| slip.cell == cell)
            .map(|place| self.slips.remove(place));
        let (times, cost) = earlier.map_or((1, cost), |slip| (slip.times + 1, slip.cost + cost));
        let place = self.slips.partition_point(|slip| slip.cost >= cost);
        self.slips.insert(place, Slip { cell, chosen, right, times, cost });
        self.slips.truncate(MOST_SLIPS);
    }

    /// A row that cannot be read is left out.
    pub fn read(notes: &Pairs) -> Self {
        let [sums, curve, slips] = KEYS.map(|key| notes.get(key).unwrap_or("").split('_'));
        let point = |row| {
            numbers(row).map(|[round, bankroll, house_share]| Point {
                round,
                bankroll,
                house_share,
            })
        };
        let slip = |row: &str| {
            let (code, rest) = row.split_once('.')?;
            let [chosen, right, times, cost] = numbers(rest)?;
            let [chosen, right] =
                [chosen, right].map(|place| Choice::ALL.get(place as usize).copied());
            Some(Slip { cell: Cell::parse(code)?, chosen: chosen?, right: right?, times, cost })
        };
        let [choices, errors, cost, doublings] =
            sums.into_iter().find_map(numbers).unwrap_or_default();
        let (curve, slips) = (curve.filter_map(point).collect(), slips.filter_map(slip).collect());
        Self { curve, choices, errors, cost, slips, doublings: doublings.min(32) }
    }

    pub fn write(&self, notes: &mut Pairs) {
        let point = |it: &Point| row(&[it.round, it.bankroll, it.house_share]);
        let slip = |it: &Slip| {
            it.cell.code() + "." + &row(&[it.chosen as u64, it.right as u64, it.times, it.cost])
        };
        let rows: [Vec<String>; 3] = [
            vec![row(&[self.choices, self.errors, self.cost, self.doublings])],
            self.curve.iter().map(point).collect(),
            self.slips.iter().map(slip).collect(),
        ];
        KEYS.iter().zip(rows).for_each(|(key, rows)| notes.set(key, &rows.join("_")));
    }
}

fn row(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(".")
}

/// They are held far below the largest that a sum can take.
fn numbers<const N: usize>(row: &str) -> Option<[u64; N]> {
    let number = |text| parse_digits::<u64>(text).filter(|&number| number < 1 << 56);
    row.split('.').map(number).collect::<Option<Vec<u64>>>()?.try_into().ok()
}
