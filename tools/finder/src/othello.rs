//! Othello's endgames.

use crate::recipe::{Flaw, Proved, Recipe, only};
use engine::othello::Engine;
use engine::othello::board::{Board, squares};
use engine::puzzle::othello::Prover;
use engine::{Effort, Player};
use rand::rngs::SmallRng;
use rules::{Cell, Game, Next, Position, Record, Side, othello};
use study::packs::Puzzle;

const CORNERS: [u32; 4] = [0, 7, 56, 63];
/// With this many empty squares or fewer, the obvious move may win.
const STARTER: u32 = 4;
/// More would keep a phone waiting.
const MOST_EMPTY: u32 = 16;

#[derive(Default)]
pub struct Othello {
    engine: Engine,
    prover: Prover,
}

impl Othello {
    /// The moves that win.
    fn winners(&mut self, board: Board) -> Vec<u32> {
        let wins = |&square: &u32| self.prover.margin(board.after(square), 0) < 0;
        squares(board.moves()).filter(wins).collect()
    }

    /// How many moves that do not win Black passes over along the best line.
    fn traps(&mut self, puzzle: &Puzzle, board: Board, margin: i32) -> Option<u32> {
        let (mut game, mut traps) = (game(puzzle)?, 0);
        for cell in self.prover.line(board, margin) {
            if game.next() == Next::Turn(Side::One) {
                traps += game.legal().count() - self.winners(Board::of(&game)?).len() as u32;
            }
            game.apply(cell).ok()?;
        }
        Some(traps)
    }

    /// The positions of a game, each as a puzzle for its side to move, and their empty squares.
    fn play(&mut self, rng: &mut SmallRng) -> Vec<(u32, Puzzle)> {
        // Level 3 varies the opening, and level 4 keeps the rest of the game sensible.
        let effort = |moves: usize| Effort {
            ms: u32::MAX,
            ..Engine::LEVELS[if moves < 16 { 2 } else { 3 }]
        };
        let (mut game, mut positions) = (othello::Othello::new(&Default::default()), Vec::new());
        while let Next::Turn(mover) = game.next() {
            let mut position = Position::empty(8, Side::One);
            for cell in Cell::all(8) {
                let colour = |side| if side == mover { Side::One } else { Side::Two };
                position.set(cell, game.piece(cell).map(colour));
            }
            let choice = self.engine.choose(&game, effort(positions.len()), rng);
            positions.push((60 - positions.len() as u32, Puzzle { position, within: None }));
            game.apply(choice.expect("the game is not over").cell).expect("the move is legal");
        }
        positions
    }
}

fn game(puzzle: &Puzzle) -> Option<othello::Othello> {
    let game = Record::<othello::Othello>::read(&puzzle.link("")).ok()?.game().clone();
    let is_blacks = puzzle.position.turn == Side::One && game.next() == Next::Turn(Side::One);
    (is_blacks && puzzle.within.is_none()).then_some(game)
}

/// A corner, a move that no other outdoes in flips, or one of only two.
fn is_obvious(board: Board, square: u32) -> bool {
    let flips = |square| board.flips(square).count_ones();
    CORNERS.contains(&square)
        || squares(board.moves()).all(|other| flips(other) <= flips(square))
        || board.moves().count_ones() <= 2
}

impl Recipe for Othello {
    /// The number of empty squares.
    type Class = u32;

    const PLAN: &[(u32, u32)] = &[
        (2, 6),
        (3, 12),
        (4, 12),
        (5, 150),
        (6, 150),
        (7, 150),
        (8, 150),
        (9, 150),
        (10, 90),
        (11, 60),
        (12, 70),
        (13, 45),
        (14, 35),
    ];

    fn mine(&mut self, wanted: &[u32], rng: &mut SmallRng) -> Option<(u32, Puzzle, Proved)> {
        // The shortest are the rarest, and the quickest to try.
        let positions = self.play(rng).into_iter().rev();
        positions.filter(|(empty, _)| wanted.contains(empty)).find_map(|(empty, puzzle)| {
            let proved = self.prove(&puzzle).ok()?;
            (empty <= STARTER || !proved.is_obvious).then_some((empty, puzzle, proved))
        })
    }

    fn prove(&mut self, puzzle: &Puzzle) -> Result<Proved, Flaw> {
        let board = game(puzzle).as_ref().and_then(Board::of).ok_or(Flaw::Unreadable)?;
        let (empty, moves) = (board.empty().count_ones(), board.moves().count_ones());
        let margin = match () {
            () if empty > MOST_EMPTY => return Err(Flaw::TooLarge),
            () if moves == 1 => return Err(Flaw::NoChoice),
            () => Some(self.prover.margin(board, 0)).filter(|&it| it > 0).ok_or(Flaw::NoWin)?,
        };
        let winner = only(&self.winners(board))?;
        let traps = self.traps(puzzle, board, margin).expect("the best line is legal");
        Ok(Proved {
            difficulty: [empty, traps, 64 - margin as u32],
            is_obvious: is_obvious(board, winner),
            nodes: 0,
        })
    }
}
