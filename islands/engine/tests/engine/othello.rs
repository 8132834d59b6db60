use crate::{game, rng};
use engine::othello::board::{Board, squares};
use engine::othello::patterns::Evaluation;
use engine::othello::{Engine, Search, any_size};
use engine::{Effort, Player};
use rules::othello::{Othello, SIZE};
use rules::{Cell, Game, Next, Outcome, Side, below};

#[test]
fn white_wins_four_by_four() {
    let mut search = any_size::Search::new(&game("size=4"), Side::One, u32::MAX);
    assert_eq!(search.solve(), -8);
}

fn minimax(board: Board) -> i32 {
    match (board.moves(), board.passed().moves()) {
        (0, 0) => board.result(),
        (0, _) => -minimax(board.passed()),
        (moves, _) => squares(moves).map(|square| -minimax(board.after(square))).max().unwrap(),
    }
}

#[test]
fn bitboards_follow_the_rules_and_the_solver_agrees_with_minimax() {
    let (mut search, rng, mut solved) = (Search::new(Evaluation::default(), 12), &mut rng(1), 0);
    for _ in 0..150 {
        let (mut game, mut stable) = (game::<Othello>(""), [0_u64; 2]);
        while let (Some(board), Next::Turn(side)) = (Board::of(&game), game.next()) {
            let legal: Vec<Cell> = game.legal().cells().collect();
            assert_eq!(
                squares(board.moves())
                    .map(|square| Cell::at(square as usize, 8))
                    .collect::<Vec<_>>(),
                legal
            );
            if board.empty().count_ones() == 10 {
                let (score, square) = search.solve(board, 0).unwrap();
                assert_eq!(
                    (score, -minimax(board.after(square.unwrap()))),
                    (minimax(board), score)
                );
                solved += 1;
            }
            stable[side.other().index()] |= board.their_stable();
            let cell = legal[below(rng, legal.len() as u32) as usize];
            game.apply(cell).unwrap();
            let flips = board.flips(cell.index(8) as u32);
            assert_eq!(flips, game.flipped().cells().map(|cell| 1_u64 << cell.index(8)).sum());
            assert_eq!(flips & (stable[0] | stable[1]), 0, "a stable disc was flipped");
        }
    }
    assert!(solved > 140);
}

#[test]
fn a_shallow_search_beats_the_gentlest_level_on_every_size() {
    let (mut engine, rng) = (Engine::default(), &mut rng(2));
    for size in SIZE.values() {
        let mut game = game::<Othello>(&format!("size={size}"));
        while let Next::Turn(side) = game.next() {
            let strong = Effort { depth: if size == 4 { 12 } else { 3 }, ms: u32::MAX, noise: 0 };
            let effort = if side == Side::Two {
                strong
            } else {
                Effort { ms: u32::MAX, ..Engine::LEVELS[0] }
            };
            game.apply(engine.choose(&game, effort, rng).unwrap().cell).unwrap();
        }
        assert_eq!(game.next(), Next::Over(Outcome::Won(Side::Two)), "size {size}");
    }
}
