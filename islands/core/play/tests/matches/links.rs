//! Links, as they come out of chat and mail, and what they open.

use crate::page::*;
use play::memory::Memory;
use play::{Arrival, Stage, link};
use rules::{ReadError, Side};

const OLD: &str = "size=8&first=Ann%20%26%20%C3%84&second=Bo&moves=c4e3";

fn shared() -> String {
    Othello::open(&Memory::new(1), "first=Ann%20%26%20%C3%84&second=Bo.").make("c4 e3").link()
}

fn encoded(text: &str) -> String {
    text.replace('%', "%25").replace('&', "%26").replace('=', "%3D")
}

#[test]
fn a_link_survives_escaping_encoding_and_punctuation() {
    let new = shared();
    for link in [OLD, &new] {
        let mut forms =
            vec![encoded(link), encoded(&encoded(link)), encoded(&link.replace('&', "&amp;"))];
        forms.extend(
            ["&amp;", "&amp;amp;amp;", "&#38;", "&amp%3B"].map(|and| link.replace('&', and)),
        );
        forms.extend(
            [".", ").", "]", "!?", ">", "%3E", "%22,", "%E2%80%9D", "…", "。"]
                .map(|end| [link, end].concat()),
        );
        for form in forms {
            assert_eq!(link::read(&form), link::read(link), "{form}");
        }
        let page = Othello::open(&Memory::new(2), link);
        let name = page.session().person(Side::One, page.store().device());
        assert_eq!((page.moves().as_str(), name.as_str()), ("c4e3", "Ann & Ä"));
    }
    assert_eq!(link::read(&new.replace('%', "%25")), link::read(&new));
}

#[test]
fn a_link_that_worked_before_means_the_same() {
    for (fragment, key, value) in [
        ("first=Ann&second=Bo.", "second", "Bo."),
        ("second=%3A%29", "second", ":)"),
        ("first=a%2520b", "first", "a%20b"),
        ("first=A%26amp%3BB&size=6", "first", "A&amp;B"),
        ("length=3&size=6", "size", "6"),
        ("len=long&size=6", "size", "6"),
    ] {
        assert_eq!(link::read(fragment).unwrap().get(key), Some(value), "{fragment}");
    }
    let longer = format!("{}f4", shared());
    assert_eq!(Othello::open(&Memory::new(2), &longer).moves(), "c4e3f4");
}

#[test]
fn a_link_cut_anywhere_says_so_and_loses_nothing() {
    let (link, device) = (shared(), Memory::new(2));
    Othello::open(&device, "size=8").make("f5");
    let before = device.values.borrow().clone();
    for form in [link.clone(), link.replace('&', "&amp;"), link.replace('%', "%25")] {
        for (end, tail) in (1..form.len()).flat_map(|end| [(end, ""), (end, "…")]) {
            let page = Othello::open(&device, &[&form[..end], tail].concat());
            match page.stage() {
                Stage::Ready => {
                    assert!(end < 3 + tail.len().min(1) && page.moves() == "f5", "{}", &form[..end])
                }
                stage => {
                    assert_eq!(*stage, Stage::BadLink(ReadError::CutShort), "{}", &form[..end])
                }
            }
        }
    }
    assert_eq!(*device.values.borrow(), before);
}

#[test]
fn a_game_sent_back_and_forth_continues_at_its_last_move() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let mut link = Gomoku::open(&ann, "first=Ann&second=Bo").make("a1").link();
    let first = link.clone();
    for (device, cell) in [(&bo, "a2"), (&ann, "b1"), (&bo, "b2"), (&ann, "c1"), (&bo, "c2")] {
        link = Gomoku::open(device, &link).make(cell).link();
    }
    Gomoku::open(&ann, &link);
    assert_eq!(Gomoku::open(&ann, "").moves(), "a1a2b1b2c1c2");
    assert_eq!([&ann, &bo].map(|device| unfinished(device, "gomoku").len()), [1, 1]);

    let mut older = Gomoku::open(&bo, &first);
    assert_eq!((older.moves().len(), older.arrival()), (12, Arrival::Older));
    older.open_as_linked();
    older.make("j9");
    assert_eq!(unfinished(&bo, "gomoku"), ["a1a2b1b2c1c2", "a1j9"]);
}

#[test]
fn a_link_with_no_id_finds_the_game_that_was_played_on_from_it() {
    let device = Memory::new(1);
    Othello::open(&device, OLD).make("f4");
    for link in [OLD, &OLD.replace("c4e3", "C4, E3"), &OLD.replace("c4e3", "c4")] {
        let page = Othello::open(&device, link);
        assert_eq!((page.moves().as_str(), page.arrival()), ("c4e3f4", Arrival::Older), "{link}");
    }
    assert_eq!(Othello::open(&device, "moves=c4").moves(), "c4");
}

#[test]
fn a_link_that_has_parted_from_the_stored_game_says_so_and_both_are_kept() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let page = Othello::open(&ann, "size=8").make("f5");
    let reply = Othello::open(&bo, &page.link()).make("d6").link();
    page.make("f4");
    let page = Othello::open(&ann, &reply);
    assert_eq!(page.arrival(), Arrival::Parted);
    page.make("c3");
    assert_eq!(unfinished(&ann, "othello"), ["f5d6c3", "f5f4"]);
}

#[test]
fn a_friends_luck_does_not_continue_ones_own_game() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let link = Dice::resume(&ann, "moves=w7").link();
    let reply = Dice::open(&bo, &link).make("w9").link();
    Dice::open(&ann, &reply).make("q");
    assert_eq!(
        (unfinished(&ann, "dice-a-roo"), winners(&ann, "dice-a-roo")),
        (vec!["w7".into()], "".into())
    );
    assert!(ann.store().records("dice-a-roo").entries().is_empty());
}

#[test]
fn a_move_that_was_tried_and_undone_can_still_come_as_a_reply() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let page = Othello::open(&ann, "size=8").make("f5");
    let link = page.link();
    page.make("d6").undo();
    bo.clock.set(ann.clock.get() + 1000);
    let reply = Othello::open(&bo, &link).make("d6").link();
    assert_eq!(Othello::open(&ann, &reply).moves(), "f5d6");
}

#[test]
fn a_guests_second_thoughts_leave_ones_finished_game_alone() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let link = Gomoku::open(&ann, SMALL).make("a1 a2 b1 b2 c1").link();
    let mut guest = Gomoku::open(&bo, &link);
    guest.undo();
    Gomoku::open(&ann, &guest.link());
    Gomoku::open(&ann, &guest.make("j9 c2").link());
    assert_eq!(winners(&ann, "gomoku"), "1");
    assert_eq!(ann.store().finished("gomoku")[0].moves, "a1a2b1b2c1");
}

#[test]
fn an_opening_begins_a_game_of_ones_own_and_nothing_longer_does() {
    let (device, opening) = (Memory::new(1), "f5d6c3d3c4f4f6f3");
    for _ in 0..2 {
        let page = Othello::open(&device, &format!("opening={opening}"));
        assert!(page.moves() == opening && !page.session().guest);
        assert!(Othello::open(&Memory::new(2), &page.make("e6").link()).session().guest);
    }
    assert_eq!(unfinished(&device, "othello").len(), 2);
    for link in ["opening=f5", "opening=f5d6c3d3c4f4f6f3e6", "moves=f5&opening=d6c3d3c4f4f6f3"] {
        let refused = Stage::BadLink(ReadError::key("opening"));
        assert_eq!(*Othello::open(&device, link).stage(), refused, "{link}");
    }
}
