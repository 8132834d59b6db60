//! Links, what is stored, what can be restored, and what is listed.

use crate::{OTHELLO, choose, opened, shown};
use analysis::model::{Analysis, Listing, listed};
use play::memory::Memory;
use rules::Side;
use study::library::{Keeping, Library};
use study::{BoardGame, Outline, Sign, Study};

#[test]
fn looking_stores_nothing_and_a_reload_returns_to_the_place_and_the_player() {
    let device = Memory::new(0);
    let page = || Analysis::new(BoardGame::Othello, Library::new(device.store()));
    let mut analysis = page();
    analysis.open_link("moves=f5d6c3&first=Ann&computer=2&level=4&from=abc").unwrap();
    analysis.step(&|study| study.back() && study.back());
    for (cell, keeping) in [("d6", Keeping::Unchanged), ("c5", Keeping::Saved)] {
        choose(&mut analysis, cell);
        assert_eq!(
            (analysis.keeping(), device.values.borrow().is_empty()),
            (keeping, cell == "d6")
        );
        let mut again = page();
        assert!(again.recall(&analysis.memory()));
        assert_eq!(
            (again.study().link(), again.origin()),
            (analysis.study().link(), analysis.origin())
        );
    }
    assert_eq!((analysis.origin().mine, analysis.origin().level), (Some(Side::One), Some(4)));
    assert_eq!(analysis.origin().source.as_ref().unwrap().address(), "play.html#resume=abc");
}

#[test]
fn a_pen_marks_cells_in_place_of_playing_them_and_the_list_shows_which_moves_have_any() {
    let mut analysis = opened(BoardGame::Gomoku, "moves=h8h9&note.1=a&at=2");
    for (sign, cells) in [(Sign::Label, "a1 b2 c3 a1 d4"), (Sign::Cross, "h8 b2")] {
        analysis.take_pen(sign);
        choose(&mut analysis, cells);
    }
    let marks: Vec<_> = analysis.study().node(2).annotation.properties().collect();
    assert_eq!(marks, [("LB", "c3:C"), ("LB", "d4:A"), ("MA", "h8"), ("MA", "b2")]);
    analysis.take_pen(Sign::Cross);
    choose(&mut analysis, "a1");
    assert_eq!((listed(analysis.study()).noted, analysis.study().move_count()), (vec![1, 2], 3));
}

#[test]
fn restoring_a_deleted_variation_keeps_what_was_added_since() {
    let mut analysis = opened(BoardGame::Gomoku, "moves=h8&lines=1a1a2&note.3=a&at=3");
    analysis.delete();
    choose(&mut analysis, "b1");
    analysis.undo();
    assert!(analysis.study().link().ends_with("moves=h8&lines=1b1-1a1a2&note.4=a&at=4"));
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
    let before = analysis.study().link();
    assert!(analysis.open_link("moves=f5a1").is_err());
    assert!(analysis.study().link() == before && !analysis.can_undo());
}

#[test]
fn undo_brings_back_what_was_deleted_promoted_or_replaced() {
    let mut analysis = opened(BoardGame::Othello, "moves=f5d6c3");
    analysis.step(&Study::back);
    choose(&mut analysis, "c5 f4");
    let before = analysis.study().link();
    let changes: [fn(&mut Analysis); 4] = [
        Analysis::delete,
        Analysis::promote,
        |analysis| analysis.start_anew(&[]),
        |analysis| analysis.open_link("moves=d3").unwrap(),
    ];
    for change in changes {
        change(&mut analysis);
        assert_ne!(analysis.study().link(), before);
        analysis.undo();
        assert_eq!(analysis.study().link(), before);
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
        let Listing { outline, folded, .. } = listed(analysis.study());
        let count = |wanted| outline.iter().filter(|&&piece| piece == wanted).count();
        let moves = outline.len() - count(Outline::Open) - count(Outline::Close);
        assert_eq!((moves, folded.len()), [(1 + 15 * 16, 0), (1 + 30 + 15, 29)][row - 1]);
        assert_eq!(count(Outline::Open), count(Outline::Close));
        assert_eq!(count(Outline::Move(analysis.study().current())), 1);
    }
}
