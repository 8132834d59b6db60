//! Pig and Dice-A-Roo.

use crate::assert_near;
use engine::pig::{Odds, Policy};
use rules::dice_a_roo::Level;

#[test]
fn pig_between_policies() {
    use Policy::{Best, HoldAt20};
    let first_wins = |policies| Odds::solve(policies).at(0, 0, 0, 0).roll;
    assert_near(first_wins([HoldAt20, HoldAt20]), 0.534698);
    assert_near(first_wins([Best, HoldAt20]), 0.587368);
    assert_near(1.0 - first_wins([HoldAt20, Best]), 0.522382);
}

#[test]
fn pig_under_best_play() {
    let odds = Odds::solve([Policy::Best; 2]);
    let holds = |mine, theirs, total| {
        let advice = odds.at(0, mine, theirs, total);
        advice.hold > advice.roll
    };
    for (mine, theirs, chance, hold_at) in
        [(0, 0, 0.530593, 21), (0, 50, 0.166511, 29), (50, 0, 0.874798, 15), (41, 49, 0.463658, 22)]
    {
        assert_near(odds.at(0, mine, theirs, 0).roll, chance);
        assert_eq!((0..50).find(|&total| holds(mine, theirs, total)), Some(hold_at));
    }
    assert!(!holds(41, 49, 27));
}

/// Against plain value iteration over every position of the short game itself.
#[test]
fn pigs_coach_is_right_for_a_lower_goal() {
    use rules::{Pairs, Record, pig::Pig};
    let odds = Odds::solve([Policy::Best; 2]);
    for goal in [30, 50] {
        let mut wins = vec![vec![vec![1.0_f64; goal + 6]; goal]; goal];
        let choices = |wins: &[Vec<Vec<f64>>], mine: usize, theirs: usize, total: usize| {
            let ahead: f64 = wins[mine][theirs][total + 2..=total + 6].iter().sum();
            ((1.0 - wins[theirs][mine][0] + ahead) / 6.0, 1.0 - wins[theirs][mine + total][0])
        };
        for _ in 0..60 {
            for (mine, theirs) in (0..goal * goal).rev().map(|at| (at / goal, at % goal)) {
                for total in (0..goal - mine).rev() {
                    let (roll, hold) = choices(&wins, mine, theirs, total);
                    wins[mine][theirs][total] = if total == 0 { roll } else { roll.max(hold) };
                }
            }
        }
        for (moves, mine, theirs, total) in [("r6r6r6", 0, 0, 18), ("r5hr6r6hr4", 5, 12, 4)] {
            let link = Pairs::parse(&format!("goal={goal}&moves={moves}")).unwrap();
            let found = odds.advise(Record::<Pig>::read(&link).unwrap().game()).unwrap();
            let (roll, hold) = choices(&wins, mine, theirs, total);
            assert_near(found.roll, roll);
            assert_near(found.hold, hold);
        }
    }
}

#[test]
fn the_chance_of_the_jackpot() {
    for (level, (times, out_of)) in
        Level::ALL.into_iter().zip([(32, 4375), (16, 875), (8, 175), (4, 35), (2, 7)])
    {
        let found = level.jackpot_odds();
        assert_eq!(found.0 * out_of, found.1 * times, "{level:?}");
    }
}
