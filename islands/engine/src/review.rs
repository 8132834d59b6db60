//! A finished board game, gone over move by move.

use crate::{Effort, Player};
use rand::Rng;
use rules::{Cell, Game, Next, Outcome, Record, Review, Side, Slip};

/// The time for a whole game.
const MS: u32 = 3000;
/// A move that gives away less advantage than this is not worth a remark.
const SLIP: i32 = 12;

/// It names three slips at most.
pub fn review<P: Player>(player: &mut P, record: &Record<P::Game>, rng: &mut impl Rng) -> Review {
    let events = record.events();
    let effort = Effort { noise: 0, ..P::timed((MS / (events.len() as u32 + 1)).min(150)) };
    let sign = |side| if side == Side::One { 1 } else { -1 };
    // From the end backwards, so that what is learnt of later positions informs the earlier ones.
    let mut judged: Vec<(i32, Option<(Side, Cell)>)> = (0..=events.len())
        .rev()
        .map(|count| {
            let game = record.after(count);
            match (game.next(), player.choose(&game, effort, rng)) {
                (Next::Turn(side), Some(best)) => {
                    (sign(side) * P::advantage(best.score), Some((side, best.cell)))
                }
                (Next::Over(Outcome::Won(side)), _) => (sign(side) * 100, None),
                _ => (0, None),
            }
        })
        .collect();
    judged.reverse();
    let slip = |(place, &played): (usize, &Cell)| {
        let (side, better) = judged[place].1.filter(|best| best.1 != played)?;
        let cost = sign(side) * (judged[place].0 - judged[place + 1].0);
        (cost >= SLIP).then_some(Slip { place: place as u32, side, played, better, cost })
    };
    let mut slips: Vec<_> = events.iter().enumerate().filter_map(slip).collect();
    slips.sort_by_key(|slip| -slip.cost);
    slips.truncate(3);
    Review { advantages: judged.iter().map(|judged| judged.0).collect(), slips }
}
