//! Gomoku's forced wins.

mod look;
mod proof;

use crate::recipe::{Flaw, Proved, Recipe};
use engine::gomoku::Engine;
use engine::puzzle::gomoku::{Prover, Reach};
use engine::{Effort, Player};
use look::{empty_cells, is_four, is_obvious};
use proof::{Walk, after};
use rand::rngs::SmallRng;
use rules::puzzle::LONGEST;
use rules::{Cell, Game, Position, Side, below, gomoku};
use study::packs::Puzzle;

/// With this many moves or fewer, the obvious one may win.
const STARTER: u8 = 2;
/// The nodes for a first look at a position.
const GLANCE_NODES: u64 = 10_000;
/// The nodes for all of a puzzle's proof. They bound the finder's time, and not a player's.
const PROOF_NODES: u64 = 3_000_000;
/// The most stones on any puzzle's board.
const MOST_STONES: usize = 44;

/// What the winning move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    /// A four, or the five itself.
    Four,
    /// It threatens to win in two.
    Three,
    /// It makes neither threat.
    Quiet,
}

type Class = (u8, First);

/// Keeps the boards uncluttered. Wins that start with a four are rare, and need fuller ones.
fn most_stones((within, first): Class) -> usize {
    let within = usize::from(within);
    match first {
        First::Four => (8 + 6 * within).min(MOST_STONES),
        First::Three | First::Quiet => 12 + 2 * within,
    }
}

#[derive(Default)]
pub struct Gomoku(Engine);

impl Gomoku {
    /// The positions of a game in which X is to move, so each side has as many stones as the other.
    fn play(&mut self, rng: &mut SmallRng) -> Vec<gomoku::Gomoku> {
        let mut level = || Effort { ms: u32::MAX, ..Engine::LEVELS[1 + below(rng, 2) as usize] };
        let efforts = [level(), level()];
        let (mut game, mut positions) = (gomoku::Gomoku::new(&Default::default()), Vec::new());
        while !game.next().is_over() && game.played() <= MOST_STONES {
            if game.turn() == Side::One {
                positions.push(game.clone());
            }
            // Four stones by chance, near the middle, keep the games apart.
            let cell = if game.played() < 4 {
                Cell::new(4 + below(rng, 7) as u8, 4 + below(rng, 7) as u8)
            } else {
                let effort = efforts[game.turn().index()];
                self.0.choose(&game, effort, rng).expect("the game is not over").cell
            };
            if game.allows(cell) {
                game = after(&game, cell);
            }
        }
        positions
    }
}

fn first(game: &gomoku::Gomoku, cell: Cell) -> First {
    let mut threat = Prover::new(&after(game, cell), Side::One, GLANCE_NODES);
    match threat.as_mut().map(|it| it.shortest(2, Reach::Threats)) {
        _ if is_four(game, cell) => First::Four,
        Some(Ok(Some(_))) => First::Three,
        _ => First::Quiet,
    }
}

/// The class of puzzle that a position is likely to be, if that is `wanted`. It proves nothing, and
/// only spares the proof of most positions that would fail it.
fn glance(game: &gomoku::Gomoku, wanted: &[Class]) -> Option<Class> {
    let has_four = empty_cells(game).any(|cell| is_four(game, cell));
    let fits = |&it: &Class| game.played() <= most_stones(it) && (has_four || it.1 != First::Four);
    let wanted: Vec<Class> = wanted.iter().copied().filter(fits).collect();
    if wanted.is_empty() {
        return None;
    }
    let mut prover = Prover::new(game, Side::One, GLANCE_NODES)?;
    let by_threats = prover.shortest(LONGEST, Reach::Threats).ok()??;
    // A quiet move is looked for only as a shortcut, since that is where most of them are.
    let quiet = wanted.iter().filter(|it| it.1 == First::Quiet).map(|it| it.0).max().unwrap_or(0);
    let mut prover = Prover::new(game, Side::One, GLANCE_NODES)?;
    let (within, reach) = match prover.shortest(quiet.min(by_threats - 1), Reach::All) {
        Ok(Some(within)) => (within, Reach::All),
        _ => (by_threats, Reach::Threats),
    };
    let mut prover = Prover::new(game, Side::One, 4 * GLANCE_NODES)?;
    let mut winners = empty_cells(game)
        .take_while(|_| wanted.iter().any(|it| it.0 == within))
        .filter(|&cell| prover.wins_by(cell, within, reach) == Ok(true));
    let winner = winners.next()?;
    let class = (within, first(game, winner));
    let is_wanted = wanted.contains(&class) && (within <= STARTER || !is_obvious(game, winner));
    (is_wanted && winners.next().is_none()).then_some(class)
}

impl Recipe for Gomoku {
    type Class = Class;

    const PLAN: &[(Class, u32)] = &[
        ((1, First::Four), 10),
        ((2, First::Four), 20),
        ((3, First::Four), 75),
        ((3, First::Three), 75),
        ((4, First::Four), 100),
        ((4, First::Three), 160),
        ((4, First::Quiet), 40),
        ((5, First::Four), 70),
        ((5, First::Three), 190),
        ((5, First::Quiet), 40),
        ((6, First::Four), 20),
        ((6, First::Three), 130),
        ((7, First::Four), 15),
        ((7, First::Three), 135),
    ];

    fn mine(&mut self, wanted: &[Class], rng: &mut SmallRng) -> Option<(Class, Puzzle, Proved)> {
        self.play(rng).iter().find_map(|game| {
            let class @ (within, _) = glance(game, wanted)?;
            let mut position = Position::empty(game.size(), Side::One);
            Cell::all(game.size()).for_each(|cell| position.set(cell, game.piece(cell)));
            let puzzle = Puzzle { position, within: Some(within) };
            let (proved, blocks) = Walk::new(PROOF_NODES).prove(&puzzle).ok()?;
            // A win that is long only because O has fours to throw away is a dull one.
            (blocks <= u32::from(within.saturating_sub(3) / 2)).then_some((class, puzzle, proved))
        })
    }

    fn prove(&mut self, puzzle: &Puzzle) -> Result<Proved, Flaw> {
        Ok(Walk::new(u64::MAX).prove(puzzle)?.0)
    }
}
