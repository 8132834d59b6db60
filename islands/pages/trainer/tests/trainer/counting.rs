use crate::sitting::Sitting;
use strategy::progress::OWNER;
use trainer::model::drill::Drill;
use trainer::model::{CHECK_AFTER, Correction, Stage};

#[test]
fn the_count_is_of_the_cards_that_lay_face_up_and_is_checked_now_and_then() {
    for drill in [Drill::All, Drill::Soft] {
        let mut sitting = Sitting::new(0, drill);
        sitting.play(7);
        sitting.trainer.set_counting(true, &sitting.store);
        assert!(sitting.trainer.shuffled);
        let (mut count, mut seen, mut since, mut checks) = (0, 0, 0, 0);
        for _ in 0..400 {
            if sitting.trainer.shuffled {
                (count, seen) = (0, 0);
            }
            sitting.finish();
            let shoe = &sitting.trainer.round.game;
            for card in shoe.hands().iter().flat_map(|hand| &hand.cards).chain(shoe.dealer()) {
                count += [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1][card.rank() as usize - 1];
                seen += 1;
            }
            assert_eq!(shoe.running_count(), count);
            assert!(
                (shoe.true_count() - f64::from(count * 52) / f64::from(312 - seen)).abs() < 1e-9
            );
            since += 1;
            sitting.go_on();
            if let Stage::Checking(start) = sitting.trainer.stage {
                assert!(CHECK_AFTER.contains(&since), "{since}");
                let said = count + checks % 2;
                sitting.trainer.nudge(said - start);
                sitting.trainer.answer(&sitting.store);
                assert_eq!(sitting.trainer.verdict, Some(Correction::Count { said, count }));
                (since, checks) = (0, checks + 1);
                sitting.go_on();
            }
        }
        let records = sitting.store.records(OWNER);
        let noted = ["asked-count", "right-count"].map(|counter| records.total(counter) as i32);
        assert!(checks >= 44);
        assert_eq!(noted, [checks, (checks + 1) / 2]);
    }
}

#[test]
fn nobody_is_checked_who_is_not_counting() {
    let mut sitting = Sitting::new(1, Drill::Hard);
    sitting.trainer.set_counting(true, &sitting.store);
    sitting.play(CHECK_AFTER.end as usize);
    assert!(matches!(sitting.trainer.stage, Stage::Checking(_)));
    sitting.trainer.set_counting(false, &sitting.store);
    let asked = sitting.trainer.tally.asked;
    sitting.play(30);
    assert_eq!(sitting.trainer.tally.asked, asked + 30);
}
