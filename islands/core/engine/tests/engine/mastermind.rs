use crate::{game, rng};
use engine::mastermind::{all_codes, hint, knuth, review};
use rules::Game;
use rules::mastermind::Reviewed;
use rules::mastermind::{Code, Event, Mastermind, Settings};

/// Counts, by the guesses they take, the secrets among `possible`.
fn tally(all: &[Code], possible: &[Code], guesses: usize, counts: &mut [u32; 6]) {
    let guess = knuth(all, possible).unwrap();
    let mut rest = possible.to_vec();
    while let Some(feedback) = rest.first().map(|code| code.feedback(&guess)) {
        let part: Vec<Code> =
            rest.extract_if(.., |code| code.feedback(&guess) == feedback).collect();
        if feedback.red == 4 {
            counts[guesses] += 1
        } else {
            tally(all, &part, guesses + 1, counts)
        }
    }
}

#[test]
fn knuths_strategy() {
    assert_eq!(hint(&game("moves=s06060606"), &mut rng(0)).unwrap().pegs(), [1, 1, 2, 2]);
    let (all, mut counts) = (all_codes(Settings::default()), [0; 6]);
    tally(&all, &all, 1, &mut counts);
    assert_eq!(counts, [0, 1, 6, 62, 533, 694]);
    assert_eq!((0..).zip(counts).map(|(guesses, count)| guesses * count).sum::<u32>(), 5801);
}

#[test]
fn hints_on_the_largest_board_are_consistent_and_win() {
    for rng in (0..3).map(rng).collect::<Vec<_>>().iter_mut() {
        let mut game = Mastermind::new(&Settings::new(16, 8, 16).unwrap());
        game.apply(game.draw(rng).unwrap()).unwrap();
        while !game.next().is_over() {
            let guess = hint(&game, rng).unwrap();
            assert!(game.rows().iter().all(|row| row.allows(&guess)));
            game.apply(Event::Guess(guess)).unwrap();
        }
        assert_eq!(game.rows().last().unwrap().feedback.red, 8);
    }
}

#[test]
fn the_review_counts_codes_and_finds_contradictions() {
    let found = review(&game("moves=s01020304 g01010202 g05050505 g01020304"));
    let row = |left, contradicts| Reviewed { left, exact: true, contradicts };
    assert_eq!(found, [row(208, None), row(120, Some(0)), row(1, None)]);
}

#[test]
fn a_count_too_large_to_make_is_marked_and_close() {
    let game = game("colours=16&pegs=8&moves=s0102030405060708 g0909090910101010");
    let found = &review(&game)[0];
    assert!(!found.exact && (found.left as f64 / 14_f64.powi(8) - 1.0).abs() < 0.05, "{found:?}");
}
