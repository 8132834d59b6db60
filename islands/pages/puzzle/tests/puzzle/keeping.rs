use crate::{GAMES, keep, opened, play_right, play_wrong, solve};
use play::memory::Memory;
use play::store::Store;
use play::store::ledger::EntryKind;
use puzzle::model::{Pack, Progress, Stage};
use rules::puzzle::Theme;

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
fn the_next_puzzle_follows_a_rating_that_only_first_tries_move() {
    let device = Memory::new(0);
    let (store, mut numbers) = (device.store(), Vec::new());
    for is_missed in [false, false, false, true, true, false] {
        let mut attempt = opened(&store, "othello", "continue");
        numbers.push(attempt.task.number);
        if is_missed {
            play_wrong(&store, &mut attempt);
            attempt.retry();
        }
        solve(&store, &mut attempt);
        let rating = Progress::read(&store, "othello").rating();
        assert_eq!(rating.change < 0, is_missed);
        attempt.restart();
        solve(&store, &mut attempt);
        assert_eq!(Progress::read(&store, "othello").rating(), rating);
    }
    assert!(numbers[0] == 1 && numbers[..4].is_sorted() && numbers[5] < numbers[3], "{numbers:?}");
}

#[test]
fn a_chosen_theme_is_kept_to() {
    let (store, pack) = (Memory::new(0).store(), Pack::of("gomoku").unwrap());
    for link in ["theme=four-three", "continue", "continue"] {
        let mut attempt = opened(&store, "gomoku", link);
        assert_eq!(pack.theme(attempt.task.number), Some(Theme::FourThree));
        solve(&store, &mut attempt);
    }
    assert_ne!(
        pack.theme(opened(&store, "gomoku", "theme=any").task.number),
        Some(Theme::FourThree)
    );
}

fn days(store: &Store, owner: &str) -> Vec<String> {
    store.records(owner).of(EntryKind::Day).map(|day| day.name.clone()).collect()
}

#[test]
fn a_day_counts_for_the_streak_only_if_its_puzzle_was_opened_by_then() {
    let device = Memory::new(0);
    let store = device.store();
    device.date.set(Some("2027-01-04"));
    opened(&store, "othello", "daily=today");
    device.date.set(Some("2027-01-05"));
    for link in ["daily=today", "daily=2027-01-04", "daily=2027-01-03", "daily=2027-01-06"] {
        let mut attempt = opened(&store, "othello", link);
        solve(&store, &mut attempt);
        assert!(Progress::read(&store, "othello").has_solved(&attempt.task));
    }
    assert_eq!(days(&store, "othello-puzzle"), ["2027-01-05", "2027-01-04", "2027-01-06"]);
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
    assert_eq!(days(&store, "gomoku-puzzle"), ["2026-12-24"]);
    let mut attempt = opened(&store, "gomoku", "daily=today");
    assert_eq!((attempt.misses, attempt.helped), (2, true));
    solve(&store, &mut attempt);
    let records = store.records("gomoku-puzzle");
    let day = records.get(EntryKind::Day, "2026-12-25").unwrap();
    assert_eq!((day.number, &*day.text), (3, "helped"));
}
