//! Gomoku's reasons: fives, fours, open threes, double threats and forbidden points, by any rule. With another run
//! than five those words would be wrong, so only a win at once is told of.

use super::{Explain, Step, steps};
use rules::analysis::{Motif, Reason};
use rules::gomoku::{Gomoku, RUN, WAYS};
use rules::puzzle::Theme;
use rules::{Cell, Game};

type Way = (i8, i8);

/// A four or an open three.
struct Threat {
    /// The points that would make five of it. A three has none.
    fives: Vec<Cell>,
    stones: Vec<Cell>,
}

fn passed(game: &Gomoku) -> Gomoku {
    let mut game = game.clone();
    game.pass();
    game
}

/// The game after a move, with the same side to move again. `None` if it is not allowed, or ends the game.
fn again_after(game: &Gomoku, cell: Cell) -> Option<Gomoku> {
    let mut after = game.piece(cell).is_none().then(|| game.clone())?;
    after.apply(cell).ok().filter(|()| !after.next().is_over())?;
    after.pass();
    Some(after)
}

fn wins(game: &Gomoku, cell: Cell) -> bool {
    let mut after = game.piece(cell).is_none().then(|| game.clone());
    after.as_mut().is_some_and(|it| it.apply(cell).is_ok() && !it.winning().is_empty())
}

/// The cells of a line that could share a run with this one, in order, up to the other side's stones.
fn along(game: &Gomoku, cell: Cell, (across, down): Way) -> Vec<Cell> {
    let arm = |sign: i8| {
        let steps = (1..game.run() as i8).map(move |far| (across * far * sign, down * far * sign));
        let cells = steps.map_while(move |step| cell.step(step, game.size()));
        cells.take_while(|&it| game.piece(it) != Some(game.turn().other())).collect::<Vec<_>>()
    };
    arm(-1).into_iter().rev().chain([cell]).chain(arm(1)).collect()
}

/// The points on one line that a move makes into fives.
fn fives(game: &Gomoku, cell: Cell, way: Way) -> Vec<Cell> {
    let line = along(game, cell, way);
    let stones = line.iter().filter(|&&it| game.piece(it).is_some()).count();
    let after = (stones + 2 >= game.run().into()).then(|| again_after(game, cell)).flatten();
    let is_new =
        |&it: &Cell| after.as_ref().is_some_and(|after| wins(after, it) && !wins(game, it));
    line.into_iter().filter(is_new).collect()
}

fn are_both_ends(game: &Gomoku, fives: &[Cell]) -> bool {
    matches!(fives, [one, other] if one.distance(*other) == game.run())
}

fn opens_four(game: &Gomoku, cell: Cell, way: Way) -> bool {
    are_both_ends(game, &fives(game, cell, way))
}

/// The mover's stones on one line, with the move.
fn stones(game: &Gomoku, cell: Cell, way: Way) -> Vec<Cell> {
    along(game, cell, way)
        .into_iter()
        .filter(|&it| it == cell || game.piece(it).is_some())
        .collect()
}

/// Whether a move lets a next one on its line pass a test that it failed before.
fn prepares(game: &Gomoku, cell: Cell, way: Way, test: fn(&Gomoku, Cell, Way) -> bool) -> bool {
    let passes = |after: &Gomoku, it: Cell| test(after, it, way) && !test(game, it, way);
    stones(game, cell, way).len() > 1
        && again_after(game, cell)
            .is_some_and(|after| along(game, cell, way).into_iter().any(|it| passes(&after, it)))
}

fn makes_three(game: &Gomoku, cell: Cell, way: Way) -> bool {
    prepares(game, cell, way, opens_four)
}

fn threat(game: &Gomoku, cell: Cell, way: Way) -> Option<Threat> {
    let fives = fives(game, cell, way);
    (!fives.is_empty() || makes_three(game, cell, way))
        .then(|| Threat { fives, stones: stones(game, cell, way) })
}

/// The threats that a move makes, one for each line.
fn threats(game: &Gomoku, cell: Cell) -> Vec<Threat> {
    WAYS.into_iter().filter_map(|way| threat(game, cell, way)).collect()
}

/// The stones of each line on which a move makes an open two, or a threat.
fn lines_built(game: &Gomoku, cell: Cell) -> Vec<Vec<Cell>> {
    let builds =
        |&way: &Way| threat(game, cell, way).is_some() || prepares(game, cell, way, makes_three);
    WAYS.into_iter().filter(builds).map(|way| stones(game, cell, way)).collect()
}

fn is_idle(game: &Gomoku, cell: Cell) -> bool {
    lines_built(game, cell).is_empty() && lines_built(&passed(game), cell).is_empty()
}

/// A point where lines cross, unless a `rival` move builds as many.
fn crossing(motif: Motif, game: &Gomoku, cell: Cell, rival: usize) -> Option<Reason> {
    let lines = lines_built(game, cell);
    let counts = if motif == Motif::Lines { [rival, lines.len()] } else { [lines.len(), rival] };
    (lines.len() > rival.max(1)).then(|| Reason {
        counts: counts.map(|it| it as u8),
        ..Reason::new(motif, cell, lines.concat())
    })
}

fn is_double(threats: &[Threat]) -> bool {
    threats.len() > 1 || threats.iter().any(|threat| threat.fives.len() > 1)
}

fn is_four(threats: &[Threat]) -> bool {
    threats.iter().any(|threat| !threat.fives.is_empty())
}

fn about(motif: Motif, cell: Cell, threats: &[Threat]) -> Reason {
    Reason::new(motif, cell, threats.iter().flat_map(|threat| threat.stones.clone()))
}

/// A move that wins at once.
fn five(game: &Gomoku, motif: Motif, cell: Cell) -> Option<Reason> {
    let mut after = wins(game, cell).then(|| game.clone())?;
    after.apply(cell).ok()?;
    Some(Reason::new(motif, cell, after.winning().to_vec()))
}

/// A four of the side to move.
fn standing_four(game: &Gomoku) -> Option<Reason> {
    Cell::all(game.size()).find_map(|cell| five(game, Motif::BlocksFour, cell))
}

/// An open three of the side to move.
fn standing_three(game: &Gomoku) -> Option<Reason> {
    let opens = |&cell: &Cell| WAYS.into_iter().any(|way| opens_four(game, cell, way));
    let cell = Cell::all(game.size()).filter(|&cell| game.piece(cell).is_none()).find(opens)?;
    let mut threats = threats(game, cell);
    threats.retain(|threat| are_both_ends(game, &threat.fives));
    Some(about(Motif::BlocksThree, cell, &threats))
}

struct Line(Vec<(Step<Gomoku>, Vec<Threat>)>);

impl Line {
    fn of(game: &Gomoku, cells: &[Cell]) -> Option<Self> {
        let made = |step: Step<Gomoku>| {
            let threats = threats(&step.before, step.cell);
            (step, threats)
        };
        Some(Self(steps(game, cells).into_iter().map(made).collect())).filter(|it| !it.0.is_empty())
    }

    fn first(&self) -> &Step<Gomoku> {
        &self.0[0].0
    }

    fn threats(&self) -> &[Threat] {
        &self.0[0].1
    }

    fn moves(&self, is_own: bool) -> impl Iterator<Item = &(Step<Gomoku>, Vec<Threat>)> + Clone {
        self.0.iter().filter(move |(step, _)| step.is_own == is_own)
    }

    /// A side's moves up to its first double threat.
    fn attack(&self, is_own: bool, motif: Motif) -> Option<Reason> {
        let last = self.moves(is_own).position(|(_, threats)| is_double(threats))?;
        let cells: Vec<Cell> =
            self.moves(is_own).take(last + 1).map(|(step, _)| step.cell).collect();
        Some(Reason::new(motif, cells[last], cells))
    }

    /// The line's first threat, if it is this side's.
    fn first_threat(&self, is_own: bool) -> Option<Reason> {
        let (step, _) = self.0.iter().find(|(_, threats)| !threats.is_empty())?;
        (step.is_own == is_own).then(|| Reason::new(Motif::Initiative, step.cell, [step.cell]))
    }

    /// A side's four whose only block is forbidden.
    fn trap(&self, is_own: bool, motif: Motif) -> Option<Reason> {
        self.moves(is_own).filter(|(_, threats)| !is_double(threats)).find_map(|(step, threats)| {
            let block = *threats.first()?.fives.first()?;
            step.after.forbidden(block).map(|_| Reason::new(motif, block, [step.cell, block]))
        })
    }

    /// What its first move makes of its own stones, if that decides the game.
    fn blow(&self) -> Option<Reason> {
        let (Step { before, cell, .. }, threats) = (self.first(), self.threats());
        let is_open = threats.iter().any(|threat| are_both_ends(before, &threat.fives));
        let motif = if is_open { Motif::OpenFour } else { Motif::Double };
        is_double(threats).then(|| about(motif, *cell, threats))
    }
}

impl Explain for Gomoku {
    fn faults(&self, played: &[Cell], better: &[Cell]) -> Vec<Reason> {
        let (Some(played), Some(better)) = (Line::of(self, played), Line::of(self, better)) else {
            return Vec::new();
        };
        let (mine, best) = (played.first(), better.first());
        if let Some(five) = five(self, Motif::Five, best.cell) {
            return Vec::from_iter((!wins(self, mine.cell)).then_some(five));
        }
        if self.run() != RUN.default {
            return Vec::new();
        }
        let only = |find: &dyn Fn(&Line) -> Option<Reason>, one: &Line, other: &Line| {
            find(one).filter(|_| find(other).is_none())
        };
        let [merit, fault] = [(&better, &played), (&played, &better)].map(|(one, other)| {
            move |find: &dyn Fn(&Line) -> Option<Reason>| only(find, one, other)
        });
        // A four must be answered first, so it puts off any three.
        let three =
            |line: &Line| standing_three(&line.first().after).filter(|_| !is_four(line.threats()));
        let reply = played.0.get(1).filter(|_| !is_four(played.threats()));
        let allowed = |motif, holds: fn(&[Threat]) -> bool| {
            let (step, made) = reply.filter(|(_, made)| holds(made))?;
            (!holds(&threats(&best.after, step.cell))).then(|| about(motif, step.cell, made))
        };
        let is_quiet = played.threats().is_empty() && standing_three(&passed(self)).is_none();
        let reasons = [
            fault(&|line| standing_four(&line.first().after)),
            merit(&|line| line.blow().filter(|it| it.motif == Motif::OpenFour)),
            fault(&three),
            fault(&|line| line.trap(false, Motif::AllowsTrap)),
            merit(&|line| line.trap(true, Motif::Trap)),
            merit(&Line::blow),
            allowed(Motif::AllowsDouble, is_double),
            fault(&|line| line.attack(false, Motif::AllowsAttack)),
            merit(&|line| line.attack(true, Motif::Attack)),
            (is_quiet && !better.threats().is_empty())
                .then(|| Reason::new(Motif::Threat, mine.cell, [mine.cell])),
            allowed(Motif::AllowsThreat, |threats| !threats.is_empty()),
            reply.and_then(|(Step { before, cell, .. }, _)| {
                crossing(Motif::AllowsLines, before, *cell, lines_built(&best.after, *cell).len())
            }),
            crossing(Motif::Lines, self, best.cell, lines_built(self, mine.cell).len()),
            (is_idle(self, mine.cell) && !is_idle(self, best.cell))
                .then(|| Reason::new(Motif::Idle, mine.cell, [mine.cell])),
            played.first_threat(false).filter(|_| better.first_threat(true).is_some()),
        ];
        reasons.into_iter().flatten().collect()
    }

    fn idea(&self, line: &[Cell]) -> Option<Reason> {
        let line = Line::of(self, line)?;
        let Step { cell, after, .. } = line.first();
        let blocked = |find: fn(&Gomoku) -> Option<Reason>| {
            find(&passed(self)).filter(|_| find(after).is_none())
        };
        let ideas = [
            five(self, Motif::Five, *cell),
            blocked(standing_four),
            line.blow(),
            blocked(standing_three),
            line.trap(true, Motif::Trap),
            line.attack(true, Motif::Attack),
            (!line.threats().is_empty()).then(|| about(Motif::Threat, *cell, line.threats())),
            crossing(Motif::Lines, self, *cell, 0),
            crossing(Motif::AllowsLines, &passed(self), *cell, 0),
        ];
        ideas.into_iter().flatten().find(|it| self.run() == RUN.default || it.motif == Motif::Five)
    }

    fn theme(&self, solution: &[Cell]) -> Theme {
        let Some(line) = Line::of(self, solution) else { return Theme::QuietMove };
        let made = || line.moves(true).map(|(_, threats)| threats);
        let before_the_end = made().count() - 1;
        match made().find(|threats| is_double(threats)) {
            _ if wins(self, line.first().cell) => Theme::Finish,
            _ if line.threats().is_empty() => Theme::QuietMove,
            _ if before_the_end == 1 => Theme::Finish,
            _ if made().take(before_the_end).all(|threats| is_four(threats))
                && before_the_end > 2 =>
            {
                Theme::Fours
            }
            Some(threats) if threats.len() > 1 && is_four(threats) => Theme::FourThree,
            Some(threats) if threats.len() > 1 => Theme::TwoThrees,
            _ => Theme::Threats,
        }
    }
}
