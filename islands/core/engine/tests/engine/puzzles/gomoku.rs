use super::plain_gomoku::Plain;
use super::{ask, link, numbered};
use crate::{game, rng};
use engine::puzzle::gomoku::{Prover, Reach, Spent};
use rand::rngs::SmallRng;
use rules::gomoku::Gomoku;
use rules::puzzle::{Failure, Verdict, Win, WinningMove};
use rules::{Cell, Game, Next, Outcome, Position, Side, below};
use study::packs::Puzzle;

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| Cell::parse(cell).unwrap()).collect()
}

fn puzzle(crosses: &str, noughts: &str, within: u8) -> Puzzle {
    let mut position = Position::empty(15, Side::One);
    for (side, stones) in Side::BOTH.into_iter().zip([crosses, noughts]) {
        cells(stones).into_iter().for_each(|cell| position.set(cell, Some(side)));
    }
    Puzzle { position, within: Some(within) }
}

fn verdict(puzzle: &Puzzle, moves: &str) -> Verdict {
    ask::<Gomoku, Verdict>(&link(puzzle, &cells(moves))).unwrap()
}

fn empty_cells(game: &Gomoku) -> impl Iterator<Item = Cell> {
    Cell::all(15).filter(|&cell| game.piece(cell).is_none())
}

/// Stones strewn over 8×8 cells anywhere on the board, with no four of either side.
fn strewn(rng: &mut SmallRng, within: u8) -> Puzzle {
    loop {
        let (left, top, mut position) =
            (below(rng, 8), below(rng, 8), Position::empty(15, Side::One));
        for side in Side::BOTH.into_iter().cycle().take(12 + below(rng, 16) as usize) {
            let cell = Cell::new((left + below(rng, 8)) as u8, (top + below(rng, 8)) as u8);
            position.set(cell, Some(side));
        }
        let puzzle = Puzzle { position, within: Some(within) };
        let game: Gomoku = game(&link(&puzzle, &[]));
        let mut plain = Plain::new(&game);
        if !game.next().is_over() && Side::BOTH.into_iter().all(|side| !plain.wins(side, 1)) {
            return puzzle;
        }
    }
}

/// Checks the verdict on the last of `moves`, and returns it.
fn check(puzzle: &Puzzle, moves: &[Cell]) -> Verdict {
    let (asked, left) =
        (link(puzzle, moves), puzzle.within.unwrap() - moves.len().div_ceil(2) as u8);
    let then = |line: &[Cell]| game::<Gomoku>(&link(puzzle, &[moves, line].concat()));
    let verdict = ask::<Gomoku, Verdict>(&asked).unwrap();
    match &verdict {
        Verdict::Wins { defence, win: Win::In(0) } => {
            assert_eq!(then(defence).next(), Next::Over(Outcome::Won(Side::One)), "{asked}");
        }
        Verdict::Wins { defence, win: Win::In(rest) } => {
            assert!(*rest <= left && defence.len() == 1, "{asked}");
            assert!(Plain::new(&then(&[])).wins_anyway(Side::One, *rest), "{asked}");
            assert!(!Plain::new(&then(defence)).wins(Side::One, rest - 1), "{asked}");
        }
        Verdict::Fails { refutation, failure: Failure::Loses } => {
            assert_eq!(then(refutation).next(), Next::Over(Outcome::Won(Side::Two)), "{asked}");
            let rest = refutation.len() as u8 / 2;
            assert!(rest == 0 || Plain::new(&then(&refutation[..1])).wins_anyway(Side::Two, rest));
        }
        Verdict::Fails { refutation, failure: Failure::Held | Failure::Slow } => {
            assert_eq!(refutation.len(), 1, "{asked}");
            assert!(!Plain::new(&then(refutation)).wins(Side::One, left), "{asked}");
        }
        other => panic!("{other:?} is not of Gomoku"),
    }
    verdict
}

#[test]
fn the_shortest_win_in_seeded_positions_is_the_plain_solvers() {
    let (mut rng, mut seen) = (rng(17), [0; 5]);
    for _ in 0..150 {
        let link = link(&strewn(&mut rng, 4), &[]);
        let game: Gomoku = game(&link);
        let mut plain = Plain::new(&game);
        let shortest = (1..=4).find(|&moves| plain.wins(Side::One, moves));
        let mut prover = Prover::new(&game, Side::One, u64::MAX).unwrap();
        assert_eq!(prover.shortest(4, Reach::All), Ok(shortest), "{link}");
        let hint = ask::<Gomoku, WinningMove>(&link).map(|hint| plain.wins_by(hint.0, 4));
        assert_eq!(hint, shortest.map(|_| true), "{link}");
        seen[usize::from(shortest.unwrap_or(0))] += 1;
    }
    assert!([0, 2, 3, 4].iter().all(|&moves| seen[moves] >= 3), "{seen:?}");
}

#[test]
fn every_cell_of_seeded_positions_wins_in_three_just_where_the_plain_solver_says() {
    let (mut rng, mut wins) = (rng(18), 0);
    for _ in 0..100 {
        let link = link(&strewn(&mut rng, 3), &[]);
        let game: Gomoku = game(&link);
        let (mut plain, mut prover) =
            (Plain::new(&game), Prover::new(&game, Side::One, u64::MAX).unwrap());
        for cell in empty_cells(&game) {
            let expected = plain.wins_by(cell, 3);
            assert_eq!(prover.wins_by(cell, 3, Reach::All), Ok(expected), "{link} {cell:?}");
            wins += u32::from(expected);
        }
    }
    assert!(wins > 50, "{wins}");
}

#[test]
fn in_a_sample_of_the_pack_just_one_move_wins_and_none_sooner() {
    // The plain solver can take minutes over a long one, so those here are among its quickest.
    let long = [490, 600, 781, 782, 784, 786, 787, 788, 932, 934, 936];
    for number in (1..=30).chain((40..=480).step_by(20)).chain(long) {
        let puzzle = numbered::<Gomoku>(number);
        let (link, within) = (link(&puzzle, &[]), puzzle.within.unwrap());
        let game: Gomoku = game(&link);
        let mut plain = Plain::new(&game);
        let winners = empty_cells(&game).filter(|&cell| plain.wins_by(cell, within));
        let winners: Vec<_> = winners.map(WinningMove).collect();
        assert_eq!(winners, [ask::<Gomoku, WinningMove>(&link).unwrap()], "number {number}");
        assert!(!plain.wins(Side::One, within - 1), "number {number}");
    }
}

#[test]
fn each_step_of_a_puzzle_has_the_longest_defence_and_sound_refutations() {
    for number in [1, 20, 60, 170, 200, 400, 490, 781, 932] {
        let (puzzle, mut moves) = (numbered::<Gomoku>(number), Vec::new());
        for left in (0..puzzle.within.unwrap()).rev() {
            let here = link(&puzzle, &moves);
            for cell in empty_cells(&game(&here)).step_by(13) {
                check(&puzzle, &[&moves[..], &[cell]].concat());
            }
            moves.push(ask::<Gomoku, WinningMove>(&here).unwrap().0);
            let Verdict::Wins { defence, win } = check(&puzzle, &moves) else {
                panic!("the hint fails in {here}");
            };
            assert_eq!(win, Win::In(left), "{here}");
            moves.extend(defence);
        }
    }
}

#[test]
fn a_four_of_the_defender_is_played_only_where_it_holds_out_longer() {
    // Two threes cross at h8, and O has a four to throw away in row 1.
    let (crosses, noughts) = ("f8 g8 h6 h7", "a1 b1 c1 o15");
    let Verdict::Wins { defence, win } = verdict(&puzzle(crosses, noughts, 4), "h8") else {
        panic!("two threes win");
    };
    assert!(win == Win::In(3) && cells("d1 e1").contains(&defence[0]), "{defence:?}");
    let Verdict::Fails { refutation, failure } = verdict(&puzzle(crosses, noughts, 3), "h8") else {
        panic!("the four costs X a move");
    };
    assert!(failure == Failure::Slow && cells("d1 e1").contains(&refutation[0]));
    // One three is simply blocked, though the four would do too.
    let Verdict::Fails { refutation, failure } = verdict(&puzzle("f8 g8", noughts, 3), "h8") else {
        panic!("one three does not win");
    };
    assert!(failure == Failure::Held && cells("e8 i8").contains(&refutation[0]), "{refutation:?}");
}

#[test]
fn a_lost_defender_still_blocks_and_one_who_can_win_does() {
    let open = puzzle("f8 g8 h8", "a1 c2 o15", 2);
    assert_eq!(verdict(&open, "i8"), Verdict::Wins { defence: cells("e8"), win: Win::In(1) });
    assert_eq!(verdict(&open, "i8 e8 j8"), Verdict::Wins { defence: vec![], win: Win::In(0) });
    let late = Verdict::Fails { refutation: cells("j8"), failure: Failure::Held };
    assert_eq!(verdict(&open, "i8 e8 a15"), late);
    let race = puzzle("e8 f8 g8 h8", "d8 a1 b1 c1 d1", 1);
    let lost = Verdict::Fails { refutation: cells("e1"), failure: Failure::Loses };
    assert_eq!(verdict(&race, "o15"), lost);
}

#[test]
fn six_in_a_row_wins() {
    let six = puzzle("c8 d8 e8 g8 h8", "b8 i8 a1 o1 a15", 1);
    assert_eq!(ask::<Gomoku, WinningMove>(&link(&six, &[])), Cell::parse("f8").map(WinningMove));
}

#[test]
fn a_search_that_runs_out_of_nodes_claims_nothing() {
    let game: Gomoku = game(&link(&numbered::<Gomoku>(1000), &[]));
    assert_eq!(Prover::new(&game, Side::One, 10).unwrap().shortest(7, Reach::All), Err(Spent));
}

#[test]
fn a_question_that_is_not_about_a_puzzle_has_no_answer() {
    for link in [
        "moves=h8",
        "within=8&moves=h8",
        "within=0&moves=h8",
        "within=2&moves=h8h9",
        "within=1&moves=h8h9a1",
        "within=2&size=19&moves=h8",
        "within=2&rule=renju&moves=h8",
    ] {
        assert_eq!(ask::<Gomoku, Verdict>(link), None, "{link}");
    }
    assert!(ask::<Gomoku, Verdict>("within=2&moves=h8").is_some());
    assert_eq!(ask::<Gomoku, WinningMove>("within=2&moves=h8"), None);
}
