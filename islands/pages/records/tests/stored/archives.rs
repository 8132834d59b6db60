//! Exporting, and importing by merging.

use crate::corpus::{self, Values, export, import};
use crate::ledgers::{entry, merged};
use play::memory::Memory;
use play::store::ledger::{EntryKind, Ledger};
use records::archive::{self, ImportError, LARGEST};
use rules::Event;
use std::collections::BTreeSet;
use study::{BoardGame, Study, mistakes};

const RECORDS: &str = "parlour.dice-a-roo.records";
const SAVE: &str = "parlour.pig.save";

fn stored(key: &str, value: &str) -> Values {
    Values::from([(key.to_owned(), value.to_owned())])
}

fn file(records: &str, values: &str) -> String {
    format!(
        r#"{{"format":"parlour-records","version":1,"records":{{{records}}},"values":{{{values}}}}}"#
    )
}

#[test]
fn importing_twice_changes_nothing() {
    for version in [1, 2] {
        let here = stored(RECORDS, &merged([entry(EntryKind::High, "pot", 1, 1)]).text());
        let once = import(&corpus::exported(version), &here).unwrap();
        assert!(
            once[RECORDS] != here[RECORDS]
                && once.keys().any(|key| key.starts_with("parlour.pig.game."))
        );
        assert_eq!(import(&corpus::exported(version), &once), Ok(once));
    }
}

#[test]
fn with_no_room_for_all_of_a_file_none_of_it_is_stored() {
    let device = corpus::device(&corpus::storage(1));
    let changes = archive::import(&corpus::exported(2), &device.store()).unwrap();
    let here = device.values.borrow().clone();
    // The first few changes only add values, which need no room to take back.
    device.room.set(Some(1));
    assert!(records::draft::apply(&changes, &device.store()).is_err());
    assert_eq!(device.values.take(), here);
}

#[test]
fn whatever_is_exported_is_imported() {
    let game = |id| {
        (format!("parlour.pig.game.g{id}"), format!("v=2&id=g{id}&moves=r2&state=playing&end=1"))
    };
    let mut here: Values = (0..201).map(game).collect();
    for owner in ["mastermind", "othello-puzzle", "gomoku-puzzle"] {
        let days = (20_000..22_500).map(rules::date_of);
        let days = days
            .map(|date| format!("&day.{date}=1_5_&high.begun-{date}=1_5_&high.missed-{date}=2_5_"));
        here.insert(
            format!("parlour.{owner}.records"),
            format!("v=1&device={}&end=1", days.collect::<String>()),
        );
    }
    assert!(import(&export(&here), &Values::new()) == Ok(here));
}

#[test]
fn an_import_merges_each_studys_moves_and_notes() {
    let key = "parlour.othello.study.a";
    let study = |rest| {
        stored(key, &format!("v=4&study=a&changed=5&revision=1&size=8&moves=f5d6&{rest}&end=1"))
    };
    let (here, there) = (study("lines=1f6&note.1=Here"), study("lines=1f4&note.1=There"));
    let both = import(&export(&there), &here).unwrap();
    assert!(both[key].contains("&lines=1f6-1f4&note.1=Here%0A%0AThere&"), "{both:?}");
    assert_eq!(import(&export(&there), &both).unwrap(), both);

    let other_board = stored(key, "v=4&study=a&size=6&moves=c2&end=1");
    let apart = import(&export(&other_board), &here).unwrap();
    assert!(apart.len() == 2 && apart[key] == here[key]);
    assert_eq!(import(&export(&other_board), &apart).unwrap(), apart);
}

#[test]
fn two_devices_plays_add_up_and_the_better_best_stays() {
    let device = |name: &str, wins, best| {
        let wins = entry(EntryKind::Count, &format!("{name}.wins-1"), wins, 1);
        stored(RECORDS, &merged([wins, entry(EntryKind::High, "pot", best, 1)]).text())
    };
    let changes = import(&export(&device("a", 2, 20)), &device("b", 3, 500)).unwrap();
    let ledger = Ledger::parse(&changes[RECORDS]).unwrap();
    assert_eq!(
        (ledger.total("wins-1"), ledger.get(EntryKind::High, "pot").unwrap().number),
        (5, 500)
    );
}

#[test]
fn a_game_in_progress_is_never_replaced() {
    let save = |table| stored(SAVE, &format!("v=1&moves=r2&state=playing&table={table}&end=1"));
    let both = import(&export(&save("a")), &save("b")).unwrap();
    assert_eq!(corpus::device(&both).store().unfinished("pig").len(), 2);
}

#[test]
fn damage_in_storage_does_not_spoil_the_export() {
    for key in [RECORDS, SAVE] {
        let mut here = corpus::storage(1);
        here.insert(key.to_owned(), "v=1&cut short".to_owned());
        let there = import(&export(&here), &Values::new()).expect(key);
        assert!(there.keys().any(|key| key.starts_with("parlour.othello.game.")));
        assert!(there.values().any(|value| value == "v=1&cut short"));
    }
}

#[test]
fn a_file_saved_again_by_an_editor_is_the_same_file() {
    let edited = format!("\u{feff}{}\r\n", corpus::exported(1).replace('\n', "\r\n"));
    assert_eq!(
        import(&edited, &Values::new()).unwrap(),
        import(&corpus::exported(1), &Values::new()).unwrap()
    );
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let line = |kind, when| {
        format!(r#""pig.records":[{{"kind":"{kind}","name":"a","number":1,"when":{when}}}]"#)
    };
    let damaged = |key: &str| ImportError::Damaged(key.to_owned());
    for (file, refusal) in [
        (String::new(), ImportError::NotJson(1)),
        ("{\n\n oops".to_owned(), ImportError::NotJson(3)),
        ("{}".to_owned(), ImportError::NotRecords),
        ("[".repeat(100_000), ImportError::NotRecords),
        (file("", "").replace("parlour", "other"), ImportError::NotRecords),
        (file("", "").replace(":1", ":3"), ImportError::Newer),
        (" ".repeat(LARGEST + 1), ImportError::TooLarge),
        (file(&line("best", 1), ""), damaged("pig.records")),
        (file(&line("high", u64::MAX), ""), damaged("pig.records")),
        (file(r#""pig.save":[]"#, ""), damaged("pig.save")),
        (file("", r#""pig.save":"v=1&moves=r""#), damaged("pig.save")),
        (file("", r#""pig.game.a":"v=2&id=a%20b&end=1""#), damaged("pig.game.a")),
        (file("", r#""pig.records":"v=1&&end=1""#), damaged("pig.records")),
    ] {
        assert_eq!(import(&file, &Values::new()), Err(refusal));
    }
}

#[test]
fn ratings_and_due_mistakes_come_out_the_same_in_either_order() {
    let kind = BoardGame::Othello;
    let game = Study::from_link(kind, "moves=f5f6e6f4g7").unwrap();
    let devices = [(1, [2, 2, 0], 2), (2, [0, 2, 1], 4)].map(|(seed, results, place)| {
        let device = Memory::new(seed);
        let store = device.store();
        for (number, halves) in results.into_iter().enumerate() {
            store.rate("othello", &format!("game-{seed}-{number}"), halves);
        }
        mistakes::note(&store, &game, &[place, 3]);
        device
    });
    // One of them has practised the mistake that both have.
    devices[0].clock.set(devices[0].clock.get() + 100_000_000);
    mistakes::due(&devices[0].store(), kind)[1].answer(&devices[0].store(), true);
    let now = devices[0].clock.get();
    let [one, two] = devices.map(|device| device.values.take());
    let [there, back] = [(&one, &two), (&two, &one)].map(|(from, into)| {
        let device = corpus::device(&import(&export(from), into).unwrap());
        device.clock.set(now);
        let due = mistakes::due(&device.store(), kind).into_iter().map(|it| it.played.text());
        (device.store().rating("othello"), due.collect::<BTreeSet<_>>())
    });
    assert_eq!(there, back);
    assert_eq!((there.0.results, there.1), (6, ["e6", "g7"].map(String::from).into()));
}
