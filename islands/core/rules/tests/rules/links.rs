//! Any record survives its text, and any mangled text is refused or is a playable game.

use crate::players::{Player, play};
use crate::sample::{Seeded, pick, seeded};
use rules::blackjack::{Blackjack, Rules};
use rules::dice_a_roo::DiceARoo;
use rules::gomoku::{self, Gomoku};
use rules::mastermind::{self, Mastermind};
use rules::othello::{self, Othello};
use rules::{Game, Illegal, Pairs, ReadError, Record, Settings, below, pig::Pig};
use std::fmt::Debug;

fn link<G: Game>(record: &Record<G>) -> String {
    let mut pairs = Pairs::default();
    record.settings().write(&mut pairs);
    pairs.push("moves", &record.moves());
    pairs.text()
}

fn open<G: Game>(link: &str) -> Result<Record<G>, ReadError> {
    Record::read(&Pairs::parse(link)?)
}

fn mangle(link: &str, rng: &mut Seeded) -> String {
    let at = below(rng, link.len() as u32) as usize;
    let end = link.len().min(at + below(rng, 4) as usize);
    let junk =
        ["", "", "0", "9", "u", "k", "q", "z", "&", "=", "%", "%ff", "ä", "🎲", "4294967296"];
    [&link[..at], pick(rng, &junk), if below(rng, 4) == 0 { "" } else { &link[end..] }].concat()
}

fn check<G: Player + PartialEq + Debug>(all_settings: &[G::Settings]) {
    let (mut rng, mut refused) = (seeded(15), 0);
    for &settings in all_settings.iter().cycle().take(60) {
        let mut record = play::<G>(settings, &mut rng, |_| ());
        let whole = link(&record);
        for _ in 0..60 {
            let Ok(mut opened) = open::<G>(&mangle(&whole, &mut rng)) else {
                refused += 1;
                continue;
            };
            assert_eq!(open::<G>(&link(&opened)).unwrap().game(), opened.game());
            if let Some(event) = opened.game().any_event(&mut rng) {
                assert_eq!(opened.push(event), Ok(()), "{}", link(&opened));
            }
        }
        for _ in 0..12 {
            let opened = open::<G>(&link(&record)).unwrap();
            assert!(opened.settings() == record.settings() && opened.events() == record.events());
            assert_eq!(opened.game(), record.game());
            record.pop();
        }
    }
    assert!(refused > 500, "only {refused} mangled links were refused");
}

#[test]
fn dice_a_roo_links() {
    check::<DiceARoo>(&[()]);
}

#[test]
fn pig_links() {
    let goal = |name| Settings::read(&Pairs::parse(&format!("goal={name}")).unwrap()).unwrap();
    check::<Pig>(&rules::pig::GOALS.1.map(goal));
}

#[test]
fn blackjack_links() {
    check::<Blackjack>(&[Rules::House, Rules::Casino]);
}

#[test]
fn othello_links() {
    check::<Othello>(&[4, 8, 10, 16].map(|size| othello::Settings::new(size).unwrap()));
}

#[test]
fn gomoku_links() {
    let settings = [(10, 3), (15, 5), (26, 10)];
    check::<Gomoku>(&settings.map(|(size, run)| gomoku::Settings::new(size, run).unwrap()));
}

#[test]
fn mastermind_links() {
    let settings = [(4, 3, 4), (6, 4, 10), (16, 8, 16)];
    check::<Mastermind>(&settings.map(|(a, b, c)| mastermind::Settings::new(a, b, c).unwrap()));
}

#[test]
fn case_separators_and_unknown_keys_make_no_difference() {
    for text in
        ["moves=f5d6c3", "moves=F5,D6,C3", "moves=f5%20d6+c3&size=8", "x=1&&moves=f5 d6 c3&"]
    {
        assert_eq!(link(&open::<Othello>(text).unwrap()), "size=8&moves=f5d6c3", "{text}");
    }
}

#[test]
fn a_refusal_names_the_key_or_the_move() {
    let second = |text: &str, why| ReadError::Move { number: 2, text: text.to_owned(), why };
    for (text, error) in [
        ("size=7", ReadError::key("size")),
        ("size=18", ReadError::key("size")),
        ("size=264", ReadError::key("size")),
        ("size=+8", ReadError::key("size")),
        ("size=", ReadError::key("size")),
        ("moves=%ff", ReadError::key("moves")),
        ("moves=f5f5", second("f5", Illegal::Occupied)),
        ("moves=f5a1", second("a1", Illegal::NoFlip)),
        ("moves=f5ä", second("ä", Illegal::Unknown)),
        (&"&".repeat(Pairs::LIMIT + 1), ReadError::TooLong),
    ] {
        assert_eq!(open::<Othello>(text).err(), Some(error));
    }
}

#[test]
fn pairs_carry_any_text() {
    let mut pairs = Pairs::default();
    for text in ["<b>&\"'", "Ann & Bo=#1%", "שרה", "👨‍👩‍👧", "a+b c", "%41", "\n"] {
        pairs.push(text, text);
    }
    assert!(pairs.text().bytes().all(|b| b.is_ascii_alphanumeric() || b"%&=-._".contains(&b)));
    assert_eq!(Pairs::parse(&pairs.text()), Ok(pairs));
}
