//! A finished board game, gone over move by move.

use crate::{Effort, Player};
use rand::Rng;
use rules::{Cell, Event, Game, Next, Outcome, Pairs, Record, Side};

/// The time for a whole game.
const MS: u32 = 3000;
/// A move that gives away less advantage than this is not worth a remark.
const SLIP: i32 = 12;

/// `advantage`: side one's, plus 100, before each move and at the end.
/// `slip`, up to three times, the worst first: the move's place, its side, the move, a better one, and the cost.
pub fn review<P: Player>(player: &mut P, record: &Record<P::Game>, rng: &mut impl Rng) -> Pairs {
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
        (cost >= SLIP).then_some((cost, place, side, played, better))
    };
    let mut slips: Vec<_> = events.iter().enumerate().filter_map(slip).collect();
    slips.sort_by_key(|slip| -slip.0);
    let mut reply = Pairs::default();
    for (advantage, _) in &judged {
        reply.push_number("advantage", (advantage + 100) as u32);
    }
    for (cost, place, side, played, better) in slips.into_iter().take(3) {
        reply.push(
            "slip",
            &format!("{place} {} {} {} {cost}", side.digit(), played.text(), better.text()),
        );
    }
    reply
}
