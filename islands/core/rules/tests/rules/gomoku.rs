//! Gomoku's runs, at every size and length.

use crate::players::play;
use crate::sample::seeded;
use rules::gomoku::{Gomoku, RUN, SIZE, Settings};
use rules::{Cell, Game, Illegal, Next, Outcome, Record, Side};
use std::collections::BTreeSet;

fn after(moves: &str) -> Gomoku {
    Record::<Gomoku>::replay(Settings::default(), moves).unwrap().game().clone()
}

/// The cells of every window of the winning length that one side fills.
fn plain_winning(game: &Gomoku) -> BTreeSet<(i32, i32)> {
    let (size, run) = (i32::from(game.size()), i32::from(game.run()));
    let at = |(x, y): (i32, i32)| game.piece(Cell::new(x.try_into().ok()?, y.try_into().ok()?));
    let mut cells = BTreeSet::new();
    for (x, y) in (0..size * size).map(|index| (index % size, index / size)) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let window = (0..run).map(|step| (x + dx * step, y + dy * step));
            if at((x, y)).is_some() && window.clone().all(|cell| at(cell) == at((x, y))) {
                cells.extend(window);
            }
        }
    }
    cells
}

#[test]
fn filling_a_gap_wins_with_six_cells_lit() {
    let mut game = after("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1");
    assert_eq!((game.next(), game.winning().len()), (Next::Over(Outcome::Won(Side::One)), 6));
    assert_eq!(game.apply(Cell::new(9, 9)), Err(Illegal::Over));
}

#[test]
fn a_run_does_not_wrap_round_the_edge() {
    assert_eq!(after("m1 a9 n1 c9 o1 e9 a2 g9 b2").next(), Next::Turn(Side::Two));
}

#[test]
fn two_runs_made_at_once_are_both_lit() {
    let game = after("b1 a9 c1 c9 d1 e9 e1 g9 a2 i9 a3 k9 a4 m9 a5 o9 a1");
    assert_eq!(game.winning().len(), 9);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (cell, why) in
        [("h8", Illegal::Occupied), ("p1", Illegal::OffBoard), ("a16", Illegal::OffBoard)]
    {
        let mut game = after("h8");
        assert_eq!(game.apply(Cell::parse(cell).unwrap()), Err(why));
        assert_eq!(game, after("h8"));
    }
}

#[test]
fn every_size_and_run_agrees_with_a_plain_search() {
    let (mut rng, mut draws, mut games) = (seeded(5), 0, 0);
    for (size, run) in
        SIZE.values().flat_map(|size| RUN.values().flat_map(move |run| [(size, run); 5]))
    {
        let record =
            play::<Gomoku>(Settings::new(size.into(), run.into()).unwrap(), &mut rng, |_| ());
        let (game, played) = (record.game(), record.events().len());
        // Marks are never removed, so a run missed earlier would still be there.
        assert!(plain_winning(&record.after(played - 1)).is_empty(), "{}", record.moves());
        let mut lit: Vec<(i32, i32)> =
            game.winning().iter().map(|cell| (cell.column.into(), cell.row.into())).collect();
        lit.sort_unstable();
        assert_eq!(lit, Vec::from_iter(plain_winning(game)), "{}", record.moves());
        if lit.is_empty() {
            assert_eq!(
                (game.next(), played),
                (Next::Over(Outcome::Drawn), usize::from(size).pow(2))
            );
            draws += 1;
        } else {
            assert_eq!(game.next(), Next::Over(Outcome::Won(Side::BOTH[(played - 1) % 2])));
        }
        games += 1;
    }
    assert_eq!(games, 17 * 8 * 5);
    assert!(draws > 0, "the sample has no draw");
}
