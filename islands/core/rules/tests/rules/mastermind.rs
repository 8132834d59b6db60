//! Mastermind's key pegs, its search for codes that fit, and links that keep the secret.

use crate::players::play;
use crate::sample::{assert_share, seeded};
use rules::mastermind::{Code, Event, Feedback, Mastermind, Row, Settings, each_consistent};
use rules::{Game, Next, Outcome, Record, Side};
use std::ops::ControlFlow;

/// Every code, in rising order.
pub fn all_codes(colours: u32, pegs: u32) -> Vec<Code> {
    let code = |number: u32| {
        let peg = |place| (number / colours.pow(place) % colours) as u8 + 1;
        Code::new(&(0..pegs).rev().map(peg).collect::<Vec<_>>()).unwrap()
    };
    (0..colours.pow(pegs)).map(code).collect()
}

/// Strikes out the exact matches, then pairs off what is left.
fn by_definition(secret: &Code, guess: &Code) -> Feedback {
    let pairs = secret.pegs().iter().zip(guess.pegs());
    let (mut hidden, guessed): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
    let (red, mut white) = ((secret.pegs().len() - hidden.len()) as u8, 0);
    for colour in guessed {
        if let Some(place) = hidden.iter().position(|&peg| peg == colour) {
            hidden.remove(place);
            white += 1;
        }
    }
    Feedback { red, white }
}

fn replay(moves: &str) -> Result<Mastermind, rules::ReadError> {
    Record::<Mastermind>::replay(Settings::new(6, 4, 4)?, moves).map(|record| record.game().clone())
}

#[test]
fn feedback_meets_its_definition_for_every_classic_pair() {
    let codes = all_codes(6, 4);
    assert_eq!(codes.len(), 1296);
    for secret in &codes {
        for guess in &codes {
            assert_eq!(
                secret.feedback(guess),
                by_definition(secret, guess),
                "{secret:?} {guess:?}"
            );
        }
    }
}

#[test]
fn feedback_meets_its_definition_at_the_largest_size() {
    let (mut rng, settings) = (seeded(6), Settings::new(16, 8, 16).unwrap());
    for _ in 0..50_000 {
        let [secret, guess] = [(); 2].map(|()| settings.any_code(&mut rng).unwrap());
        assert_eq!(secret.feedback(&guess), by_definition(&secret, &guess));
    }
}

#[test]
fn the_game_ends_when_the_code_is_found_or_the_rows_run_out() {
    let misses = format!("s01020304{}", "g01010202".repeat(3));
    let game = replay(&misses).unwrap();
    assert_eq!(game.rows()[0].feedback, Feedback { red: 1, white: 1 });
    assert_eq!((game.next(), game.revealed()), (Next::Turn(Side::One), None));
    for (last, winner) in [("g01020304", Side::One), ("g04030201", Side::Two)] {
        let game = replay(&format!("{misses}{last}")).unwrap();
        assert_eq!(game.next(), Next::Over(Outcome::Won(winner)));
        assert_eq!(game.revealed(), Code::new(&[1, 2, 3, 4]));
    }
}

#[test]
fn impossible_rows_and_clues_are_refused() {
    for moves in [
        "g01020304",
        "s010203",
        "s01020307",
        "s01020304 s01020304",
        "s01020304 g01020304 g01020304",
        "k0102030440",
        "k0102030431",
        "k0102030499",
        "k0101010100 k0101010110",
        "k0101010100 s01020304",
    ] {
        assert!(replay(moves).is_err(), "{moves}");
    }
}

#[test]
fn every_secret_is_equally_likely() {
    let (mut rng, game, tries) =
        (seeded(7), Mastermind::new(&Settings::new(4, 3, 4).unwrap()), 64_000);
    let drawn: Vec<_> = (0..tries).map(|_| game.draw(&mut rng)).collect();
    for code in all_codes(4, 3) {
        let hits = drawn.iter().filter(|&&secret| secret == Some(Event::Secret(code))).count();
        assert_share(&code.digits(), hits, tries, 1.0 / 64.0);
    }
}

#[test]
fn the_search_finds_exactly_what_brute_force_finds() {
    let mut rng = seeded(8);
    for (colours, pegs) in [(4, 3), (6, 4), (8, 5), (16, 3), (4, 8)] {
        let (settings, codes) =
            (Settings::new(colours, pegs, 16).unwrap(), all_codes(colours, pegs));
        for round in 0..36 {
            let mut code = || settings.any_code(&mut rng).unwrap();
            let secret = code();
            // In every fifth round the clues are about different secrets, and may fit none.
            let row = |_| {
                let (guess, about) = (code(), if round % 5 == 4 { code() } else { secret });
                Row { guess, feedback: about.feedback(&guess) }
            };
            let clues: Vec<Row> = (0..round % 6).map(row).collect();
            let (order, mut found) = (settings.shuffled_colours(&mut rng), Vec::new());
            assert!(each_consistent(settings, &clues, &order, u32::MAX, &mut |code| {
                found.push(code);
                ControlFlow::Continue(())
            }));
            found.sort_by(|a, b| a.pegs().cmp(b.pegs()));
            let fitting = codes.iter().filter(|code| clues.iter().all(|clue| clue.allows(code)));
            assert!(found.iter().eq(fitting), "{clues:?}");
        }
    }
}

#[test]
fn the_search_says_when_its_budget_ran_out() {
    let visit = &mut |_| ControlFlow::Continue(());
    assert!(!each_consistent(Settings::default(), &[], &[1, 2, 3, 4, 5, 6], 100, visit));
}

#[test]
fn a_link_to_an_unfinished_game_has_the_clues_and_no_secret() {
    let mut rng = seeded(9);
    for (colours, pegs) in
        [(4, 3), (6, 4), (10, 6), (4, 8), (16, 8)].into_iter().flat_map(|size| [size; 6])
    {
        let settings = Settings::new(colours, pegs, 16).unwrap();
        play::<Mastermind>(settings, &mut rng, |record| {
            let link = record.visible_moves();
            if record.game().next().is_over() {
                return assert_eq!(link, record.moves());
            }
            assert!(!link.contains(['s', 'g']), "{link}");
            let mut guest = Record::<Mastermind>::replay(settings, &link).expect(&link);
            guest.push(guest.game().draw(&mut seeded(0)).expect(&link)).unwrap();
            assert_eq!(guest.game().rows(), record.game().rows());
            assert_eq!(guest.visible_moves(), link);
        });
    }
}
