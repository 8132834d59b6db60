//! Exporting, and importing by merging.

use crate::corpus;
use crate::ledgers::{entry, merged};
use kit::store::ledger::{Kind, Ledger};
use records::archive::{LARGEST, Refusal, Values, export, import};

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
    let mut here = stored(RECORDS, &merged([entry(Kind::High, "pot", 1, 1)]).text());
    let changes = import(&corpus::export(), &here).unwrap();
    assert!(changes.contains_key(RECORDS) && changes.contains_key(SAVE));
    here.extend(changes);
    assert_eq!(import(&corpus::export(), &here), Ok(Values::new()));
}

#[test]
fn importing_a_save_that_claims_two_states_twice_changes_nothing() {
    let file = file("", r#""pig.save":"v=1&state=over&state=playing&table=t&end=1""#);
    let here = import(&file, &Values::new()).unwrap_or_default();
    assert_eq!(import(&file, &here).unwrap_or_default(), Values::new());
}

#[test]
fn two_devices_plays_add_up_and_the_better_best_stays() {
    let device = |name: &str, wins, best| {
        let wins = entry(Kind::Count, &format!("{name}.wins-1"), wins, 1);
        stored(RECORDS, &merged([wins, entry(Kind::High, "pot", best, 1)]).text())
    };
    let changes = import(&export(&device("a", 2, 20)), &device("b", 3, 500)).unwrap();
    let ledger = Ledger::parse(&changes[RECORDS]).unwrap();
    assert_eq!((ledger.total("wins-1"), ledger.get(Kind::High, "pot").unwrap().number), (5, 500));
}

#[test]
fn a_game_in_progress_is_never_replaced() {
    let save =
        |state, table| stored(SAVE, &format!("v=1&moves=&state={state}&table={table}&end=1"));
    for (here, there, replaced) in [
        ("playing", "playing", false),
        ("playing", "over", false),
        ("over", "over", false),
        ("over", "playing", true),
    ] {
        let changes = import(&export(&save(there, "a")), &save(here, "b")).unwrap();
        assert_eq!(changes.contains_key(SAVE), replaced, "{there} into {here}");
    }
}

#[test]
fn damage_in_storage_does_not_spoil_the_export() {
    for key in [RECORDS, SAVE] {
        let mut here = corpus::storage();
        here.insert(key.to_owned(), "v=1&cut short".to_owned());
        let there = import(&export(&here), &Values::new()).expect(key);
        assert_eq!(there.len(), here.len());
        assert!(there.values().any(|value| value == "v=1&cut short"));
    }
}

#[test]
fn a_file_saved_again_by_an_editor_is_the_same_file() {
    let edited = format!("\u{feff}{}\r\n", corpus::export().replace('\n', "\r\n"));
    assert_eq!(
        import(&edited, &Values::new()).unwrap(),
        import(&corpus::export(), &Values::new()).unwrap()
    );
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let line = |kind, when| {
        format!(r#""pig.records":[{{"kind":"{kind}","name":"a","number":1,"when":{when}}}]"#)
    };
    let damaged = |key: &str| Refusal::Damaged(key.to_owned());
    for (file, refusal) in [
        (String::new(), Refusal::NotJson(1)),
        ("{\n\n oops".to_owned(), Refusal::NotJson(3)),
        ("{}".to_owned(), Refusal::NotRecords),
        ("[".repeat(100_000), Refusal::NotRecords),
        (file("", "").replace("parlour", "other"), Refusal::NotRecords),
        (file("", "").replace(":1", ":2"), Refusal::Newer),
        (" ".repeat(LARGEST + 1), Refusal::TooLarge),
        (file(&line("best", 1), ""), damaged("pig.records")),
        (file(&line("high", u64::MAX), ""), damaged("pig.records")),
        (file(r#""pig.save":[]"#, ""), damaged("pig.save")),
        (file("", r#""pig.save":"v=1&moves=r""#), damaged("pig.save")),
        (file("", r#""pig.records":"v=1&&end=1""#), damaged("pig.records")),
    ] {
        assert_eq!(import(&file, &Values::new()), Err(refusal));
    }
}
