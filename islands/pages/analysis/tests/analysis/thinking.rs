//! What the engine is asked, and what becomes of its answers.

use crate::{OTHELLO, blank, cell, choose, following, opened, reply, reviewed, step};
use analysis::model::{Rank, overlays};
use rules::Ask;
use study::{BoardGame, Study};

#[test]
fn values_come_first_and_the_review_is_not_starved() {
    let mut findings = following(&opened(BoardGame::Othello, "moves=f5d6c3d3c4"), true);
    step(&mut findings);
    assert!(findings.values().is_some() && findings.review().judgements().is_empty());
    step(&mut findings);
    assert_eq!(findings.job().unwrap().0.ask, Ask::Judge);
}

#[test]
fn every_legal_move_has_a_note_and_the_games_own_is_marked() {
    let mut analysis = opened(BoardGame::Othello, "moves=f5d6");
    analysis.step(&Study::back);
    let mut findings = following(&analysis, true);
    step(&mut findings);
    let notes = overlays(&analysis, findings.values(), true);
    let at = |text| &notes[cell(text).index(8)];
    assert_eq!(notes.iter().filter(|note| note.value.is_some()).count(), 3);
    assert!(["d6", "f6", "f4"].iter().any(|text| at(text).value.unwrap().1 == Rank::Best));
    assert!(at("d6").next && !at("f6").next && at("f5").number == Some(1));
}

#[test]
fn a_late_answer_is_not_shown_for_another_position_or_game() {
    let mut analysis = opened(BoardGame::Othello, "moves=f5");
    let mut findings = following(&analysis, true);
    let job = findings.job().unwrap();
    choose(&mut analysis, "d6");
    findings.follow(&analysis, true);
    findings.hear(&job, &reply(&job)).unwrap();
    assert_eq!(findings.values(), None);
    analysis.step(&Study::back);
    findings.follow(&analysis, true);
    assert!(findings.values().is_some());

    let mut findings = following(&opened(BoardGame::Gomoku, "size=10&moves=e5"), false);
    let job = findings.job().unwrap();
    findings.follow(&opened(BoardGame::Gomoku, "size=11&moves=e5"), false);
    (0..100).for_each(|_| _ = findings.hear(&job, &reply(&job)));
    assert!(findings.review().judgements().is_empty());
}

#[test]
fn a_tried_move_is_judged_as_it_would_be_in_a_game_and_stays_out_of_the_review() {
    let mut analysis = opened(BoardGame::Othello, "moves=f5d6c3");
    analysis.step(&Study::back);
    choose(&mut analysis, "c7");
    let (findings, played) = (reviewed(&analysis), opened(BoardGame::Othello, "moves=f5d6c7"));
    assert_eq!(findings.judgement(&analysis).unwrap(), &reviewed(&played).review().judgements()[2]);
    assert_eq!(findings.review().judgements()[2].played.cell, cell("c3"));
}

#[test]
fn the_engine_rests_when_all_is_found_or_until_a_failure_is_retried() {
    let analysis = opened(BoardGame::Othello, OTHELLO);
    assert_eq!(reviewed(&analysis).review().judgements().len(), 9);
    let mut findings = following(&analysis, true);
    let job = findings.job().unwrap();
    assert!(findings.hear(&job, &[]).is_err());
    assert_eq!(findings.job(), Some(job));
}

#[test]
fn a_level_opening_is_asked_for_once_and_can_be_played() {
    let mut analysis = blank(BoardGame::Othello);
    let mut findings = following(&analysis, true);
    findings.seek_opening(7);
    let job = findings.job().unwrap();
    let opening = findings.hear(&job, &reply(&job)).unwrap().unwrap();
    analysis.start_anew(&opening.0);
    assert!(!opening.0.is_empty() && analysis.study().move_count() == opening.0.len());
    assert!(!findings.seeks_opening());
}
