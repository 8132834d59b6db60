//! The computer that follows a player's rating.

use crate::rng;
use engine::{Effort, Player, gomoku, ladder, othello};
use rules::rating::{GAMES, Rating};
use rules::{Game, Next, Outcome, Record, Side};

const SETTLING: usize = 20;
const COUNTED: usize = 40;
const PLAYERS: u64 = 3;

/// The score of players of one strength, in per cent, over the games after their first twenty.
fn settled_score<P: Player>(own: Effort) -> usize {
    let ([mut player, mut computer], mut score) = ([(); 2].map(|()| P::default()), 0);
    for seed in 0..PLAYERS {
        let (mut rating, rng) = (Rating::new(GAMES), &mut rng(seed));
        for (number, mine) in Side::BOTH.into_iter().cycle().take(SETTLING + COUNTED).enumerate() {
            let mut record = Record::<P::Game>::new(Default::default());
            while let Next::Turn(side) = record.game().next() {
                let (seat, effort) = match side == mine {
                    true => (&mut player, own),
                    false => (&mut computer, ladder::effort(P::LADDER, rating.points, rng)),
                };
                record.push(seat.choose(record.game(), effort, rng).unwrap().cell).unwrap();
            }
            let halves = match record.game().next() {
                Next::Over(Outcome::Won(winner)) => 2 * u32::from(winner == mine),
                _ => 1,
            };
            rating = rating.after(rating.points, halves);
            score += if number < SETTLING { 0 } else { halves as usize };
        }
    }
    50 * score / (COUNTED * PLAYERS as usize)
}

fn settle<P: Player>() {
    let scores = [0, 1, 2, 3].map(|level| settled_score::<P>(P::LEVELS[level]));
    println!("{}: {scores:?}", P::Game::SLUG);
    assert!(scores.iter().all(|score| (40..=60).contains(score)), "{scores:?}");
    assert!(P::LADDER.is_sorted_by(|low, high| low.0 < high.0));
}

#[test]
fn othello_players_of_fixed_strength_settle_at_about_half() {
    settle::<othello::Engine>();
}

#[test]
fn gomoku_players_of_fixed_strength_settle_at_about_half() {
    settle::<gomoku::Engine>();
}

#[test]
fn a_rating_follows_elos_curve_and_has_a_floor() {
    let new = Rating::new(GAMES);
    let [even, upset] = [0, 400].map(|lead| new.after(new.points + lead, 2).change);
    assert_eq!(100 * upset / (2 * even), 90, "ten to one");
    assert_eq!((0..9).fold(new, |it, _| it.after(it.points, 0)).points, rules::rating::LOWEST);
}
