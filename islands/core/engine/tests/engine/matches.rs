//! What a match's fairness rests on: its sequential test, and clocks that count nodes.

#[path = "../../examples/match/sprt.rs"]
mod sprt;

use crate::{game, rng};
use engine::{Clock, Player, othello};
use rules::below;
use sprt::{Sprt, Tally};

#[test]
fn the_sequential_test_is_wrong_about_one_time_in_twenty() {
    let (test, rng) = ("0,35".parse::<Sprt>().unwrap(), &mut rng(1));
    // A lead of 35 Elo wins 55% of games.
    for (percent, lead) in [(50, 0.0), (55, 35.0)] {
        let mut verdict = || {
            let mut tally = Tally::default();
            loop {
                tally.0[(0..2).filter(|_| below(rng, 100) < percent).count() * 2] += 1;
                if let Some(verdict) = test.verdict(&tally) {
                    return verdict;
                }
            }
        };
        let wrong = (0..1000).filter(|_| verdict() != lead).count();
        assert!((25..80).contains(&wrong), "{wrong} of 1000 at {percent}%");
    }
    assert!(["", "5", "30,0", "0,inf"].iter().all(|text| text.parse::<Sprt>().is_err()));
}

#[test]
fn a_search_that_is_timed_by_nodes_repeats_itself() {
    Clock::time_by(Some(|nodes| nodes as f64 / 1000.0));
    let [first, second] = [(); 2].map(|()| {
        let (mut engine, effort) = (othello::Engine::default(), othello::Engine::timed(50));
        let choice = engine.choose(&game("moves=f5d6c3"), effort, &mut rng(1)).unwrap();
        (choice.cell, choice.nodes)
    });
    Clock::time_by(None);
    assert!(first == second && (10_000..55_000).contains(&first.1), "{first:?} {second:?}");
}
