//! Links, the stored form, what can be restored, and what is listed.

use crate::{OTHELLO, choose, opened, shown};
use analysis::model::{Analysis, listed};
use rules::Side;
use study::{BoardGame, Outline, Study};

#[test]
fn the_stored_form_holds_the_tree_the_place_and_the_player() {
    let mut analysis =
        opened(BoardGame::Othello, "moves=f5d6c3&first=Ann&computer=2&level=4&from=abc");
    analysis.step(&Study::back);
    choose(&mut analysis, "c5 f4");
    let again = Analysis::from_text(BoardGame::Othello, &analysis.text()).unwrap();
    assert_eq!((shown(&again), again.study().moves()), ("f5d6c5f4".into(), "f5d6c3".into()));
    assert_eq!((again.origin().mine, again.origin().level), (Some(Side::One), Some(4)));
    assert_eq!(again.origin().way_back().as_deref(), Some("resume=abc"));
    let text = analysis.text();
    assert!(
        (0..text.len()).all(|cut| Analysis::from_text(BoardGame::Othello, &text[..cut]).is_err())
    );
}

#[test]
fn the_player_is_known_by_colour_after_swap2() {
    for (moves, mine) in [("h8i9h6w", Side::One), ("h8i9h6b", Side::Two)] {
        let analysis =
            opened(BoardGame::Gomoku, &format!("opening=swap2&computer=2&moves={moves}"));
        assert_eq!(analysis.origin().mine, Some(mine), "{moves}");
    }
}

#[test]
fn a_refused_link_changes_nothing() {
    let mut analysis = opened(BoardGame::Othello, OTHELLO);
    let before = analysis.text();
    assert!(analysis.open_link("moves=f5a1").is_err());
    assert!(analysis.text() == before && !analysis.can_undo());
}

#[test]
fn undo_brings_back_what_was_deleted_promoted_or_replaced() {
    let mut analysis = opened(BoardGame::Othello, "moves=f5d6c3");
    analysis.step(&Study::back);
    choose(&mut analysis, "c5 f4");
    let before = analysis.text();
    let changes: [fn(&mut Analysis); 4] = [
        Analysis::delete,
        Analysis::promote,
        |analysis| analysis.start_anew(&[]),
        |analysis| analysis.open_link("moves=d3").unwrap(),
    ];
    for change in changes {
        change(&mut analysis);
        assert_ne!(analysis.text(), before);
        analysis.undo();
        assert_eq!(analysis.text(), before);
    }
}

#[test]
fn deleting_takes_the_innermost_variation_and_never_the_game() {
    let mut analysis = opened(BoardGame::Gomoku, "moves=h8h9");
    assert_eq!(analysis.deletable(), None);
    choose(&mut analysis, "a1 a2 a3");
    analysis.step(&|study| study.back() && study.back());
    choose(&mut analysis, "b2 b3");
    analysis.delete();
    assert_eq!((shown(&analysis).as_str(), analysis.study().move_count()), ("h8h9a1", 5));
    analysis.delete();
    assert_eq!((shown(&analysis).as_str(), analysis.study().move_count()), ("h8h9", 2));
}

#[test]
fn a_large_tree_lists_the_game_the_way_to_the_position_and_each_first_move() {
    let mut analysis = opened(BoardGame::Gomoku, "moves=h8");
    for row in 1..=2 {
        for first in "abcdefghijklmno".chars() {
            for second in "abcdefghijklmno".chars() {
                analysis.step(&Study::back_to_game);
                choose(&mut analysis, &format!("{first}{row} {second}15"));
            }
        }
        let (outline, folded) = listed(analysis.study());
        let count = |wanted| outline.iter().filter(|&&piece| piece == wanted).count();
        let moves = outline.len() - count(Outline::Open) - count(Outline::Close);
        assert_eq!((moves, folded.len()), [(1 + 15 * 16, 0), (1 + 30 + 15, 29)][row - 1]);
        assert_eq!(count(Outline::Open), count(Outline::Close));
        assert_eq!(count(Outline::Move(analysis.study().current())), 1);
    }
}
