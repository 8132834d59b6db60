use super::{ask, link, numbered};
use crate::{game, rng};
use rules::othello::Othello;
use rules::puzzle::{Failure, Verdict, Win, WinningMove};
use rules::{Cell, Game, Next, Position, Side, below};
use study::packs::Puzzle;

fn after(game: &Othello, cell: Cell) -> Othello {
    let mut game = game.clone();
    game.apply(cell).unwrap();
    game
}

/// Black's final margin, held between `low` and `high`, by alpha-beta over the rules.
fn bounded(game: &Othello, mut low: i32, mut high: i32) -> i32 {
    let Next::Turn(side) = game.next() else {
        let [black, white] = Side::BOTH.map(|side| game.count(side) as i32);
        return (black - white + (black - white).signum() * (64 - black - white)).clamp(low, high);
    };
    let mut children: Vec<_> = game.legal().cells().map(|cell| after(game, cell)).collect();
    children.sort_by_key(|child| child.legal().count());
    for child in children {
        let bound = if low < high { bounded(&child, low, high) } else { break };
        *(if side == Side::One { &mut low } else { &mut high }) = bound;
    }
    if side == Side::One { low } else { high }
}

fn margin(game: &Othello) -> i32 {
    bounded(game, -64, 64)
}

/// Checks the answers for every move of Black, and goes on from one that wins. Counts the kinds of
/// answer: no defence, one move, several moves, a draw and a loss.
fn check(puzzle: &Puzzle, moves: &[Cell], seen: &mut [u32; 5]) {
    let (here, mut onward) = (link(puzzle, moves), None);
    let start: Othello = game(&here);
    let hint = ask::<Othello, WinningMove>(&here).map(|hint| margin(&after(&start, hint.0)));
    assert_eq!(hint, Some(margin(&start)).filter(|&best| best > 0), "{here}");
    for cell in start.legal().cells() {
        let asked = link(puzzle, &[moves, &[cell]].concat());
        let mut game = after(&start, cell);
        let exact = margin(&game);
        match ask::<Othello, Verdict>(&asked).unwrap() {
            Verdict::Wins { defence, win } => {
                assert!(exact > 0 && win == Win::By(exact as u8), "{asked}");
                for &reply in &defence {
                    assert_eq!(game.next(), Next::Turn(Side::Two), "{asked}");
                    game = after(&game, reply);
                }
                assert!(game.next() != Next::Turn(Side::Two) && margin(&game) == exact, "{asked}");
                seen[defence.len().min(2)] += 1;
                if !game.next().is_over() {
                    onward = Some([moves, &[cell], &defence].concat());
                }
            }
            Verdict::Fails { refutation, failure } => {
                assert!(exact <= 0 && failure == Failure::LosesBy(-exact as u8), "{asked}");
                for reply in refutation {
                    game = after(&game, reply);
                    assert_eq!(margin(&game), exact, "{asked}");
                }
                assert!(game.next().is_over(), "{asked}");
                seen[3 + usize::from(exact < 0)] += 1;
            }
        }
    }
    if let Some(moves) = onward {
        check(puzzle, &moves, seen);
    }
}

#[test]
fn every_answer_in_seeded_endgames_is_the_plain_solvers() {
    let (mut rng, mut seen) = (rng(17), [0; 5]);
    for round in 0..150 {
        let mut game: Othello = game("");
        for _ in 0..52 + round % 7 {
            let moves: Vec<_> = game.legal().cells().collect();
            if let Some(&cell) = moves.get(below(&mut rng, moves.len() as u32) as usize) {
                game = after(&game, cell);
            }
        }
        if game.next() == Next::Turn(Side::One) {
            let mut position = Position::empty(8, Side::One);
            Cell::all(8).for_each(|cell| position.set(cell, game.piece(cell)));
            check(&Puzzle { position, within: None }, &[], &mut seen);
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn in_a_sample_of_the_pack_just_one_move_wins() {
    for number in (1..=30).chain((40..=1080).step_by(20)) {
        let link = link(&numbered::<Othello>(number), &[]);
        let game: Othello = game(&link);
        let wins = |&cell: &Cell| bounded(&after(&game, cell), 0, 1) == 1;
        let winners: Vec<_> = game.legal().cells().filter(wins).map(WinningMove).collect();
        assert_eq!(game.next(), Next::Turn(Side::One));
        assert_eq!(winners, [ask::<Othello, WinningMove>(&link).unwrap()], "number {number}");
    }
}

#[test]
fn a_question_that_is_not_about_an_endgame_has_no_answer() {
    let start = link(&numbered::<Othello>(1), &[]);
    for link in [&start, "moves=f5", "size=4&moves=b1", "moves=a1"] {
        assert_eq!(ask::<Othello, Verdict>(link), None, "{link}");
    }
    assert_eq!(ask::<Othello, WinningMove>(""), None);
}
