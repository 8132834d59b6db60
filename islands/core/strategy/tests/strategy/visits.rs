use rules::blackjack::{Blackjack, Choice, Rules, Shoe, Soft17};
use rules::{Pairs, Record};
use strategy::visit::{Visit, in_chips};

fn shoe(moves: &str) -> Record<Blackjack> {
    Record::replay(Rules::Shoe(Shoe::fresh(Soft17::Stand)), moves).unwrap()
}

#[test]
fn the_houses_share_and_each_errors_cost_are_summed_apart() {
    // A right Stand wins 100. Hitting 20 busts for 10, and insurance on 100 is lost before a tie.
    let visit =
        Visit::default().with(&shoe("b100 s10h10s9h8 k b10 s10h6s9h8 t c5 b100 s10h1s9h8 i k"));
    assert_eq!(
        (visit.latest().round, visit.choices, visit.errors, visit.result()),
        (3, 4, 2, 40.0)
    );
    let slips: Vec<_> =
        visit.slips.iter().map(|it| (it.cell.code(), it.chosen, it.right)).collect();
    assert_eq!(
        slips,
        [
            ("h19-6".to_owned(), Choice::Hit, Choice::Stand),
            ("insurance-A".to_owned(), Choice::Insure, Choice::Decline)
        ]
    );
    // Insurance wins 2 for 1 on 96 of 311 cards.
    assert!((in_chips(visit.slips[1].cost) - 50.0 * (215.0 - 2.0 * 96.0) / 311.0).abs() < 0.01);
    assert!((in_chips(visit.latest().house_share) - 210.0 * 0.0033).abs() < 0.05);
    assert!((in_chips(visit.cost) - (3.7 + 12.2)).abs() < 0.3, "{}", visit.cost);
}

#[test]
fn a_long_one_keeps_its_ends_and_its_size_and_is_read_back_whole() {
    let (mut visit, mut notes) = (Visit::default(), Pairs::default());
    for _ in 0..1001 {
        visit.with(&shoe("b10 s10h6s9h8 t c5")).write(&mut notes);
        visit = Visit::read(&notes);
    }
    assert_eq!((visit.curve[0].round, visit.latest().round, visit.slips[0].times), (0, 1001, 1001));
    assert!((24..=49).contains(&visit.curve.len()) && notes.text().len() < 1500);
}
