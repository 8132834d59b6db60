//! No game takes another's place, and copies of one game merge.

use crate::page::*;
use play::memory::Memory;
use play::store::{MOST_FINISHED, MOST_UNFINISHED};
use play::{Arrival, Notice, Stage};

#[test]
fn looking_stores_nothing() {
    let device = Memory::new(1);
    for link in ["size=8", "moves=f5d6", "first=Ann&friend=2", "computer=1", "nonsense"] {
        Othello::open(&device, link).again();
    }
    let mut page = Mastermind::open(&device, "daily=today");
    page.note(&|session| session.notes.set("ms", "5000"));
    assert_eq!(page.reloaded().moves(), page.moves());
    Blackjack::open(&device, "");
    assert_eq!(*device.values.borrow(), Default::default());
}

#[test]
fn starting_opening_and_playing_again_keep_every_game() {
    let device = Memory::new(1);
    let mut older = Othello::open(&device, "size=8").make("f5");
    Othello::open(&device, "moves=e6f4").make("e3");
    Othello::open(&device, "moves=d3").make("c3");
    Othello::open(&device, "moves=e6f4e3f6g5d6e7f5c5");
    Othello::open(&device, "first=Ann").make("c4");
    older.again();
    older.make("e6");
    assert_eq!(unfinished(&device, "othello"), ["c4", "d3c3", "e6", "e6f4e3", "f5"]);
    assert_eq!(Othello::open(&device, "").moves(), "e6");
    assert_eq!(Othello::open(&device, "resume=guest").moves(), "d3c3");
}

#[test]
fn the_computer_plays_on_after_back_and_overwrites_nothing() {
    let device = Memory::new(1);
    let left = Pig::open(&device, "new").make("r6 h");
    Pig::open(&device, "new").make("r2");
    let mut back = left.reloaded();
    back.wait();
    assert_eq!(unfinished(&device, "pig"), ["r2", &back.moves()]);
    assert!(back.moves().starts_with("r6hr"));
}

#[test]
fn a_tab_follows_moves_and_undos_and_a_stale_one_does_not_bring_them_back() {
    let device = Memory::new(1);
    let mut first = Othello::open(&device, "size=8").make("f5");
    let second = Othello::open(&device, "").make("d6 c3");
    first.catch_up(false);
    assert_eq!(first.moves(), "f5d6c3");
    first.undo();
    first.undo();
    let first = first.make("f4");
    assert_eq!(second.reloaded().moves(), first.moves());
    assert_eq!(unfinished(&device, "othello"), ["f5f4"]);
}

#[test]
fn tabs_that_part_ways_keep_both_games_and_count_once() {
    let device = Memory::new(1);
    let first = Gomoku::open(&device, SMALL).make("a1 a2 b1 b2");
    let second = Gomoku::open(&device, "");
    let (first, second) = (first.make("e5"), second.make("f6"));
    assert_eq!(unfinished(&device, "gomoku"), ["a1a2b1b2e5", "a1a2b1b2f6"]);
    assert_eq!(second.reloaded().moves(), "a1a2b1b2f6");
    first.make("c2");
    second.make("j9 c1");
    assert_eq!((winners(&device, "gomoku").len(), device.store().finished("gomoku").len()), (1, 2));
}

#[test]
fn an_import_brings_the_later_position_and_a_game_finished_twice_counts_once() {
    let (here, there) = (Memory::new(1), Memory::new(2));
    Gomoku::open(&here, SMALL).make("a1 a2");
    let early = export(&here);
    import(&there, &early);
    let away = Gomoku::open(&there, "").make("b1 b2");
    assert!(import(&here, &export(&there)) && !import(&here, &early));
    assert_eq!(unfinished(&here, "gomoku"), ["a1a2b1b2"]);
    away.make("c1");
    Gomoku::open(&here, "").make("c1");
    import(&here, &export(&there));
    import(&there, &export(&here));
    assert_eq!([winners(&here, "gomoku"), winners(&there, "gomoku")], ["1", "1"]);
    assert!(!import(&here, &early) && unfinished(&here, "gomoku").is_empty());
}

#[test]
fn an_undo_outlasts_an_earlier_export_and_an_earlier_link() {
    let (here, there) = (Memory::new(1), Memory::new(2));
    let mut page = Othello::open(&here, "size=8").make("f5 d6");
    let (file, link) = (export(&here), page.link());
    Othello::open(&there, &link).make("c3");
    page = Othello::open(&here, &Othello::open(&there, "resume=guest").link());
    page.undo();
    assert!(!import(&here, &file));
    assert_eq!(Othello::open(&there, &page.link()).moves(), "f5d6");
    page.undo();
    let reopened = Othello::open(&here, &link);
    assert_eq!((reopened.moves().as_str(), reopened.arrival()), ("f5", Arrival::Older));
}

#[test]
fn what_was_erased_or_removed_stays_gone_until_the_player_moves() {
    let device = Memory::new(1);
    let mut page = Pig::open(&device, "new").make("r6 h");
    device.values.take();
    page.wait();
    assert_eq!(*page.reloaded().stage(), Stage::NoGame);
    assert!(unfinished(&device, "pig").is_empty());
    page.catch_up(true);
    assert_eq!(*page.stage(), Stage::NoGame);

    let page = Othello::open(&device, "size=8").make("f5");
    let id = page.session().id.clone();
    device.store().remove_game("othello", &id);
    assert_eq!(Othello::open(&device, &format!("resume={id}")).arrival(), Arrival::Gone);
    page.make("d6");
    assert_eq!(unfinished(&device, "othello"), ["f5d6"]);
}

#[test]
fn when_writing_fails_the_old_save_survives_and_the_next_write_catches_up() {
    let device = Memory::new(1);
    let page = Gomoku::open(&device, SMALL).make("a1");
    device.room.set(Some(0));
    let page = page.make("a2 b1 b2 c1").reloaded();
    assert!(page.is_over() && device.notices.borrow().contains(&Notice::NotSaving));
    assert_eq!(
        (unfinished(&device, "gomoku"), winners(&device, "gomoku")),
        (vec!["a1".into()], "".into())
    );
    device.room.set(None);
    page.reloaded();
    assert_eq!((unfinished(&device, "gomoku"), winners(&device, "gomoku")), (vec![], "1".into()));
}

#[test]
fn an_impossible_save_is_set_aside_and_a_new_game_begins() {
    let device = Memory::new(1);
    let page = Othello::resume(&device, "moves=a1");
    assert!(page.can_play() && page.moves().is_empty());
    assert_eq!(*device.notices.borrow(), [Notice::SetAside]);
    let values = device.values.borrow();
    assert!(
        values.len() == 1
            && values
                .iter()
                .all(|(key, value)| key.contains(".unreadable.") && value.contains("moves=a1"))
    );
}

#[test]
fn a_later_releases_values_are_left_alone() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, SMALL).make("a1 a2");
    let mut keys = vec![format!("game.{}", page.session().id)];
    keys.extend(["save", "records", "history", "recent"].map(String::from));
    keys.extend((0..16).map(|sheet| format!("results.{sheet}")));
    let keys: Vec<String> = keys.iter().map(|key| format!("parlour.gomoku.{key}")).collect();
    device.values.borrow_mut().extend(keys.iter().map(|key| (key.clone(), "v=3&new".to_owned())));
    page.catch_up(false);
    page.make("b1 b2 c1");
    assert!(keys.iter().all(|key| device.values.borrow()[key] == "v=3&new"));
    assert!(device.notices.borrow().iter().all(|&notice| notice == Notice::Newer));
    assert_eq!(device.store().finished("gomoku")[0].moves, "a1a2b1b2c1");
}

#[test]
fn a_later_releases_kind_of_entry_is_written_back() {
    let (device, key) = (Memory::new(1), "parlour.gomoku.records");
    device.values.borrow_mut().insert(key.into(), "v=1&device=d&medal.gold=x&end=1".into());
    Gomoku::open(&device, SMALL).make("a1 a2 b1 b2 c1");
    let records = &device.values.borrow()[key];
    assert!(records.contains("medal.gold=x") && records.contains("low.moves-10-3=3_"), "{records}");
}

#[test]
fn at_the_limit_the_player_is_asked_and_nothing_is_dropped() {
    let device = Memory::new(1);
    let mut page = Othello::open(&device, "size=8").make("d3");
    for _ in 1..MOST_UNFINISHED {
        page.again();
        page = page.make("f5");
        assert!(page.crowding().is_none());
    }
    page.again();
    let mut page = page.make("c4").reloaded();
    assert!(page.crowding().is_some() && page.moves() == "c4");
    assert_eq!(unfinished(&device, "othello")[..2], ["d3", "f5"]);
    assert!(Othello::open(&device, "").make("d6").crowding().is_none());
    page.make_room();
    let kept = unfinished(&device, "othello");
    assert_eq!(
        (page.crowding().is_some(), kept.len(), &kept[0][..], &kept[1][..]),
        (false, MOST_UNFINISHED, "c4", "f5")
    );
}

#[test]
fn neither_the_game_just_finished_nor_one_with_a_name_is_dropped() {
    let device = Memory::new(1);
    let finish = || Gomoku::open(&device, SMALL).make("a1 a2 b1 b2 c1").session().id.clone();
    let named = finish();
    assert!(device.store().amend("gomoku", &named, &|saved| saved.set_title("The first")));
    (0..MOST_FINISHED).for_each(|_| _ = finish());
    device.clock.set(1000);
    let latest = [finish(), finish()];
    let kept: Vec<String> =
        device.store().finished("gomoku").into_iter().map(|saved| saved.id).collect();
    assert_eq!(kept.len(), MOST_FINISHED + 1);
    assert!(kept.contains(&named) && latest.iter().all(|id| kept.contains(id)));
}

#[test]
fn a_name_that_is_given_in_the_list_outlasts_play_in_an_open_tab() {
    let device = Memory::new(1);
    let mut page = Othello::open(&device, "size=8").make("f5");
    device.store().amend("othello", &page.session().id, &|saved| saved.set_title("Cup"));
    page.catch_up(false);
    page.make("d6");
    assert_eq!(device.store().unfinished("othello")[0].title(), "Cup");
}

#[test]
fn past_the_limit_after_an_import_one_game_still_makes_room_for_one() {
    let device = Memory::new(1);
    for game in 0..MOST_UNFINISHED + 5 {
        Othello::resume(&device, &format!("moves=f5&first=A{game}"));
    }
    let mut page = Othello::open(&device, "size=8").make("d3");
    page.make_room();
    assert!(page.crowding().is_none() && unfinished(&device, "othello").contains(&"d3".to_owned()));
}

#[test]
fn a_move_costs_no_more_as_the_store_fills() {
    let cost = |others: usize| {
        let device = Memory::new(1);
        for _ in 0..others {
            Gomoku::open(&device, SMALL).make("a1 a2 b1 b2 c1");
            Gomoku::open(&device, SMALL).make("a1");
        }
        assert_eq!(device.store().finished("gomoku").len(), others.min(MOST_FINISHED));
        let page = Gomoku::open(&device, SMALL);
        device.work.take();
        page.make("a1 a2 b1 b2");
        device.work.get()
    };
    assert_eq!(cost(MOST_UNFINISHED - 2), cost(0));
}
