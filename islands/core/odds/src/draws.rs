//! Every way in which a dealer's hand can go. The same cards in any order are one step, so there are
//! hundreds of steps where there would be tens of thousands of orders.

use crate::cards::{Held, House, Unseen};

/// A dealer's totals run from 0 to 26.
const TOTALS: usize = 27;

/// A hand to which the dealer must draw.
struct Step {
    held: Held,
    /// Its cards, other than the one that lies face up.
    drawn: Unseen,
    /// Where each value leads, from the ace: to a final total, or to [`TOTALS`] plus a later step's place.
    next: [usize; 10],
}

pub struct Draws {
    house: House,
    steps: Vec<Step>,
}

impl Draws {
    pub fn from(up: Held, house: House) -> Self {
        let mut steps = vec![Step { held: up, drawn: Unseen::default(), next: [0; 10] }];
        let mut place = 0;
        while let Some(&Step { held, drawn, .. }) = steps.get(place) {
            for value in 1..=10 {
                let (held, drawn) = (held.with(value), drawn.with(value));
                steps[place].next[value as usize - 1] = if house.draws_to(held) {
                    let known = steps.iter().rposition(|step| step.drawn == drawn);
                    TOTALS
                        + known.unwrap_or_else(|| {
                            steps.push(Step { held, drawn, next: [0; 10] });
                            steps.len() - 1
                        })
                } else {
                    house.points(held) as usize
                };
            }
            place += 1;
        }
        Self { house, steps }
    }

    /// The mean of `payoff` over the final totals, where the face-down card is not of the value `ruled_out`.
    /// A dealer who finds the deck empty stands.
    pub fn mean(&self, unseen: Unseen, ruled_out: u32, payoff: &impl Fn(u32) -> f64) -> f64 {
        let mut chances = vec![0.0; TOTALS + self.steps.len()];
        chances[TOTALS] = 1.0;
        for (place, step) in self.steps.iter().enumerate() {
            let chance = chances[TOTALS + place];
            if chance == 0.0 {
                continue;
            }
            let left: [f64; 10] = std::array::from_fn(|index| match index as u32 + 1 {
                value if place == 0 && value == ruled_out => 0.0,
                value => unseen.count(value) - step.drawn.count(value),
            });
            let all: f64 = left.iter().sum();
            if all == 0.0 {
                chances[self.house.points(step.held) as usize] += chance;
                continue;
            }
            let each = chance / all;
            step.next.iter().zip(left).for_each(|(&next, left)| chances[next] += each * left);
        }
        (0..).zip(&chances[..TOTALS]).map(|(total, chance)| chance * payoff(total)).sum()
    }
}
