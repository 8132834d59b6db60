//! Othello against published move counts and a plain implementation.

use crate::players::Player;
use crate::sample::seeded;
use rules::othello::{Othello, SIZE, Settings};
use rules::{Cell, Event, Game, Illegal, Next, Outcome, Record, Side};

fn start(size: u8) -> Othello {
    Othello::new(&Settings::new(size.into()).unwrap())
}

fn after(moves: &str) -> Othello {
    Record::<Othello>::replay(Settings::default(), moves).unwrap().game().clone()
}

fn children(game: &Othello) -> impl Iterator<Item = Othello> {
    game.legal().cells().map(|cell| {
        let mut child = game.clone();
        child.apply(cell).unwrap();
        child
    })
}

/// A pass is one ply, and a finished game one leaf.
fn perft(game: &Othello, depth: u32) -> u64 {
    match depth.saturating_sub(game.passed().is_some().into()) {
        0 => 1,
        _ if game.legal().is_empty() => 1,
        1 => game.legal().count().into(),
        depth => children(game).map(|child| perft(&child, depth - 1)).sum(),
    }
}

#[test]
fn perft_on_8_by_8_matches_aart_biks_counts() {
    let published = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    assert_eq!((1..=11).map(|depth| perft(&start(8), depth)).collect::<Vec<_>>(), published);
}

#[test]
fn perft_on_6_by_6_matches() {
    let published = [4, 12, 56, 244, 1364, 7604, 47740, 308716];
    assert_eq!((1..=8).map(|depth| perft(&start(6), depth)).collect::<Vec<_>>(), published);
}

#[test]
fn white_wins_4_by_4_by_eight_with_best_play() {
    fn lead(game: &Othello) -> i32 {
        let leads = children(game).map(|child| lead(&child));
        let best = if game.next() == Next::Turn(Side::One) { leads.max() } else { leads.min() };
        best.unwrap_or(game.count(Side::One) as i32 - game.count(Side::Two) as i32)
    }
    assert_eq!(lead(&start(4)), -8);
}

#[test]
fn black_passes_when_it_has_no_move() {
    let game = after("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!((game.passed(), game.next()), (Some(Side::One), Next::Turn(Side::Two)));
    assert_eq!(game.legal().cells().map(Cell::text).collect::<Vec<_>>(), ["e3", "f6"]);
}

#[test]
fn a_wipe_out_ends_the_game() {
    let mut game = after("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(Side::BOTH.map(|side| game.count(side)), [13, 0]);
    assert_eq!((game.passed(), game.next()), (None, Next::Over(Outcome::Won(Side::One))));
    assert_eq!(game.apply(Cell::new(0, 0)), Err(Illegal::Over));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (cell, why) in [
        ("d4", Illegal::Occupied),
        ("e3", Illegal::NoFlip),
        ("i1", Illegal::OffBoard),
        ("z200", Illegal::OffBoard),
    ] {
        let mut game = start(8);
        assert_eq!(game.apply(Cell::parse(cell).unwrap()), Err(why));
        assert_eq!(game, start(8));
    }
}

/// The board as rows of squares, walked one square at a time.
struct Plain(Vec<Vec<Option<Side>>>);

impl Plain {
    fn new(size: usize) -> Self {
        let (mut rows, half) = (vec![vec![None; size]; size], size / 2);
        rows[half - 1][half - 1..=half].copy_from_slice(&[Some(Side::Two), Some(Side::One)]);
        rows[half][half - 1..=half].copy_from_slice(&[Some(Side::One), Some(Side::Two)]);
        Self(rows)
    }

    fn at(&self, x: i32, y: i32) -> Option<Side> {
        *self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        self.at(cell.column.into(), cell.row.into())
    }

    fn flips(&self, cell: Cell, side: Side) -> Vec<Cell> {
        let mut flips = Vec::new();
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let (mut x, mut y) = (i32::from(cell.column) + dx, i32::from(cell.row) + dy);
            let mut line = Vec::new();
            while self.at(x, y) == Some(side.other()) {
                line.push(Cell::new(x as u8, y as u8));
                (x, y) = (x + dx, y + dy);
            }
            if self.at(x, y) == Some(side) {
                flips.extend(line);
            }
        }
        flips.sort_by_key(|cell| (cell.row, cell.column));
        flips
    }

    fn legal(&self, side: Side) -> Vec<Cell> {
        let empty = Cell::all(self.0.len() as u8).filter(|&cell| self.piece(cell).is_none());
        empty.filter(|&cell| !self.flips(cell, side).is_empty()).collect()
    }

    fn count(&self, side: Side) -> u32 {
        self.0.iter().flatten().filter(|&&piece| piece == Some(side)).count() as u32
    }
}

#[test]
fn every_size_agrees_with_a_plain_implementation() {
    let (mut rng, mut passes) = (seeded(4), 0);
    assert_eq!(SIZE.values().collect::<Vec<_>>(), [4, 6, 8, 10, 12, 14, 16]);
    for size in SIZE.values().flat_map(|size| [size; 40]) {
        let (mut game, mut plain, mut side) = (start(size), Plain::new(size.into()), Side::One);
        while !plain.legal(side).is_empty() {
            assert_eq!(game.next(), Next::Turn(side));
            assert_eq!(game.legal().cells().collect::<Vec<_>>(), plain.legal(side));
            let cell = game.choose(&mut rng);
            let flips = plain.flips(cell, side);
            game.apply(cell).unwrap();
            assert_eq!(game.flipped().cells().collect::<Vec<_>>(), flips);
            for cell in flips.into_iter().chain([cell]) {
                plain.0[usize::from(cell.row)][usize::from(cell.column)] = Some(side);
            }
            assert!(Cell::all(size).all(|cell| game.piece(cell) == plain.piece(cell)));
            let pass = plain.legal(side.other()).is_empty() && !plain.legal(side).is_empty();
            assert_eq!(game.passed(), pass.then_some(side.other()));
            passes += u32::from(pass);
            side = if pass { side } else { side.other() };
        }
        let [black, white] = Side::BOTH.map(|side| plain.count(side));
        assert_eq!(Side::BOTH.map(|side| game.count(side)), [black, white]);
        assert_eq!(game.next(), Next::Over(Outcome::by_score(black, white)));
    }
    assert!(passes > 20, "the sample has only {passes} passes");
}
