use crate::{GAMES, keep, opened, play_right, play_wrong, solve};
use play::memory::Memory;
use play::store::Store;
use play::store::ledger::EntryKind;
use puzzle::model::{Progress, Stage};
use rules::day_number;

fn solved(store: &Store, game: &str) -> Vec<(u32, bool)> {
    Progress::read(store, game).solved().collect()
}

#[test]
fn a_reload_keeps_the_right_moves_and_forgives_no_wrong_one() {
    for game in GAMES {
        let store = Memory::new(0).store();
        let mut attempt = opened(&store, game, "n=300");
        play_wrong(&store, &mut attempt);
        let mut attempt = opened(&store, game, "n=300");
        assert!(attempt.is_untouched() && attempt.misses == 1);
        play_right(&store, &mut attempt);
        // The day's puzzle has a place of its own.
        play_right(&store, &mut opened(&store, game, "daily=today"));
        for link in ["n=300", ""] {
            assert_eq!(opened(&store, game, link), attempt);
        }
        solve(&store, &mut attempt);
        assert_eq!(solved(&store, game), [(300, false)]);
    }
}

#[test]
fn a_move_in_one_puzzle_leaves_each_other_where_it_was() {
    let store = Memory::new(0).store();
    let begun = ["daily=today", "daily=2026-12-24", "n=300", "n=301"].map(|link| {
        let mut attempt = opened(&store, "othello", link);
        play_right(&store, &mut attempt);
        (link, attempt.moves())
    });
    for (link, moves) in begun {
        let mut attempt = opened(&store, "othello", link);
        assert!(!moves.is_empty() && attempt.moves() == moves, "{link}");
        solve(&store, &mut attempt);
    }
    assert!(store.keys_of("othello", "puzzle.").is_empty());
}

#[test]
fn only_the_first_solving_counts_and_help_is_remembered() {
    let store = Memory::new(0).store();
    let mut attempt = opened(&store, "othello", "n=2");
    attempt.helped = true;
    keep(&store, &attempt);
    solve(&store, &mut opened(&store, "othello", "n=1"));
    solve(&store, &mut opened(&store, "othello", "n=2"));
    let mut again = opened(&store, "othello", "n=2");
    assert_eq!(again.stage(), Stage::Solved);
    again.restart();
    solve(&store, &mut again);
    assert_eq!(solved(&store, "othello"), [(1, true), (2, false)]);
}

#[test]
fn with_no_link_the_page_goes_on_to_the_next_that_is_unsolved() {
    let store = Memory::new(0).store();
    assert_eq!(opened(&store, "gomoku", "").task.number, 1);
    for (number, next) in [(3, 4), (2, 4), (1080, 1), (1, 4)] {
        solve(&store, &mut opened(&store, "gomoku", &format!("n={number}")));
        assert_eq!(opened(&store, "gomoku", "continue").task.number, next);
    }
}

#[test]
fn a_day_counts_for_the_streak_only_if_its_puzzle_was_begun_on_it() {
    let device = Memory::new(0);
    let (store, streak) = (device.store(), |day| day_number(day).unwrap());
    device.date.set(Some("2027-01-04"));
    play_right(&store, &mut opened(&store, "othello", "daily=today"));
    device.date.set(Some("2027-01-05"));
    for link in ["daily=today", "daily=2027-01-04", "daily=2027-01-03", "daily=2027-01-06"] {
        let mut attempt = opened(&store, "othello", link);
        solve(&store, &mut attempt);
        assert!(Progress::read(&store, "othello").has_solved(&attempt.task));
    }
    assert_eq!(store.records("othello-puzzle").streaks(streak("2027-01-05")), (2, 2));
    assert_eq!(solved(&store, "othello").len(), 4);
}

#[test]
fn a_puzzle_solved_ahead_of_its_day_keeps_the_tries_that_it_took() {
    let device = Memory::new(0);
    let store = device.store();
    device.date.set(Some("2027-01-03"));
    play_wrong(&store, &mut opened(&store, "othello", "daily=2027-01-04"));
    solve(&store, &mut opened(&store, "othello", "daily=2027-01-04"));
    device.date.set(Some("2027-01-04"));
    opened(&store, "othello", "daily=today");
    assert_eq!(
        store.records("othello-puzzle").get(EntryKind::Day, "2027-01-04").unwrap().number,
        2
    );
}

#[test]
fn a_miss_in_one_tab_counts_in_another() {
    let store = Memory::new(0).store();
    let [mut one, mut other] = [(); 2].map(|()| opened(&store, "othello", "n=40"));
    play_wrong(&store, &mut one);
    solve(&store, &mut other);
    assert_eq!(solved(&store, "othello"), [(40, false)]);
}

#[test]
fn a_damaged_place_opens_the_puzzle_at_its_start() {
    for left in
        ["v=2&n=40&moves=a1,a1&end=1", "v=2&n=40&moves=zz&end=1", "v=2&n=40&mov", "v=9&x=1&end=1"]
    {
        for game in GAMES {
            let store = Memory::new(0).store();
            store.set(&format!("parlour.{game}.puzzle"), left);
            assert!(opened(&store, game, "n=40").is_untouched(), "{left}");
        }
    }
}

/// What is stored must open in every later release, and home's script reads the same names.
#[test]
fn stored_progress_keeps_its_names() {
    let store = Memory::new(0).store();
    store.set(
        "parlour.gomoku-puzzle.records",
        include_str!("fixtures/gomoku-puzzle.records").trim(),
    );
    let progress = Progress::read(&store, "gomoku");
    assert_eq!(progress.solved().take(2).collect::<Vec<_>>(), [(1, true), (2, false)]);
    assert!(progress.has_solved(&opened(&store, "gomoku", "daily=2026-12-20").task));
    assert_eq!(store.records("gomoku-puzzle").streaks(day_number("2026-12-25").unwrap()), (1, 1));
    let mut attempt = opened(&store, "gomoku", "daily=today");
    assert_eq!((attempt.misses, attempt.helped), (2, true));
    solve(&store, &mut attempt);
    let records = store.records("gomoku-puzzle");
    let day = records.get(EntryKind::Day, "2026-12-25").unwrap();
    assert_eq!((day.number, &*day.text), (3, "helped"));
}
