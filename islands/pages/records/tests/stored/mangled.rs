//! Damaged values are refused with a reason, and never panic.

use crate::corpus::{self, Values, import};
use crate::{invariants, mutation::Mutator};
use play::store::ledger::Ledger;
use rules::ReadError;

#[test]
fn seeded_damage_breaks_no_invariant() {
    corpus::speak();
    let (mut mutator, mut accepted, tries) = (Mutator::new(1), 0, 5000);
    for _ in 0..tries {
        let text = mutator.mangled();
        let outcome = std::panic::catch_unwind(|| invariants::check(&text));
        accepted += usize::from(outcome.unwrap_or_else(|_| panic!("on {text:?}")) > 0);
    }
    assert!((tries / 10..tries * 9 / 10).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn damage_that_fuzzing_found_breaks_no_invariant() {
    corpus::speak();
    for text in [
        "v=2&id=t&moves=b10c8c4&redo=c11h5&rules=casino&state=playing&end=1",
        "v=2&id=t&moves=f5d6&trail=179821024445117982102&state=playing&end=1",
    ] {
        assert!(invariants::check(text) > 0, "{text}");
    }
}

#[test]
fn a_value_cut_short_anywhere_is_refused() {
    corpus::speak();
    let storage = corpus::storage(1);
    let (save, ledger) = (&storage["parlour.othello.save"], &storage["parlour.blackjack.records"]);
    for end in 0..save.len() {
        assert_eq!(
            corpus::session::<othello::OthelloPlay>(&save[..end]).err(),
            Some(ReadError::CutShort)
        );
    }
    for end in 0..ledger.len() {
        assert_eq!(Ledger::parse(&ledger[..end]), Err(ReadError::CutShort));
    }
    let file = corpus::exported(1);
    for (end, _) in file.trim_end().char_indices() {
        assert!(import(&file[..end], &Values::new()).is_err(), "cut at {end}");
    }
}

#[test]
fn an_unusable_save_says_why() {
    corpus::speak();
    let open = |text: &str| corpus::session::<othello::OthelloPlay>(text).err();
    assert_eq!(open("v=1&moves=f5&table=t&end=1"), None);
    for (text, error) in [
        ("v=3&anything", ReadError::Newer),
        ("v=0&table=t&end=1", ReadError::key("v")),
        ("v=1&moves=f5&end=1", ReadError::key("table")),
        ("v=2&moves=f5&end=1", ReadError::key("id")),
        ("v=2&id=t&computer=1&friend=2&end=1", ReadError::key("friend")),
        ("v=1&size=5&table=t&end=1", ReadError::key("size")),
        ("v=1&first=%20&table=t&end=1", ReadError::key("first")),
        ("v=1&round=-1&table=t&end=1", ReadError::key("round")),
        (&format!("v=1&{}&end=1", "x".repeat(200_000)), ReadError::TooLong),
    ] {
        assert_eq!(open(text), Some(error));
    }
    for text in ["v=1&moves=a1&table=t&end=1", "v=1&moves=f5&redo=f5&table=t&end=1"] {
        assert!(matches!(open(text), Some(ReadError::Move { .. })), "{text}");
    }
}

#[test]
fn an_unusable_ledger_entry_is_named() {
    for (key, value) in [
        ("best", "1_1_"),
        ("high.", "1_1_"),
        ("high.pot", "1_1"),
        ("high.pot", "-1_1_"),
        ("high.pot", "1_8640000000000001_"),
    ] {
        assert_eq!(Ledger::parse(&format!("v=1&{key}={value}&end=1")), Err(ReadError::key(key)));
    }
}
