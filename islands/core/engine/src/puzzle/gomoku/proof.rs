//! Whether the attacker can force five within so many moves of its own.
//!
//! Every empty cell is a move for either side, unless a comment here shows why it need not be tried.
//! Several of those rest on one fact of freestyle: a stone never harms its owner. So if the attacker
//! cannot win where the defender passes, it cannot win after any move of the defender.
//!
//! [`super::board`] says what a window, a four and a double are.

use super::board::{Board, Weights};
use super::points::{Point, Points};
use rules::Side;

/// Which moves the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Only moves after which it has a five or a double to play. A win is certain, and a failure is not.
    Threats,
    /// Any move, so that a failure is certain too.
    All,
}

/// The search has used up its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub type Proof<T> = Result<T, Spent>;

/// What holds the attacker off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    Nothing,
    Anything,
    At(Point),
}

/// Threats first, as they leave few answers.
pub const ATTACKING: Weights = [[0, 2, 20, 40, 10_000], [0, 0, 2, 10, 1000]];
/// Fours first, and then threes: they use up the attacker's moves and leave it little choice.
const DEFENDING: Weights = [[0, 3, 40, 1000, 0], [0, 1, 12, 50, 0]];

/// The table takes 128 KB.
const KNOWN: usize = 1 << 13;

/// What is known of a position with the attacker to move, in numbers of moves.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    /// Zero if no win is known.
    wins: u8,
    /// By [`Reach`].
    fails: [u8; 2],
}

pub struct Search {
    pub board: Board,
    pub attacker: Side,
    pub nodes: u64,
    pub most_nodes: u64,
    known: Vec<Known>,
}

impl Search {
    pub fn new(board: Board, attacker: Side, most_nodes: u64) -> Self {
        Self { board, attacker, nodes: 0, most_nodes, known: vec![Known::default(); KNOWN] }
    }

    /// Looks at the position after a move.
    #[inline]
    pub fn after<T>(&mut self, side: Side, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.put(side, point);
        let seen = look(self);
        self.board.take(side, point);
        seen
    }

    fn tick(&mut self) -> Proof<()> {
        self.nodes += 1;
        if self.nodes > self.most_nodes { Err(Spent) } else { Ok(()) }
    }

    /// Whether this move of the attacker wins, as the first of at most `moves`. It does not make five.
    #[inline]
    pub fn wins_by(&mut self, point: Point, moves: u8, reach: Reach) -> Proof<bool> {
        let defence = self.after(self.attacker, point, |it| it.defence(moves - 1, reach))?;
        Ok(defence == Defence::Nothing)
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    pub fn wins(&mut self, moves: u8, reach: Reach) -> Proof<bool> {
        self.tick()?;
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let has_five = !self.board.fives(attacker).is_empty();
        if has_five || moves <= 1 {
            return Ok(has_five && moves > 0);
        }
        // Any move but the block loses to the defender's five.
        if let Some(block) = self.board.fives(defender).next() {
            return self.wins_by(block, moves, reach);
        }
        // The defender has no five, and can block only one of a double's two. Nothing else wins in two.
        let fours = self.board.fours(attacker);
        if !fours.doubles.is_empty() || moves == 2 {
            return Ok(!fours.doubles.is_empty());
        }
        // A win in three is all threats, so there the two reaches are one.
        let reach = if moves == 3 { Reach::Threats } else { reach };
        let key = self.board.key ^ attacker as u64;
        let known = self.recall(key);
        if (1..=moves).contains(&known.wins) || known.fails[reach as usize] >= moves {
            return Ok((1..=moves).contains(&known.wins));
        }
        // Against a double of the defender, a move that is no four and does not spoil it loses in two.
        let doubles = self.board.fours(defender).doubles;
        let playable = self.board.stops(defender, doubles) | fours.all;
        let wins = match reach {
            Reach::Threats => {
                let threes = self.board.threes(attacker, fours.all);
                let threats = if moves == 3 { threes.forks } else { threes.all | fours.all };
                self.any(self.board.ranked(attacker, playable & threats, &ATTACKING), moves, reach)?
            }
            Reach::All => self.wins(moves, Reach::Threats)? || self.any(playable, moves, reach)?,
        };
        let mut known = self.recall(key);
        if wins {
            known.wins = moves;
        } else {
            known.fails[reach as usize] = moves;
        }
        self.known[key as usize % KNOWN] = known;
        Ok(wins)
    }

    fn recall(&self, key: u64) -> Known {
        let known = self.known[key as usize % KNOWN];
        if known.key == key { known } else { Known { key, ..Known::default() } }
    }

    fn any(&mut self, tries: impl Iterator<Item = Point>, moves: u8, reach: Reach) -> Proof<bool> {
        for point in tries {
            if self.wins_by(point, moves, reach)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What the defender, who is to move, has against a win within `moves`.
    pub fn defence(&mut self, moves: u8, reach: Reach) -> Proof<Defence> {
        self.tick()?;
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if moves == 0 || self.board.empty.is_empty() {
            return Ok(Defence::Anything);
        }
        if let Some(five) = self.board.fives(defender).next() {
            return Ok(Defence::At(five));
        }
        // Any move but a block loses to the attacker's five, and so does a block if there are two.
        let fives = self.board.fives(attacker);
        if fives.has_several() {
            return Ok(Defence::Nothing);
        } else if !fives.is_empty() {
            return self.holding(fives, moves, reach);
        }
        // Where the attacker has too little for the moves that it has left, even a pass would hold.
        let fours = self.board.fours(attacker);
        let is_quiet = fours.doubles.is_empty();
        let is_harmless = match moves {
            1 => true,
            _ if !is_quiet => false,
            _ if moves == 2 || reach == Reach::Threats => true,
            3 => self.board.threes(attacker, fours.all).forks.is_empty(),
            _ => false,
        };
        if is_harmless {
            return Ok(Defence::Anything);
        }
        // The attacker has no five, so the defender's double wins.
        let mut counters = self.board.fours(defender);
        if let Some(double) = counters.doubles.next() {
            return Ok(Defence::At(double));
        }
        if !is_quiet {
            // A move that is no four and does not spoil the attacker's doubles loses in two.
            let tries = self.board.stops(attacker, fours.doubles) | counters.all;
            return self.holding(self.board.ranked(defender, tries, &DEFENDING), moves, reach);
        }
        // Every cell is tried. The likely ones come in turn, to spare the ranking of the rest.
        let threes = self.board.threes(defender, counters.all).all;
        let blocks = fours.all | self.board.gaps(attacker, 2);
        let mut tried = Points::default();
        for tries in [counters.all, threes, blocks, self.board.empty] {
            let ranked = self.board.ranked(defender, tries - tried, &DEFENDING);
            if let found @ Defence::At(_) = self.holding(ranked, moves, reach)? {
                return Ok(found);
            }
            tried |= tries;
        }
        Ok(Defence::Nothing)
    }

    /// The first of the defender's `tries` that holds. None of them makes five.
    pub fn holding(
        &mut self,
        tries: impl Iterator<Item = Point>,
        moves: u8,
        reach: Reach,
    ) -> Proof<Defence> {
        for point in tries {
            if !self.after(self.attacker.other(), point, |it| it.wins(moves, reach))? {
                return Ok(Defence::At(point));
            }
        }
        Ok(Defence::Nothing)
    }
}
