//! Reasons, in positions that show each and against the plain checkers.

#[path = "../../examples/review/plain_gomoku.rs"]
mod plain_gomoku;
#[path = "../../examples/review/plain_othello.rs"]
mod plain_othello;

use crate::{game, rng};
use engine::analysis::{Analyst, Judge};
use engine::puzzle::{self, Solver};
use engine::reasons::Explain;
use engine::{Player, gomoku, othello};
use rules::analysis::{Grade, Motif, Reason};
use rules::gomoku::Gomoku;
use rules::{Cell, Event, Game, Record};
use std::collections::BTreeSet;
use study::packs::{Puzzle, answers, pack, themes};

fn reason<A: Analyst>(link: &str) -> Option<(Motif, String)> {
    let judgement = Judge::<A>::default().finish(link).unwrap();
    judgement.reason.map(|reason| (reason.motif, reason.cell.text()))
}

#[test]
fn a_plain_error_gets_the_reason_that_a_teacher_would_give() {
    for (link, motif, cell) in [
        ("moves=h8a1i8a15j8g8k8o1a8", Motif::Five, "l8"),
        ("moves=h8g8i8h9j8i9k8o1", Motif::BlocksFour, "l8"),
        ("moves=h8h10i8i10j8j10a8", Motif::OpenFour, "g8"),
        ("moves=h8h9i8i9j8o1", Motif::BlocksThree, "g8"),
    ] {
        let found = reason::<gomoku::Analyst>(link).expect(link);
        assert!(found.0 == motif && [cell, "k8"].contains(&&*found.1), "{link}: {found:?}");
    }
    for (moves, motif, cell) in [
        // White may take h8 at once, but does better to wait.
        ("f5f6e6f4g7", Motif::BesideCorner, "h8"),
        ("e6f4d3e7g4c4e8f3b5b4a4d2c3f5e3d6d7e2e1b3c2a3b2c5g3h3a5c1", Motif::GivesCorner, "a1"),
        (
            "d3e3f5c5b5e6d7a5e2g5b6e1h5c4d2a7f3e7f7g8d6c2d1c7c8c3b3c1g7g3h3h7c6g4f6b4a6b7b8",
            Motif::Corner,
            "a8",
        ),
    ] {
        let found = reason::<othello::Analyst>(&format!("moves={moves}"));
        assert_eq!(found, Some((motif, cell.to_owned())), "{moves}");
    }
}

#[test]
fn passing_over_a_five_is_marked_though_the_game_is_still_won() {
    let judgement =
        Judge::<gomoku::Analyst>::default().finish("moves=h8a1i8a15j8o1k8o15m8").unwrap();
    assert_eq!((judgement.cost(), judgement.grade()), (0, Some(Grade::Inaccuracy)));
}

/// Reviews games between beginners, and returns the motifs that were met.
fn checked<P: Player, A: Analyst<Game = P::Game>>(
    games: u64,
    holds: fn(&P::Game, &[Cell], &[Cell], &Reason) -> bool,
) -> BTreeSet<Motif>
where
    P::Game: Explain,
{
    let (mut player, mut judge, mut met) = (P::default(), Judge::<A>::default(), BTreeSet::new());
    for seed in 0..games {
        let (mut record, mut rng) = (Record::<P::Game>::new(Default::default()), rng(seed));
        while let Some(choice) = player.choose(record.game(), P::LEVELS[0], &mut rng) {
            let before = record.game().clone();
            record.push(choice.cell).unwrap();
            let judged = judge.finish(&format!("moves={}", record.moves())).unwrap();
            for reason in before.faults(&judged.refutation, &judged.line) {
                let is_true = |played, better| holds(&before, played, better, &reason);
                assert!(
                    is_true(&judged.refutation, &judged.line),
                    "{}: {reason:?}",
                    record.moves()
                );
                assert!(!is_true(&judged.refutation, &judged.refutation), "it tells nothing apart");
                met.insert(reason.motif);
            }
        }
    }
    met
}

#[test]
fn every_reason_in_beginners_games_is_confirmed() {
    assert!(checked::<othello::Engine, othello::Analyst>(1, plain_othello::holds).len() >= 6);
    assert!(checked::<gomoku::Engine, gomoku::Analyst>(2, plain_gomoku::holds).len() >= 6);
}

#[test]
fn white_wins_at_renju_by_a_four_whose_block_is_forbidden() {
    // Black would make two threes at i8, where White's four from e12 ends.
    let start = game::<Gomoku>("rule=renju&moves=g8e12h8f11i6g10i7a1d13");
    let [trap, idle] = ["h9", "o1"].map(|cell| [Cell::parse(cell).unwrap()]);
    let reason = start.faults(&idle, &trap).remove(0);
    assert_eq!((reason.motif, reason.cell.text()), (Motif::Trap, "i8".to_owned()));
}

#[test]
fn the_listed_themes_and_answers_are_those_of_the_solutions() {
    fn check<S: Solver>(mut solver: S) {
        let (pack, themes) = (pack(S::Game::SLUG).unwrap(), themes(S::Game::SLUG).unwrap());
        assert_eq!(pack.lines().count(), themes.len());
        let answers = answers(S::Game::SLUG).unwrap().lines();
        assert_eq!(answers.clone().count(), themes.len());
        for (line, answer) in pack.lines().zip(answers.clone()) {
            game::<S::Game>(&Puzzle::read(line).unwrap().link(answer).text());
        }
        for ((line, letter), answer) in pack.lines().zip(themes.chars()).zip(answers).step_by(37) {
            let link = Puzzle::read(line).unwrap().link("").text();
            let solution = solver.solution(&link).unwrap();
            assert_eq!(game::<S::Game>(&link).theme(&solution).letter(), letter, "{line}");
            assert_eq!(Record::<S::Game>::text(&solution), answer);
        }
    }
    check(puzzle::othello::Prover::default());
    check(puzzle::gomoku::Puzzles);
}
