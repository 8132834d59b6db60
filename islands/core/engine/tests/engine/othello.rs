use crate::{game, rng};
use engine::othello::board::{Board, squares};
use engine::othello::layout::{LAYOUT, turned};
use engine::othello::packing::{FINEST, pack, step, unpack};
use engine::othello::patterns::{DISC, Evaluation};
use engine::othello::{Engine, Search};
use engine::{Effort, Player};
use rand::Rng;
use rules::othello::{Othello, SIZE};
use rules::{Cell, Game, Next, Outcome, Side, below};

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
            assert_eq!(
                flips,
                game.flipped().cells().map(|cell| 1_u64 << cell.index(8)).sum::<u64>()
            );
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

/// The positions of a game of random moves, but for those without a move.
fn random_game(rng: &mut impl Rng) -> Vec<Board> {
    let next = |board: &Board| {
        let moves = board.moves();
        let next = board.after(squares(moves).nth(below(rng, moves.count_ones()) as usize)?);
        [next, next.passed()].into_iter().find(|next| next.moves() != 0)
    };
    std::iter::successors(Some(Board::START), next).collect()
}

#[test]
fn the_solver_agrees_with_minimax_on_the_last_squares_and_with_a_search_to_the_end() {
    let (mut search, rng) = (Search::new(Evaluation::default(), 12), &mut rng(3));
    for board in (0..400).flat_map(|_| random_game(rng)) {
        if board.empty().count_ones() <= 8 {
            let (truth, guess) = (minimax(board), (board.key() % 129) as i32 - 64);
            assert_eq!(search.solve(board, guess).unwrap().0, truth, "{board:?}");
            assert_eq!(search.search(board, 8, -65 * DISC, 65 * DISC), truth * DISC, "{board:?}");
        }
    }
}

/// From here on the evaluation and short searches order the moves, and must not change the result.
#[test]
fn a_deep_result_is_the_best_of_its_moves_results() {
    let rng = &mut rng(4);
    let deep = |board: &Board| board.empty().count_ones() == 15;
    for board in (0..12).flat_map(|_| random_game(rng)).filter(deep) {
        let solve = |board| Search::new(Evaluation::default(), 12).solve(board, 0).unwrap();
        let best = squares(board.moves()).map(|square| -solve(board.after(square)).0).max();
        let (margin, square) = solve(board);
        assert_eq!((Some(margin), -solve(board.after(square.unwrap())).0), (best, margin));
    }
}

#[test]
fn the_evaluation_is_the_same_move_by_move_as_afresh_and_in_every_reflection() {
    let (evaluation, rng) = (Evaluation::default(), &mut rng(5));
    for board in (0..20).flat_map(|_| random_game(rng)) {
        let at = LAYOUT.indexed(board);
        for square in squares(board.moves()) {
            let (next, empties) = (board.after(square), board.empty().count_ones());
            let afresh = |board: Board| (-evaluation.score(board), board.moves());
            assert_eq!(evaluation.score_move(&at, empties, square), afresh(next));
            let at = LAYOUT.after(&at, square);
            for at in [at, at.passed()] {
                for reply in squares(at.board.moves()).take(1) {
                    let found = evaluation.score_move(&at, empties - 1, reply);
                    assert_eq!(found, afresh(at.board.after(reply)));
                }
            }
        }
        for symmetry in 1..8 {
            let [mine, theirs] = [board.mine, board.theirs].map(|discs| turned(discs, symmetry));
            assert_eq!(evaluation.score(Board { mine, theirs }), evaluation.score(board));
        }
    }
}

#[test]
fn the_shipped_weights_foretell_exact_results() {
    let (mut search, rng) = (Search::new(Evaluation::default(), 12), &mut rng(6));
    let (mut errors, mut margins) = (0, 0);
    for board in (0..100).flat_map(|_| random_game(rng)) {
        if board.empty().count_ones() == 12 {
            let margin = search.solve(board, 0).unwrap().0 * DISC;
            errors += (margin - search.evaluation.score(board)).abs();
            margins += margin.abs();
        }
    }
    assert!(2 * errors < margins, "{errors} of {margins}");
}

#[test]
fn packed_curves_come_back_as_they_were() {
    let rng = &mut rng(7);
    let precisions: Vec<usize> =
        (0..5000).map(|_| below(rng, FINEST as u32 + 1) as usize).collect();
    let curve = |&precision: &usize| {
        let most = if precision == 0 { 0 } else { 1 << below(rng, 7) };
        [(); 4].map(|()| (below(rng, 2 * most + 1) as i16 - most as i16) * step(precision))
    };
    let curves: Vec<_> = precisions.iter().map(curve).collect();
    assert_eq!(unpack(&pack(&curves, &precisions), curves.len()), curves);
}

#[test]
fn the_gentlest_level_is_greedy_and_overlooks_things() {
    // Black can flip four discs from f2, or one from c5 or c7.
    let rows = ["--------", "XOOOO---", "--------", "--------", "XO------", "--------", "XO------"];
    let game = game::<Othello>(&format!("position={}--------X", rows.concat()));
    let (mut engine, rng) = (Engine::default(), &mut rng(8));
    let mut choose = || engine.choose(&game, Engine::LEVELS[0], rng).unwrap().cell;
    let greedy = (0..200).filter(|_| choose() == Cell::new(5, 1)).count();
    assert!((130..190).contains(&greedy), "{greedy} of 200");
}
