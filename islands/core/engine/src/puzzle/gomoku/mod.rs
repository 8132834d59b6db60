//! Gomoku's puzzles: freestyle on 15×15, by an exact search of its own.
//!
//! The search covers all empty cells, so it finds quiet moves, and it counts each four that the defender can throw in.
//! It skips a move only by an argument that is written beside the code. Its table trusts a 64-bit hash.
//!
//! Whether a move wins, and how soon, is always proved. Which of several sufficient replies is shown is
//! a matter of taste, and gets a fixed number of nodes.

mod board;
mod points;
mod proof;

pub use proof::{Proof, Reach, Spent};

use board::{Board, Weights};
use points::{Point, SIZE, cell};
use proof::{ATTACKING, Defence, Search};
use rules::gomoku::Gomoku;
use rules::puzzle::{Failure, LONGEST, Verdict, WITHIN, Win, WinningMove};
use rules::{Cell, Game, Pairs, Record, Side, parse_digits};

/// A question that needs more nodes gets no answer. No puzzle of the pack comes near it.
const MOST_NODES: u64 = 20_000_000;
/// The nodes for finding a more natural reply than the one that was proved.
const NATURAL_NODES: u64 = 100_000;
/// The nodes for each of two other ways to explain a failure: a loss, and a win that is too slow.
const EXPLAINING_NODES: u64 = 20_000;
/// The longest win of the other side that is shown as a refutation.
const LONGEST_LOSS: u8 = 4;
/// How many moves too slow a win may be and still be noticed.
const SLOWEST: u8 = 3;

/// As a person defends: in the way of the longest lines.
const NATURAL: Weights = [[0, 1, 10, 20, 200_000], [0, 2, 30, 400, 10_000]];

/// Proofs about one position, and one side's attack in it.
pub struct Prover(Search);

impl Prover {
    /// `None` for a finished game, or for another size, run or rule.
    pub fn new(game: &Gomoku, attacker: Side, most_nodes: u64) -> Option<Self> {
        let board = Board::of(game).filter(|_| !game.next().is_over())?;
        Some(Self(Search::new(board, attacker, most_nodes)))
    }

    pub fn nodes(&self) -> u64 {
        self.0.nodes
    }

    /// With the attacker to move: the fewest moves in which it wins, if that is at most `within`.
    pub fn shortest(&mut self, within: u8, reach: Reach) -> Proof<Option<u8>> {
        for moves in 1..=within {
            if self.0.wins(moves, reach)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// With the attacker to move: whether an empty cell wins, as the first of at most `within` moves.
    pub fn wins_by(&mut self, cell: Cell, within: u8, reach: Reach) -> Proof<bool> {
        let point = cell.index(SIZE);
        let is_five = self.0.board.fives(self.0.attacker).has(point);
        Ok(within > 0 && (is_five || self.0.wins_by(point, within, reach)?))
    }

    /// With the attacker to move: a move that wins in time, the quickest by threats if there is one.
    pub fn winning_move(&mut self, within: u8) -> Proof<Option<Cell>> {
        match self.shortest(within, Reach::Threats)? {
            Some(moves) => self.first_win(moves, Reach::Threats),
            None => self.first_win(within, Reach::All),
        }
    }

    fn first_win(&mut self, within: u8, reach: Reach) -> Proof<Option<Cell>> {
        let board = &self.0.board;
        for cell in board.ranked(self.0.attacker, board.empty, &ATTACKING).map(cell) {
            if self.wins_by(cell, within, reach)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// With the defender to move: the fewest moves in which the attacker wins, if that is at most
    /// `left`. This is all of a verdict that has no fixed limit of nodes.
    pub fn ruling(&mut self, left: u8) -> Proof<Option<u8>> {
        Ok(Some(self.held(left, Reach::All)?.0 + 1).filter(|&moves| moves <= left))
    }

    /// The most moves, up to `left`, for which the defender can hold out, and how.
    fn held(&mut self, mut left: u8, reach: Reach) -> Proof<(u8, Defence)> {
        loop {
            match self.0.defence(left, reach)? {
                Defence::Nothing => left -= 1,
                defence => return Ok((left, defence)),
            }
        }
    }

    /// With the defender to move, and `left` moves left to the attacker.
    pub fn verdict(&mut self, left: u8) -> Proof<Verdict> {
        let (held, defence) = self.held(left, Reach::All)?;
        if held < left {
            let defence = self.natural(held, defence).map(cell).into_iter().collect();
            return Ok(Verdict::Wins { defence, win: Win::In(held + 1) });
        }
        if let Some(refutation) = self.briefly(EXPLAINING_NODES, Self::counterattack).flatten() {
            return Ok(Verdict::Fails { refutation, failure: Failure::Loses });
        }
        let later =
            self.briefly(EXPLAINING_NODES, |it| it.0.defence(left + SLOWEST, Reach::Threats));
        let failure = if later == Some(Defence::Nothing) { Failure::Slow } else { Failure::Held };
        let refutation = self.natural(held, defence).map(cell).into_iter().collect();
        Ok(Verdict::Fails { refutation, failure })
    }

    /// What can be found in so many more nodes.
    fn briefly<T>(&mut self, nodes: u64, find: impl FnOnce(&mut Self) -> Proof<T>) -> Option<T> {
        let limit = core::mem::replace(&mut self.0.most_nodes, self.0.nodes + nodes);
        let found = find(self);
        self.0.most_nodes = limit;
        found.ok()
    }

    /// The most natural move that holds out for as many `moves` as the `proved` defence does.
    fn natural(&mut self, moves: u8, proved: Defence) -> Option<Point> {
        let (board, defender) = (&self.0.board, self.0.attacker.other());
        let mut tries = board.ranked(defender, board.empty, &NATURAL);
        let Defence::At(proved) = proved else {
            return tries.next();
        };
        if board.fives(defender).has(proved) {
            return Some(proved);
        }
        let better = tries.take_while(|&point| point != proved);
        match self.briefly(NATURAL_NODES, |it| it.0.holding(better, moves, Reach::All)) {
            Some(Defence::At(point)) => Some(point),
            _ => Some(proved),
        }
    }

    /// A short win by threats for the defender, who is to move.
    fn counterattack(&mut self) -> Proof<Option<Vec<Cell>>> {
        let attacker = self.0.attacker;
        self.0.attacker = attacker.other();
        let line = self.threats_to_five(LONGEST_LOSS);
        self.0.attacker = attacker;
        line
    }

    /// The attacker's quickest win by threats, against the longest defence.
    fn threats_to_five(&mut self, within: u8) -> Proof<Option<Vec<Cell>>> {
        let Some(moves) = self.shortest(within, Reach::Threats)? else {
            return Ok(None);
        };
        let first = self.first_win(moves, Reach::Threats)?;
        let Some(first) = first.filter(|_| moves > 1) else {
            return Ok(first.map(|five| vec![five]));
        };
        let attacker = self.0.attacker;
        self.after(attacker, first.index(SIZE), |it| {
            let reply = match it.held(moves - 1, Reach::Threats)?.1 {
                Defence::At(reply) => Some(reply),
                anything => it.natural(0, anything),
            };
            let Some(reply) = reply else {
                return Ok(None);
            };
            let rest = it.after(attacker.other(), reply, |it| it.threats_to_five(moves - 1))?;
            Ok(rest.map(|rest| [vec![first, cell(reply)], rest].concat()))
        })
    }

    fn after<T>(&mut self, side: Side, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.0.board.put(side, point);
        let seen = look(self);
        self.0.board.take(side, point);
        seen
    }
}

/// The game at the end of a link, and the moves left to the solver, who is the side that began. `None`
/// if it is the wrong side's turn for the question.
fn read(link: &str, just_moved: bool) -> Option<(Gomoku, u8)> {
    let link = Pairs::parse(link).ok()?;
    let within = parse_digits::<u8>(link.get(WITHIN)?).filter(|&within| within <= LONGEST)?;
    let record = Record::<Gomoku>::read(&link).ok()?;
    let played = Some(record.events().len()).filter(|played| (played % 2 == 1) == just_moved)?;
    let left = usize::from(within).checked_sub(played.div_ceil(2))?;
    Some((record.game().clone(), left as u8))
}

pub fn verdict(link: &str) -> Option<Verdict> {
    let (game, left) = read(link, true)?;
    Board::of(&game)?;
    match Prover::new(&game, game.turn().other(), MOST_NODES) {
        Some(mut prover) => prover.verdict(left).ok(),
        None if game.winning().is_empty() => {
            Some(Verdict::Fails { refutation: Vec::new(), failure: Failure::Held })
        }
        None => Some(Verdict::Wins { defence: Vec::new(), win: Win::In(0) }),
    }
}

pub fn winning_move(link: &str) -> Option<WinningMove> {
    let (game, left) = read(link, false)?;
    Prover::new(&game, game.turn(), MOST_NODES)?.winning_move(left).ok()?.map(WinningMove)
}

/// It keeps nothing between questions.
pub struct Puzzles;

impl super::Solver for Puzzles {
    type Game = Gomoku;

    fn verdict(&mut self, link: &str) -> Option<Verdict> {
        verdict(link)
    }

    /// A win that begins with a quiet move is given as that move alone.
    fn solution(&mut self, link: &str) -> Option<Vec<Cell>> {
        let (game, left) = read(link, false)?;
        let mut prover = Prover::new(&game, game.turn(), MOST_NODES)?;
        let first = prover.winning_move(left).ok()??;
        let line = prover.briefly(NATURAL_NODES, |it| it.threats_to_five(left)).flatten();
        Some(line.unwrap_or_else(|| vec![first]))
    }
}
