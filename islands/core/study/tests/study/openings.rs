//! The names of openings.

use crate::open;
use rules::{Cell, Event};
use study::{BoardGame, opening_name};

#[test]
fn the_published_examples_have_their_names_in_every_reflection() {
    for (moves, name) in [
        ("f5d6", "Perpendicular Opening"),
        ("f5f6", "Diagonal Opening"),
        ("f5f4", "Parallel Opening"),
        ("f5d6c3d3c4", "Tiger"),
        ("f5f6e6f4e3", "Cow"),
        ("f5f4e3f6e6", "Cow"),
        ("f5f6e6f4g5", "Heath"),
        ("f5d6c5f4e3c6d3f6e6d7", "Rose"),
    ] {
        let study = open(BoardGame::Othello, moves).unwrap();
        let mut cells = study.cells(study.end());
        // Turning over the diagonal and the middle line by turns goes through all eight.
        for turn in 0..8 {
            for Cell { column, row } in &mut cells {
                (*column, *row) = if turn % 2 == 0 { (*row, *column) } else { (7 - *column, *row) };
            }
            let text: String = cells.iter().map(|cell| cell.text()).collect();
            assert_eq!(
                opening_name(open(BoardGame::Othello, &text).unwrap().board()),
                Some(name),
                "{text}"
            );
        }
    }
}

#[test]
fn a_game_keeps_its_latest_name() {
    let study = open(BoardGame::Othello, "f5d6c3d3c4f4").unwrap();
    let names: Vec<_> = (0..=6).map(|id| study.opening(id).unwrap_or("").get(..5)).collect();
    assert_eq!(
        names,
        [None, None, Some("Perpe"), Some("Perpe"), Some("Perpe"), Some("Tiger"), Some("Tiger")]
    );
    assert_eq!(open(BoardGame::Gomoku, "f5d6").unwrap().opening(2), None);
}

#[test]
fn each_line_of_the_table_names_a_position_of_its_own() {
    for line in include_str!("../../src/openings.txt").lines() {
        let (moves, name) = line.split_once(' ').unwrap();
        let study = open(BoardGame::Othello, format!("f5{moves}")).unwrap();
        assert_eq!(opening_name(study.board()), Some(name));
    }
}

#[test]
fn each_of_renjus_first_three_moves_has_one_of_26_names() {
    let name = |moves: &str| {
        let study =
            study::Study::from_link(BoardGame::Gomoku, &format!("rule=renju&moves={moves}"));
        study.ok().map(|study| study.opening(study.end()).unwrap())
    };
    let named =
        ["h8h9i9", "h8i8i7a1", "h8i9i7", "h8g7j10", "h8h9j6"].map(|moves| name(moves).unwrap());
    assert_eq!(named, ["Kagetsu", "Kagetsu", "Hogetsu", "Suisei", "Yusei"]);
    let near = |reach| Cell::all(15).filter(move |cell| cell.distance(Cell::new(7, 7)) <= reach);
    let all = near(1)
        .flat_map(|white| near(2).map(move |black| ["h8", &white.text(), &black.text()].concat()));
    assert_eq!(
        all.filter_map(|moves| name(&moves)).collect::<std::collections::BTreeSet<_>>().len(),
        26
    );
}
