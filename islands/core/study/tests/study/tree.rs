//! Moving through a study, and changing it.

use crate::brief;
use rules::{Cell, Event, Illegal};
use study::{BoardGame, Cause, Outline, Start, Study, limits};

fn othello(link: &str) -> Study {
    Study::from_link(BoardGame::Othello, link).unwrap()
}

#[track_caller]
fn play(study: &mut Study, moves: &str) {
    moves.split(' ').for_each(|cell| _ = study.play(Cell::parse(cell).unwrap()).unwrap());
}

fn listed(study: &Study) -> String {
    let piece = |piece| match piece {
        Outline::Move(id) => study.node(id).cell().unwrap().text(),
        Outline::Open => "(".to_owned(),
        Outline::Close => ")".to_owned(),
    };
    study.outline().into_iter().map(piece).collect()
}

fn here(study: &Study) -> String {
    assert_eq!(study.board(), &study.board_at(study.current()));
    study.moves_to(study.current())
}

#[test]
fn moves_that_are_tried_leave_the_game_untouched() {
    let mut study = othello("moves=f5d6c3");
    play(&mut study, "d3 c4");
    assert!(study.back_to_game() && !study.back_to_game());
    assert_eq!(here(&study), "f5d6c3");
    assert!(study.back() && study.back());
    play(&mut study, "f6 e6");
    assert!(study.back_to_game());
    assert_eq!(here(&study), "f5");
    play(&mut study, "d6");
    assert!(study.is_in_game(study.current()));
    assert_eq!(study.play(Cell::new(0, 0)), Err(Cause::Illegal(Illegal::NoFlip)));
    assert_eq!((study.moves().as_str(), listed(&study).as_str()), ("f5d6c3", "f5d6(f6e6)c3(d3c4)"));
    assert_eq!(brief(&study), "moves=f5d6c3&lines=1f6e6-3d3c4&at=2");
}

#[test]
fn on_an_empty_board_the_moves_make_the_game_and_can_be_taken_back() {
    let mut study = Study::new(Start::usual(BoardGame::Othello));
    play(&mut study, "f5 d6");
    let mut study = othello(&study.link());
    play(&mut study, "c3");
    assert_eq!(study.moves(), "f5d6c3");
    assert!(study.delete(2) && !study.delete(Study::ROOT));
    assert_eq!((study.moves(), here(&study)), ("f5".to_owned(), "f5".to_owned()));
}

#[test]
fn each_way_of_moving_stops_at_its_end() {
    let mut study = othello("moves=f5d6c3&lines=1f6e6-1f4e3-3d3");
    type Step = fn(&mut Study) -> bool;
    let steps: [(Step, &str); 14] = [
        (Study::go_to_end, "f5d6c3"),
        (Study::forward, "f5d6c3d3"),
        (Study::forward, "f5d6c3d3"),
        (Study::next_variation, "f5f6"),
        (Study::go_to_end, "f5f6e6"),
        (Study::next_variation, "f5f4"),
        (Study::next_variation, "f5d6"),
        (Study::previous_variation, "f5f4"),
        (Study::back, "f5"),
        (Study::next_variation, "f5"),
        (Study::go_to_start, ""),
        (Study::back, ""),
        (Study::go_to_end, "f5d6c3"),
        (|study| study.go(99), "f5d6c3"),
    ];
    for (step, expected) in steps {
        let before = here(&study);
        assert_eq!((step(&mut study), here(&study).as_str()), (before != expected, expected));
    }
}

#[test]
fn a_variation_is_promoted_or_deleted_and_the_game_is_never_lost() {
    let mut study = othello("moves=f5d6c3&lines=1f6e6-1f4e3-4c4&note.7=good&at=8");
    assert_eq!(listed(&study), "f5d6(f6e6(c4))(f4e3)c3");
    assert!(!study.delete(2) && !study.promote(2));
    assert!(study.delete(4));
    assert_eq!(brief(&study), "moves=f5d6c3&lines=1f4e3&note.5=good&at=1");
    assert!(study.promote(4));
    assert_eq!((study.moves().as_str(), listed(&study).as_str()), ("f5f4e3", "f5f4(d6c3)e3"));
}

#[test]
fn the_largest_study_is_refused_one_more_move_and_fits_in_a_link() {
    let link = format!("size=26&run=10&note.0={}&at=0", "%22".repeat(limits::TEXT - 5));
    let mut study = Study::from_link(BoardGame::Gomoku, &link).unwrap();
    let mut pairs = Cell::all(26).flat_map(|first| Cell::all(26).map(move |next| [first, next]));
    let refusal = pairs.find_map(|cells| {
        study.go_to_start();
        cells.iter().find_map(|&cell| study.play(cell).err().filter(|_| cells[0] != cells[1]))
    });
    assert_eq!((refusal, study.move_count()), (Some(Cause::TooManyMoves), limits::MOVES));
    crate::invariants::check_round_trips(&study);
}
