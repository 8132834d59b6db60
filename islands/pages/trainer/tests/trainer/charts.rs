use crate::published::published;
use rules::blackjack::Choice;
use trainer::strategy::{CHOICES, Cell, Row, Soft17, row_code, value_code};

#[test]
fn both_charts_equal_the_published_ones_cell_for_cell() {
    assert_eq!(Cell::all().count(), 340);
    for (rule, cell) in
        Soft17::ALL.into_iter().flat_map(|it| Cell::all().map(move |cell| (it, cell)))
    {
        let wanted = published(&row_code(cell.row), &value_code(cell.up), rule == Soft17::Hit);
        let found = ["H", "S", "D", "P"][cell.gains(rule).best() as usize];
        assert_eq!(found, wanted, "{} under {rule:?}", cell.code());
    }
}

#[test]
fn a_hand_that_cannot_double_hits_below_soft_18_and_else_stands() {
    for rule in Soft17::ALL {
        for cell in Cell::all().filter(|cell| cell.gains(rule).best() == Choice::Double) {
            let wanted =
                if matches!(cell.row, Row::Soft(18..)) { Choice::Stand } else { Choice::Hit };
            assert_eq!(cell.gains(rule).after_drawing().best(), wanted, "{}", cell.code());
        }
    }
}

#[test]
fn the_right_play_costs_nothing_and_every_other_something() {
    for rule in Soft17::ALL {
        for gains in Cell::all().map(|cell| cell.gains(rule)) {
            for choice in CHOICES.into_iter().filter(|&choice| gains.allows(choice)) {
                assert_eq!(
                    gains.cost(choice).signum(),
                    i32::from(choice != gains.best()),
                    "{gains:?}"
                );
            }
        }
    }
}

#[test]
fn the_house_wins_about_half_a_percent_and_a_fifth_more_by_hitting_soft_17() {
    let [standing, hitting] = Soft17::ALL.map(Soft17::edge);
    assert!((40..=50).contains(&standing), "{standing}");
    assert!((18..=24).contains(&(hitting - standing)), "{hitting}");
}
