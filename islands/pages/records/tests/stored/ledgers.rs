//! Merging entries into a ledger.

use play::store::ledger::{Entry, EntryKind, Ledger};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rules::below;

pub fn entry(kind: EntryKind, name: &str, number: u32, when: u64) -> Entry {
    Entry { kind, name: name.to_owned(), number, when, text: String::new() }
}

pub fn merged(entries: impl IntoIterator<Item = Entry>) -> Ledger {
    let mut ledger = Ledger::default();
    entries.into_iter().for_each(|entry| _ = ledger.add(entry));
    ledger
}

#[test]
fn of_two_entries_with_one_name_the_right_one_stays() {
    for (kind, kept, dropped) in [
        (EntryKind::High, (500, 9), (20, 1)),
        (EntryKind::High, (500, 1), (500, 9)),
        (EntryKind::Low, (3, 9), (4, 1)),
        (EntryKind::Count, (7, 9), (6, 1)),
        (EntryKind::Day, (0, 1), (2, 9)),
        (EntryKind::Line, (10, 1), (99, 9)),
    ] {
        let [kept, dropped] = [kept, dropped].map(|(number, when)| entry(kind, "a", number, when));
        for order in [[kept.clone(), dropped.clone()], [dropped, kept.clone()]] {
            assert_eq!(merged(order).entries(), std::slice::from_ref(&kept));
        }
    }
}

#[test]
fn adding_many_at_once_keeps_what_adding_each_would() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let line =
        |id: u32| entry(EntryKind::Line, &format!("{}.{id}", id % 2), below(&mut rng, 50), 7);
    let bests = (0..50)
        .map(|number| entry(EntryKind::High, ["a", "b"][number as usize % 2], number % 7, 1));
    let entries: Vec<Entry> = (0..2100).map(line).chain(bests).collect();
    let mut at_once = merged(entries[..10].to_vec());
    at_once.add_many(entries.clone());
    assert!(at_once == merged(entries) && at_once.entries().len() == 2002);
}

#[test]
fn merging_again_or_in_another_order_gives_the_same_entries() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let kinds = [
        EntryKind::Count,
        EntryKind::High,
        EntryKind::Low,
        EntryKind::Line,
        EntryKind::Day,
        EntryKind::Game,
    ];
    for _ in 0..100 {
        let random = |when| Entry {
            text: "Ann_&_Bo=100%".to_owned(),
            ..entry(
                kinds[below(&mut rng, 6) as usize],
                &format!("a.{}", below(&mut rng, 8)),
                below(&mut rng, 5),
                when,
            )
        };
        let entries: Vec<Entry> = (0..100).map(random).collect();
        let (mut ledger, backwards) =
            (merged(entries.clone()), merged(entries.iter().rev().cloned()));
        assert_eq!(ledger.entries().len(), backwards.entries().len());
        assert!(ledger.entries().iter().all(|entry| backwards.entries().contains(entry)));
        assert!(entries.into_iter().all(|entry| !ledger.add(entry)));
        assert_eq!(Ledger::parse(&ledger.text()), Ok(ledger));
    }
}

#[test]
fn a_full_ledger_drops_the_oldest_games_and_the_lowest_lines() {
    for kind in [EntryKind::Game, EntryKind::Line] {
        let offered = kind.limit() as u32 + 50;
        // 11 shares no factor with either count, so this is a shuffle.
        let numbers = (0..offered).map(|place| place * 11 % offered);
        let entries =
            numbers.map(|number| entry(kind, &format!("a.{number}"), number, number.into()));
        let mut ledger = merged(entries.clone());
        assert_eq!(ledger.entries().len(), kind.limit());
        assert!(ledger.entries().iter().all(|entry| entry.number >= 50));
        assert!(entries.into_iter().all(|entry| !ledger.add(entry)));
    }
}

#[test]
fn a_full_ledger_of_equals_takes_no_more() {
    let entries = (0..150).map(|number| entry(EntryKind::Game, &number.to_string(), 1, 5));
    assert_eq!(merged(entries.clone().chain(entries.clone())), merged(entries.take(100)));
}

#[test]
fn counts_add_up_over_devices() {
    let counts = [("a.wins-1", 2), ("a.wins-1", 3), ("b.wins-1", 4), ("b.wins-2", 50)];
    let ledger = merged(counts.map(|(name, number)| entry(EntryKind::Count, name, number, 0)));
    assert_eq!(ledger.total("wins-1"), 7);
}
