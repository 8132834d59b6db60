use crate::charts::{all_cells, right_play};
use rules::blackjack::{Choice, Soft17};
use std::collections::BTreeSet;
use strategy::maxims::{MAXIMS, Maxim, reason};
use strategy::{Cell, Row, Situation, Terms};

/// Each cell's hand with all of its choices, and with only Hit and Stand.
fn situations() -> impl Iterator<Item = Situation> {
    all_cells().flat_map(|(terms, cell)| {
        let [low, high] = cell.row.hands()[0];
        let points = low + high + if low == 1 { 10 } else { 0 };
        let longer = cell.gains(terms).only(|it| matches!(it, Choice::Hit | Choice::Stand));
        let longer = matches!(cell.row, Row::Hard(_) | Row::Soft(_)).then_some(longer);
        [cell.gains(terms)].into_iter().chain(longer).map(move |gains| Situation {
            cell,
            points,
            terms,
            gains,
        })
    })
}

#[test]
fn a_maxim_that_is_shown_agrees_with_the_published_chart_in_each_cell_that_it_covers() {
    let mut shown = BTreeSet::new();
    for (faced, maxim) in situations().filter_map(|faced| Some((faced, Maxim::of(faced)?))) {
        assert!(maxim.covers(faced.cell) && maxim.play == faced.gains.best());
        for cell in Cell::all().filter(|&cell| maxim.covers(cell)) {
            assert_eq!(
                right_play(cell, faced.terms),
                maxim.play,
                "{} in {}",
                maxim.key,
                cell.code()
            );
        }
        shown.insert(maxim.key);
    }
    assert_eq!(shown.len(), MAXIMS.len());
}

#[test]
fn always_is_not_said_under_rules_that_have_an_exception() {
    let key = |soft17, surrender| {
        let (cell, terms) = (Cell::parse("p8-6").unwrap(), Terms { soft17, surrender });
        Maxim::of(Situation { cell, points: 16, terms, gains: cell.gains(terms) }).map(|it| it.key)
    };
    assert_eq!([key(Soft17::Hit, false), key(Soft17::Hit, true)], [Some("split-8s"), None]);
}

#[test]
fn a_reason_says_only_what_is_so() {
    for faced in situations() {
        let (is_weak, is_soft) =
            ((2..=6).contains(&faced.cell.up), matches!(faced.cell.row, Row::Soft(_)));
        let is_so = match reason(faced) {
            "dealer-weak" | "double-soft" => is_weak,
            "dealer-strong" => !is_weak && faced.points < 17,
            "few-cards-bust" => faced.points == 12 && faced.cell.up <= 3,
            "cannot-bust" => is_soft || faced.points <= 11,
            "double-hard" => (9..=11).contains(&faced.points),
            _ => continue,
        };
        assert!(is_so, "{faced:?}");
    }
}
