use crate::sitting::Sitting;
use play::memory::Memory;
use rules::blackjack::{Choice, Soft17};
use std::collections::{BTreeMap, BTreeSet};
use strategy::{Cell, PARTS, Row, Situation, Terms, part};
use trainer::model::Stage;
use trainer::model::drill::Drill;
use trainer::model::round::{Round, Setup};

#[test]
fn whole_rounds_keep_the_chosen_terms_and_come_out_of_six_decks() {
    for (seed, terms) in (0..).zip(Terms::all()) {
        let mut sitting = Sitting::new(seed, Drill::All);
        sitting.trainer.terms = terms;
        let (mut seen, mut most) = (BTreeMap::<String, u32>::new(), 0);
        let (mut insured, mut stood_on_soft_17) = (false, false);
        for _ in 0..1000 {
            insured |= sitting.play(1) == [Cell::INSURANCE];
            let game = &sitting.trainer.round.game;
            if sitting.trainer.shuffled {
                seen.clear();
            }
            for card in game.hands().iter().flat_map(|hand| &hand.cards).chain(game.dealer()) {
                let times = seen.entry(card.code()).or_default();
                *times += 1;
                most = most.max(*times);
            }
            let dealer = game.total(game.dealer());
            stood_on_soft_17 |= game.dealer().len() > 2 && dealer.soft && dealer.points == 17;
        }
        assert_eq!(
            (most, insured, stood_on_soft_17),
            (6, terms.surrender, terms.soft17 == Soft17::Stand)
        );
    }
}

/// The odds and the dealing share nothing but how a hand is counted.
#[test]
fn dealt_hands_gain_what_the_chart_says() {
    const ROUNDS: u32 = 20_000;
    let rng = &mut Memory::new(1).store().device().rng();
    for (row, up, rule, first) in [
        (Row::Hard(16), 10, Soft17::Stand, Choice::Hit),
        (Row::Hard(17), 1, Soft17::Hit, Choice::Stand),
        (Row::Soft(17), 5, Soft17::Stand, Choice::Double),
        (Row::Pair(8), 6, Soft17::Hit, Choice::Split),
        (Row::Pair(1), 9, Soft17::Stand, Choice::Split),
    ] {
        let (cell, terms, mut gained) =
            (Cell { row, up }, Terms { soft17: rule, surrender: false }, 0);
        for _ in 0..ROUNDS {
            let mut round =
                Round::shuffled().deal(Some(&Setup::of(cell, rng)), false, rng).unwrap();
            round.game.set_soft_17(rule);
            let mut choice = first;
            while round.play(choice, rng) {
                choice = Situation::of(&round.game, terms).unwrap().gains.best();
            }
            gained += round.game.round_gain().halves / (2 * round.game.last_bet() as i32);
        }
        let charted = cell.gains(terms).each().find(|gain| gain.0 == first).unwrap().1;
        let (found, charted) = (f64::from(gained) / f64::from(ROUNDS), f64::from(charted) / PARTS);
        // About three standard errors.
        let slack = if matches!(first, Choice::Hit | Choice::Stand) { 0.02 } else { 0.045 };
        assert!((found - charted).abs() < slack, "{}: {found} and {charted}", cell.code());
    }
}

#[test]
fn a_hand_can_be_dealt_for_every_cell() {
    let rng = &mut Memory::new(2).store().device().rng();
    for cell in Cell::all() {
        let round = Round::shuffled().deal(Some(&Setup::of(cell, rng)), false, rng).unwrap();
        assert_eq!(Situation::of(&round.game, Terms::default()).unwrap().cell, cell);
    }
}

#[test]
fn a_drill_asks_one_choice_in_each_of_its_own_cells() {
    for (drill, cells) in [(Drill::Hard, 100), (Drill::Soft, 80), (Drill::Pairs, 100)] {
        let mut sitting = Sitting::new(3, drill);
        let asked = sitting.play(1200);
        assert!(asked.iter().all(|cell| part(cell.row) == drill.name()));
        assert!(asked.windows(2).all(|two| two[0] != two[1]));
        assert_eq!(asked.iter().map(|cell| cell.code()).collect::<BTreeSet<_>>().len(), cells);
        assert_eq!(sitting.trainer.tally.asked, 1200);
    }
}

#[test]
fn a_choice_that_the_hand_does_not_allow_is_not_judged() {
    let mut sitting = Sitting::new(4, Drill::All);
    while sitting.trainer.round.values().len() < 3 || sitting.trainer.stage != Stage::Choosing {
        sitting.go_on();
        sitting.choose(sitting.best());
    }
    let before = sitting.trainer.tally;
    [Choice::Double, Choice::Split].into_iter().for_each(|choice| sitting.choose(choice));
    assert_eq!((sitting.trainer.tally, sitting.trainer.stage), (before, Stage::Choosing));
    sitting.finish();
    let before = sitting.trainer.tally;
    sitting.choose(Choice::Stand);
    assert_eq!(sitting.trainer.tally, before);
}
