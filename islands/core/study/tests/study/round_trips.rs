//! Export and then import gives the same tree.

use crate::invariants::{check_file, check_round_trips};
use crate::mutation::mangled;
use crate::sample::Dice;
use study::Outline;

#[test]
fn every_export_reads_back_as_the_same_study() {
    let (mut dice, mut with_variations, mut set_up) = (Dice::new(1), 0, 0);
    for _ in 0..400 {
        let study = dice.study();
        check_round_trips(&study);
        let outline = study.outline();
        let moves = outline.iter().filter(|piece| matches!(piece, Outline::Move(_)));
        assert_eq!(moves.count(), study.move_count());
        with_variations += usize::from(outline.contains(&Outline::Open));
        set_up += usize::from(study.start().position().is_some());
    }
    assert!(with_variations > 200 && set_up > 80, "{with_variations} {set_up}");
}

#[test]
fn a_damaged_file_is_refused_or_is_a_sound_study() {
    let mut dice = Dice::new(2);
    let opened: usize = (0..2000).map(|_| check_file(&mangled(&mut dice))).sum();
    assert!((100..1500).contains(&opened), "{opened}");
}

#[test]
fn sgf_that_is_cut_anywhere_is_refused() {
    let mut dice = Dice::new(3);
    for _ in 0..12 {
        let study = dice.study();
        let sgf = study.sgf();
        for length in 0..sgf.trim_end().len() {
            let cut = &sgf.as_bytes()[..length];
            assert!(crate::open(study.start().kind(), cut).is_err(), "{length} of {sgf}");
        }
    }
}
