//! Daily secrets and challenge links, which no release may change.

use crate::mastermind::all_codes;
use crate::sample::{assert_share, seeded};
use rules::day_number;
use rules::mastermind::{Code, Settings, daily_secret, seal, unseal};

fn dates() -> impl Iterator<Item = String> {
    let days = |year| (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day)));
    let dates = (1970..2200).flat_map(days).map(|(y, m, d)| format!("{y}-{m:02}-{d:02}"));
    dates.filter(|date| day_number(date).is_some())
}

#[test]
fn daily_secrets_are_pinned() {
    for (date, secret) in [
        ("2024-02-29", [2, 3, 4, 4]),
        ("2026-12-25", [1, 2, 3, 2]),
        ("2027-01-01", [3, 2, 5, 4]),
        ("2099-12-31", [6, 5, 4, 5]),
    ] {
        assert_eq!(daily_secret(date), Code::new(&secret), "{date}");
    }
}

#[test]
fn daily_secrets_favour_no_colour_in_any_hole() {
    let secrets: Vec<Code> = dates().map(|date| daily_secret(&date).unwrap()).collect();
    for (hole, colour) in (0..4).flat_map(|hole| (1..=6).map(move |colour| (hole, colour))) {
        let hits = secrets.iter().filter(|secret| secret.pegs()[hole] == colour).count();
        assert_share(&format!("colour {colour} in hole {hole}"), hits, secrets.len(), 1.0 / 6.0);
    }
}

#[test]
fn days_are_numbered_by_the_calendar() {
    assert!(dates().zip(0..).all(|(date, number)| day_number(&date) == Some(number)));
    assert_eq!(day_number("2000-03-01"), Some(11_017));
    for date in [
        "2100-02-29",
        "2026-04-31",
        "2026-00-01",
        "2026-13-01",
        "2026-01-00",
        "0000-01-01",
        "2026-1-1",
        "2026/01/01",
        "2026-01-011",
        "2026-01-ä",
        "",
    ] {
        assert_eq!(daily_secret(date), None, "{date}");
    }
}

#[test]
fn seals_are_pinned() {
    let code = Code::new(&[1, 2, 3, 4]).unwrap();
    assert_eq!([seal(&code, 0), seal(&code, 321)], ["alaujwvw", "jiqhxfqb"]);
}

#[test]
fn any_sealed_secret_opens_again() {
    let mut rng = seeded(10);
    for salt in 0..6000 {
        let code = Settings::new(16, 3 + salt % 6, 10).unwrap().any_code(&mut rng).unwrap();
        assert_eq!(unseal(&seal(&code, salt)), Some(code));
    }
}

#[test]
fn a_seal_does_not_show_which_pegs_are_alike() {
    let code = Code::new(&[3; 4]).unwrap();
    let alike =
        (0..676).map(|salt| seal(&code, salt).into_bytes()).filter(|seal| seal[2] == seal[3]);
    assert_share("equal letters", alike.count(), 676, 1.0 / 26.0);
}

#[test]
fn a_mistyped_seal_is_nearly_always_refused() {
    let (mut opened, mut tried) = (0, 0);
    for (code, salt) in all_codes(6, 4).iter().zip(0..) {
        let sealed = seal(code, salt);
        for place in 0..sealed.len() {
            let mut typed = sealed.clone();
            typed.replace_range(
                place..=place,
                if &sealed[place..=place] == "a" { "b" } else { "a" },
            );
            opened += usize::from(unseal(&typed).is_some());
            tried += 1;
        }
    }
    assert!(opened * 300 < tried, "{opened} of {tried} opened");
    for sealed in ["", "abcd", "ABCDEFGH", "äääää", &"a".repeat(13)] {
        assert_eq!(unseal(sealed), None);
    }
}
