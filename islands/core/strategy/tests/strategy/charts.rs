use crate::playing::house_edge;
use crate::published::{published, with_surrender};
use rules::blackjack::{Choice, Soft17};
use strategy::{Cell, PARTS, Row, Terms, row_code, value_code};

/// The published play for two cards.
pub fn right_play(cell: Cell, Terms { soft17, surrender }: Terms) -> Choice {
    if cell == Cell::INSURANCE {
        return Choice::Decline;
    }
    let chart = if surrender { with_surrender } else { published };
    let letter = chart(&row_code(cell.row), &value_code(cell.up), soft17 == Soft17::Hit);
    Choice::ALL["HSDPR".find(letter).unwrap()]
}

pub fn all_cells() -> impl Iterator<Item = (Terms, Cell)> {
    Terms::all().flat_map(|terms| Cell::all().map(move |cell| (terms, cell)))
}

#[test]
fn all_four_charts_equal_the_published_ones_cell_for_cell() {
    assert_eq!(all_cells().count(), 4 * 341);
    for (terms, cell) in all_cells() {
        assert_eq!(
            cell.gains(terms).best(),
            right_play(cell, terms),
            "{} under {terms:?}",
            cell.code()
        );
        assert_eq!(Cell::parse(&cell.code()), Some(cell));
    }
}

#[test]
fn a_hand_that_cannot_double_hits_below_soft_18_and_else_stands() {
    for (terms, cell) in
        all_cells().filter(|(terms, cell)| cell.gains(*terms).best() == Choice::Double)
    {
        let wanted = if matches!(cell.row, Row::Soft(18..)) { Choice::Stand } else { Choice::Hit };
        assert_eq!(cell.gains(terms).second_best(), wanted, "{}", cell.code());
    }
}

#[test]
fn the_right_play_costs_nothing_and_every_other_something() {
    for gains in all_cells().map(|(terms, cell)| cell.gains(terms)) {
        for (choice, _) in gains.each() {
            assert_eq!(gains.cost(choice) == 0, choice == gains.best(), "{gains:?}");
        }
    }
}

/// The Wizard of Odds' figures for a fresh shoe, in the order of [`Terms::all`].
#[test]
fn our_odds_give_the_published_house_edges() {
    for (terms, published) in Terms::all().zip([40.6, 61.9, 33.4, 53.1]) {
        assert!((f64::from(terms.edge()) - published).abs() < 2.0, "{terms:?}: {}", terms.edge());
    }
}

#[test]
fn rounds_through_the_real_rules_lose_about_that() {
    let ([edge, error], terms) =
        (house_edge(Soft17::Hit, 200_000), Terms { soft17: Soft17::Hit, surrender: true });
    assert!((edge - f64::from(terms.edge()) / PARTS).abs() < 3.0 * error, "{edge} ± {error}");
}
