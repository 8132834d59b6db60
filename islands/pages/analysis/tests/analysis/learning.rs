//! Going through the errors.

use crate::{GOMOKU, OTHELLO, cell, following, opened, reviewed, shown};
use analysis::model::{Analysis, Attempt, Errors, Lesson, Mode};
use rules::Side;
use study::{BoardGame, Study};

fn lesson(analysis: &Analysis) -> Option<Lesson> {
    if let Mode::Learning(lesson) = analysis.mode() { Some(lesson.clone()) } else { None }
}

#[test]
fn each_error_of_a_side_is_set_in_turn_and_the_game_is_untouched() {
    for (kind, link) in [(BoardGame::Othello, OTHELLO), (BoardGame::Gomoku, GOMOKU)] {
        let mut analysis = opened(kind, link);
        let (game, findings) = (analysis.study().moves(), reviewed(&analysis));
        let (review, mut places) = (findings.review(), Vec::new());
        analysis.learn(review, Errors::Of(Some(Side::Two)));
        while let Some(Lesson { place, judgement, .. }) = lesson(&analysis) {
            assert_eq!(following(&analysis, true).values(), None);
            let before = shown(&analysis);
            analysis.step(&Study::forward);
            analysis.choose(judgement.played.cell).unwrap();
            assert_eq!(lesson(&analysis).unwrap().attempt, Attempt::Wrong(judgement.played.cell));
            assert_eq!(shown(&analysis), before);
            analysis.choose(judgement.best.cell).unwrap();
            assert_eq!(lesson(&analysis).unwrap().attempt, Attempt::Right(judgement.best.cell));
            assert_eq!(analysis.study().board().piece(judgement.best.cell), Some(Side::Two));
            places.push(place);
            analysis.learn_next(review);
        }
        let errors: Vec<usize> = review.errors(Side::Two).map(|error| error.0).collect();
        assert!(!places.is_empty() && places == errors, "{places:?} {errors:?}");
        assert_eq!(analysis.study().moves(), game);
    }
}

#[test]
fn an_impossible_move_is_no_attempt_and_the_answer_is_shown_once() {
    let mut analysis = opened(BoardGame::Othello, OTHELLO);
    let findings = reviewed(&analysis);
    analysis.learn(findings.review(), Errors::Of(None));
    assert!(analysis.choose(cell("d4")).is_err());
    assert_eq!(lesson(&analysis).unwrap().attempt, Attempt::Awaited);
    analysis.show_answer();
    analysis.show_answer();
    assert_eq!(analysis.study().move_count(), 10);
}

#[test]
fn the_errors_can_be_walked_both_ways() {
    let mut analysis = opened(BoardGame::Othello, OTHELLO);
    let findings = reviewed(&analysis);
    let walk = |analysis: &mut Analysis, forwards| {
        let mut places = Vec::new();
        while let Some(node) = analysis.error_from_here(findings.review(), forwards) {
            analysis.step(&|study| study.go(node));
            places.push(analysis.place());
        }
        places
    };
    let mut back = walk(&mut analysis, false);
    analysis.step(&Study::go_to_start);
    back.reverse();
    assert!(!back.is_empty() && walk(&mut analysis, true) == back);
}

#[test]
fn a_beginners_review_opens_on_three_turning_points_and_a_best_move() {
    let moves = "d3c3b3b2b1a1c4c1c2d2d1e1a2a3f5e2f1g1f2e3b5b4a5a4c5a6f4f3g3g2h2h1h3h4g4c6g5h5b6c7d6e6f6g6h6h7a7b7";
    let mut analysis = opened(BoardGame::Othello, &format!("moves={moves}"));
    let (findings, mine) = (reviewed(&analysis), Some(Side::One));
    let (review, all) = (findings.review(), Errors::Of(mine).places(findings.review()));
    let points = review.turning_points(mine);
    let swing = |place: &usize| review.judgements()[*place].swing();
    let least = points.iter().map(swing).min().unwrap();
    assert!(all.len() > 3 && points.len() <= 3 && points.is_sorted(), "{points:?} of {all:?}");
    assert!(all.iter().all(|place| points.contains(place) || swing(place) <= least));
    let best = &review.judgements()[review.best_move(mine).unwrap()];
    assert!(best.side == Side::One && best.played == best.best && !best.is_forced);
    analysis.learn(review, Errors::At(points.clone()));
    assert_eq!(lesson(&analysis).unwrap().progress(review), (1, points.len()));
}
