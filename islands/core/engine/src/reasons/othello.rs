//! Othello's reasons: corners, passes, the last move in a region, and the moves left to each side.

use super::{Explain, Step, mover, steps};
use rules::Cell;
use rules::analysis::{Motif, Reason};
use rules::othello::{Othello, Squares};
use rules::puzzle::Theme;

/// A corner that falls within this many moves is one that a player can foresee.
const FORESEEN: usize = 8;
/// A larger region is too hard to count out.
const LARGEST_REGION: u32 = 6;
/// A smaller difference in moves says little.
const TELLING: i32 = 2;

struct Line(Vec<Step<Othello>>);

impl Line {
    fn of(game: &Othello, cells: &[Cell]) -> Option<Self> {
        Some(Self(steps(game, cells))).filter(|line| !line.0.is_empty())
    }

    fn cell(&self) -> Cell {
        self.0[0].cell
    }

    /// The moves that the other side has next.
    fn replies(&self) -> Squares {
        let Step { before, after, .. } = &self.0[0];
        if mover(after) == mover(before) { Squares::default() } else { after.legal() }
    }

    fn forces_pass(&self) -> bool {
        self.0[0].after.passed().is_some()
    }

    fn reply(&self) -> Option<&Step<Othello>> {
        self.0.get(1).filter(|step| !step.is_own)
    }

    /// The moves that its player has after the reply.
    fn own_moves(&self) -> Option<Squares> {
        let after = &self.reply()?.after;
        Some(if after.passed().is_some() { Squares::default() } else { after.legal() })
    }

    fn must_pass(&self) -> bool {
        self.reply().is_some_and(|reply| reply.after.passed().is_some())
    }

    fn takes(&self, is_own: bool, cell: Cell) -> bool {
        self.0.iter().any(|step| step.is_own == is_own && step.cell == cell)
    }

    /// The corners that a side takes soon after the first move, each with its place in the line.
    fn corners(&self, is_own: bool) -> impl Iterator<Item = (usize, Cell)> {
        let later = self.0.iter().enumerate().take(FORESEEN).skip(1);
        later
            .filter(move |(_, step)| step.is_own == is_own && is_corner(&step.before, step.cell))
            .map(|(place, step)| (place, step.cell))
    }

    /// Of those, the first that the side does not get in another line which is as long.
    fn corner_unlike(&self, other: &Self, is_own: bool) -> Option<Cell> {
        let differs = |&(place, cell): &_| place < other.0.len() && !other.takes(is_own, cell);
        self.corners(is_own).find(differs).map(|found| found.1)
    }

    /// Whether it is its own player who fills a region. `None` if the line leaves some of it empty.
    fn fills(&self, region: Squares) -> Option<bool> {
        let within = self.0.iter().filter(|step| region.has(step.cell));
        Some(within.clone().nth(region.count() as usize - 1)?.is_own)
    }
}

fn is_corner(game: &Othello, cell: Cell) -> bool {
    [cell.column, cell.row].iter().all(|&place| place == 0 || place == game.size() - 1)
}

fn empty_corner_beside(game: &Othello, cell: Cell) -> Option<Cell> {
    let mut around = (Squares::of(cell).neighbours() & empty(game)).cells();
    around.find(|&other| other != cell && is_corner(game, other))
}

fn empty(game: &Othello) -> Squares {
    let [one, two] = rules::Side::BOTH.map(|side| game.discs(side));
    Squares::board(game.size()) & !(one | two)
}

/// The empty squares that hang together with a cell, if they are few and there are others.
fn region(game: &Othello, cell: Cell) -> Option<Squares> {
    let grow = |region: Squares| (region | region.neighbours()) & empty(game);
    let region = (0..LARGEST_REGION).fold(Squares::of(cell), |region, _| grow(region));
    (region.count() <= LARGEST_REGION && region != empty(game)).then_some(region)
}

fn about(motif: Motif, cell: Cell) -> Reason {
    Reason::new(motif, cell, [cell])
}

/// The side with the greater difference, unless the other side's makes up for it.
fn mobility(played: &Line, better: &Line) -> Option<Reason> {
    let theirs = [played.replies(), better.replies()];
    let own = played.own_moves().zip(better.own_moves()).map(<[Squares; 2]>::from);
    let surplus = |[one, other]: [Squares; 2]| one.count() as i32 - other.count() as i32;
    let (given, lost) = (surplus(theirs), own.map_or(0, |own| -surplus(own)));
    let (motif, cell, moves) = match own.zip(played.reply()) {
        _ if given + lost < TELLING || given.max(lost) < TELLING => return None,
        Some((own, reply)) if lost > given => (Motif::OwnMoves, reply.cell, own),
        _ => (Motif::TheirMoves, played.cell(), theirs),
    };
    let lit = if motif == Motif::OwnMoves { Squares::of(cell) } else { moves[0] };
    Some(Reason {
        counts: moves.map(|it| it.count() as u8),
        ..Reason::new(motif, cell, lit.cells())
    })
}

impl Explain for Othello {
    fn faults(&self, played: &[Cell], better: &[Cell]) -> Vec<Reason> {
        let (Some(played), Some(better)) = (Line::of(self, played), Line::of(self, better)) else {
            return Vec::new();
        };
        let (mine, best) = (played.cell(), better.cell());
        let corner = is_corner(self, best) && !is_corner(self, mine) && !played.takes(true, best);
        let lost = played.corner_unlike(&better, false);
        let given = lost.filter(|&it| played.replies().has(it) && !better.replies().has(it));
        let beside = empty_corner_beside(self, mine).filter(|&corner| {
            empty_corner_beside(self, best).is_none() && !played.takes(true, corner)
        });
        let beside = beside.map(|corner| Reason::new(Motif::BesideCorner, corner, [mine, corner]));
        let is_diagonal = |it: &Reason| it.cell.row != mine.row && it.cell.column != mine.column;
        let last_move = [best, mine]
            .into_iter()
            .filter_map(|cell| region(self, cell))
            .find(|&it| better.fills(it) == Some(true) && played.fills(it) == Some(false));
        let must_pass = played.reply().filter(|_| played.must_pass() && !better.must_pass());
        let reasons = [
            corner.then(|| about(Motif::Corner, best)),
            given.map(|corner| about(Motif::GivesCorner, corner)),
            (better.forces_pass() && !played.forces_pass()).then(|| about(Motif::ForcesPass, best)),
            must_pass.map(|reply| about(Motif::MustPass, reply.cell)),
            beside.clone().filter(|it| Some(it.cell) == lost),
            last_move.map(|region| Reason::new(Motif::LastMove, mine, region.cells())),
            lost.map(|corner| about(Motif::LosesCorner, corner)),
            better.corner_unlike(&played, true).map(|corner| about(Motif::WinsCorner, corner)),
            beside.filter(is_diagonal),
            mobility(&played, &better),
        ];
        reasons.into_iter().flatten().collect()
    }

    fn idea(&self, line: &[Cell]) -> Option<Reason> {
        let line = Line::of(self, line)?;
        let cell = line.cell();
        let others = self.legal().cells().filter(|&other| other != cell);
        let others: Vec<Line> = others.filter_map(|other| Line::of(self, &[other])).collect();
        let left = |line: &Line| line.replies().count() as i32;
        let (fewest, most) = (others.iter().map(left).min()?, others.iter().map(left).max()?);
        let open = |line: &Line| line.replies().cells().find(|&it| is_corner(self, it));
        let guarded = others.iter().find_map(open).filter(|_| open(&line).is_none());
        let last_move = region(self, cell).filter(|&it| line.fills(it) == Some(true));
        let squeezes = left(&line) <= fewest && most - left(&line) >= TELLING;
        let ideas = [
            is_corner(self, cell).then(|| about(Motif::Corner, cell)),
            line.forces_pass().then(|| about(Motif::ForcesPass, cell)),
            last_move.map(|region| Reason::new(Motif::LastMove, cell, region.cells())),
            line.corners(true).next().map(|(_, corner)| about(Motif::WinsCorner, corner)),
            squeezes.then(|| Reason::new(Motif::TheirMoves, cell, line.replies().cells())),
            guarded.map(|corner| about(Motif::GivesCorner, corner)),
        ];
        ideas.into_iter().flatten().next()
    }

    fn theme(&self, solution: &[Cell]) -> Theme {
        let Some(line) = Line::of(self, solution) else { return Theme::Counting };
        let fills = |region| line.fills(region) == Some(true);
        match () {
            () if line.corners(false).next().is_some_and(|it| it.0 == 1) => Theme::Sacrifice,
            () if line.0.iter().take(3).any(|it| it.is_own && it.after.passed().is_some()) => {
                Theme::Pass
            }
            () if region(self, line.cell()).is_some_and(fills) => Theme::LastMove,
            () if is_corner(self, line.cell()) || line.corners(true).next().is_some() => {
                Theme::Corner
            }
            () => Theme::Counting,
        }
    }
}
