//! Which games are one study, and what is stored.

use crate::brief;
use play::memory::Memory;
use rules::gomoku::Rule;
use rules::{Cell, Pairs};
use study::BoardGame::{self, Gomoku, Othello};
use study::Study;
use study::library::{Keeping, Library, OpenStudy, Origin, keep_all};

fn analyse(library: &Library, kind: BoardGame, link: &str) -> OpenStudy {
    let origin = Origin::of_link(kind, &Pairs::parse(link).unwrap());
    OpenStudy::of_game(Study::from_link(kind, link).unwrap(), origin, &library.all(kind))
}

fn note(library: &Library, open: &mut OpenStudy, text: &str) {
    open.study.set_note(text).unwrap();
    open.save(library);
}

#[test]
fn analysing_a_game_again_opens_its_study_and_another_game_does_not() {
    let library = Library::new(Memory::new(0).store());
    let mut first = analyse(&library, Othello, "moves=f5d6&first=Ann&from=abc");
    note(&library, &mut first, "mine");
    for (link, is_same) in [
        ("moves=f5d6", true),
        ("moves=f5d6&first=Ann&second=Bo&from=xyz", true),
        ("moves=f5f6e6&from=abc", true),
        ("moves=f5d6&first=Cy", false),
        ("moves=f5d6c3", false),
        ("moves=f5&from=tab", false),
        ("size=10&moves=g6&from=abc", false),
    ] {
        let again = analyse(&library, Othello, link);
        assert_eq!(again.id() == first.id(), is_same, "{link}");
        assert_eq!(again.study.link().contains("mine"), is_same, "{link}");
        assert!(link.contains(&again.study.moves()) && again.study.current() == again.study.end());
    }
    assert_eq!(library.all(Othello).len(), 1);
}

#[test]
fn a_study_is_found_after_its_main_line_or_its_rule_has_changed() {
    let library = Library::new(Memory::new(0).store());
    let mut open = analyse(&library, Gomoku, "moves=h8h9");
    open.study.back();
    let other = open.study.play(Cell::new(0, 0)).unwrap();
    open.study.promote(other);
    open.study = open.study.with_rule(Rule::Renju).unwrap();
    open.save(&library);
    let again = analyse(&library, Gomoku, "moves=h8h9");
    assert_eq!(brief(&again.study), "rule=renju&moves=h8a1&lines=1h9&at=3");
    assert_eq!(again.keeping(), Keeping::Saved);
}

#[test]
fn a_change_that_storage_refuses_outlasts_a_reload_and_is_stored_once_there_is_room() {
    let device = Memory::new(0);
    let library = Library::new(device.store());
    let mut open = analyse(&library, Othello, "moves=f5");
    note(&library, &mut open, "one");
    device.room.set(Some(0));
    note(&library, &mut open, "two");
    let mut reloaded = OpenStudy::recall(&library, Othello, &open.memory()).unwrap();
    assert!(reloaded.keeping() == Keeping::Refused && reloaded.study.link().contains("two"));
    device.room.set(None);
    reloaded.catch_up(&library);
    assert!(OpenStudy::latest(&library, Othello).unwrap().study.link().contains("two"));
}

#[test]
fn of_two_tabs_that_write_at_the_same_moment_neither_loses() {
    let device = Memory::new(0);
    let library = Library::new(device.store());
    let [mut one, mut other] = [(); 2].map(|()| analyse(&library, Othello, "moves=f5"));
    note(&library, &mut one, "one");
    device.values.take();
    note(&library, &mut other, "other");
    one.catch_up(&library);
    assert_eq!(
        OpenStudy::latest(&library, Othello).unwrap().study.node(1).annotation.note(),
        "one\n\nother"
    );
}

#[test]
fn only_a_change_brings_back_a_study_that_was_removed() {
    let library = Library::new(Memory::new(0).store());
    let mut open = analyse(&library, Othello, "moves=f5");
    note(&library, &mut open, "one");
    let memory = open.memory();
    library.remove(Othello, open.id());
    open.catch_up(&library);
    assert!(
        OpenStudy::recall(&library, Othello, &memory).is_none() && library.all(Othello).is_empty()
    );
    note(&library, &mut open, "two");
    assert_eq!(library.all(Othello).len(), 1);
}

#[test]
fn keeping_a_files_games_twice_keeps_each_once_and_says_when_storage_is_full() {
    let device = Memory::new(0);
    let library = Library::new(device.store());
    let games = |names: &'static str| {
        names
            .split(' ')
            .map(|name| Study::from_link(Othello, &format!("moves=f5&first={name}")).unwrap())
    };
    assert_eq!(keep_all(&library, &mut games("a b a c")), Ok(4));
    let before = device.values.borrow().clone();
    assert_eq!(keep_all(&library, &mut games("c b a")), Ok(3));
    assert!(before.len() == 3 && *device.values.borrow() == before);
    device.room.set(Some(1));
    assert_eq!(keep_all(&library, &mut games("a d e f")), Err(2));
}
