//! Proving a puzzle by the very searches that answer its player.

use super::look::{empty_cells, is_block, is_four, is_obvious};
use crate::recipe::{Flaw, Proved, only};
use engine::puzzle::gomoku::{Proof, Prover};
use rules::gomoku::Gomoku;
use rules::puzzle::Verdict;
use rules::{Cell, Game, Record, Side};
use study::packs::Puzzle;

/// The most nodes that the ruling on one move, or one hint, may take.
const ANSWER_NODES: u64 = 300_000;

/// Asks everything that a player can come to ask, each time of a new prover, as a worker does.
pub struct Walk {
    /// For all the answers together.
    nodes_left: u64,
    most: u64,
    seen: Vec<Vec<Option<Side>>>,
}

pub fn after(game: &Gomoku, cell: Cell) -> Gomoku {
    let mut game = game.clone();
    game.apply(cell).expect("the cell is empty");
    game
}

impl Walk {
    pub fn new(nodes: u64) -> Self {
        Self { nodes_left: nodes, most: 0, seen: Vec::new() }
    }

    fn ask<T>(
        &mut self,
        game: &Gomoku,
        question: impl FnOnce(&mut Prover) -> Proof<T>,
    ) -> Result<T, Flaw> {
        let nodes = ANSWER_NODES.min(self.nodes_left);
        let mut prover = Prover::new(game, Side::One, nodes).ok_or(Flaw::Unreadable)?;
        let answer = question(&mut prover).map_err(|_| Flaw::TooLarge)?;
        self.nodes_left -= prover.nodes();
        self.most = self.most.max(prover.nodes());
        Ok(answer)
    }

    /// The moves that win in time, though no more than `enough`. None may be quicker than that.
    fn winners(&mut self, game: &Gomoku, within: u8, enough: usize) -> Result<Vec<Cell>, Flaw> {
        let mut winners = Vec::new();
        for cell in empty_cells(game) {
            let next = after(game, cell);
            let rest = match next.next().is_over() {
                true => Some(0).filter(|_| !next.winning().is_empty()),
                false => self.ask(&next, |it| it.ruling(within - 1))?,
            };
            match rest {
                Some(rest) if rest + 1 < within => return Err(Flaw::Quicker),
                Some(_) => winners.push(cell),
                None => {}
            }
            if winners.len() >= enough {
                break;
            }
        }
        Ok(winners)
    }

    /// Goes through every way to win from a position, which is asked for its hint too.
    fn explore(&mut self, game: &Gomoku, within: u8, winners: &[Cell]) -> Result<(), Flaw> {
        self.ask(game, |it| it.winning_move(within))?.ok_or(Flaw::NoWin)?;
        for &winner in winners.iter().filter(|_| within > 1) {
            let game = defended(game, winner, within).ok_or(Flaw::NoWin)?;
            let stones: Vec<_> = Cell::all(game.size()).map(|cell| game.piece(cell)).collect();
            if !self.seen.contains(&stones) {
                self.seen.push(stones);
                let winners = self.winners(&game, within - 1, usize::MAX)?;
                self.explore(&game, within - 1, &winners)?;
            }
        }
        Ok(())
    }

    /// The proof of a puzzle, and how many of X's moves along its main line are forced blocks.
    pub fn prove(mut self, puzzle: &Puzzle) -> Result<(Proved, u32), Flaw> {
        let record = Record::<Gomoku>::read(&puzzle.link("")).map_err(|_| Flaw::Unreadable)?;
        let (game, within) = (record.game(), puzzle.within.ok_or(Flaw::Unreadable)?);
        if game.turn() != Side::One || game.next().is_over() {
            return Err(Flaw::Unreadable);
        }
        let winner = only(&self.winners(game, within, 2)?)?;
        self.explore(game, within, &[winner])?;
        let (free, blocks) = main_line(game, within).ok_or(Flaw::NoWin)?;
        let difficulty = [within.into(), free, game.played() as u32];
        Ok((Proved { difficulty, is_obvious: is_obvious(game, winner), nodes: self.most }, blocks))
    }
}

/// The position after a winning move that is not the last, and its defence.
fn defended(game: &Gomoku, winner: Cell, within: u8) -> Option<Gomoku> {
    let game = after(game, winner);
    match Prover::new(&game, Side::One, ANSWER_NODES)?.verdict(within - 1).ok()? {
        Verdict::Wins { defence, .. } => Some(after(&game, *defence.first()?)),
        Verdict::Fails { .. } => None,
    }
}

/// Along the hints and their defences: X's moves that are neither fours nor blocks, and its blocks.
fn main_line(game: &Gomoku, within: u8) -> Option<(u32, u32)> {
    let (mut game, mut free, mut blocks) = (game.clone(), 0, 0);
    for left in (2..=within).rev() {
        let cell = Prover::new(&game, Side::One, ANSWER_NODES)?.winning_move(left).ok()??;
        blocks += u32::from(is_block(&game, cell));
        free += u32::from(!is_block(&game, cell) && !is_four(&game, cell));
        game = defended(&game, cell, left)?;
    }
    Some((free, blocks))
}
