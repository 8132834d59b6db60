//! What must hold for any text at all: each reader refuses it, or gives something that is sound.

use kit::store::ledger::Ledger;
use kit::{Play, Session};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use records::archive::{Values, export, import};
use rules::mastermind::{daily_secret, unseal};
use rules::{Game, Next, Pairs, othello::tidy_transcript};

/// Gives the text to every reader, and returns how many accepted it.
pub fn check(text: &str) -> usize {
    tidy_transcript(text);
    let accepted = [
        session::<blackjack::Island>(text),
        session::<dice_a_roo::Island>(text),
        session::<gomoku::Island>(text),
        session::<mastermind::Island>(text),
        session::<othello::Island>(text),
        session::<pig::Island>(text),
        ledger(text),
        archive(text),
        unseal(text).is_some(),
        daily_secret(text).is_some(),
    ];
    accepted.into_iter().filter(|&accepted| accepted).count()
}

fn session<P: Play>(text: &str) -> bool {
    let linked = Pairs::parse(text).and_then(|link| Session::<P>::from_link(&link));
    // Unknown keys are ignored, so any text is a link to a new game.
    let linked = linked.ok().filter(|session| !session.record.events().is_empty());
    let Some(mut session) = Session::<P>::from_save(text).ok().or(linked) else {
        return false;
    };
    let save = session.save();
    assert_eq!(Session::<P>::from_save(&save).map(|again| again.save()), Ok(save));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    while session.game().next() == Next::Chance {
        let event = session.game().draw(&mut rng).expect("chance has an outcome");
        assert_eq!(session.record.push(event), Ok(()));
    }
    // A replay describes earlier positions too.
    let events = session.record.events().len();
    for count in [0, events / 2, events] {
        P::status(&session, &session.record.after(count));
    }
    let link = Pairs::parse(&session.link()).expect("a shared link is well formed");
    assert!(rules::Record::<P::Game>::read(&link).is_ok(), "{} does not open", link.text());
    session.again().swap_sides();
    true
}

fn ledger(text: &str) -> bool {
    let Ok(ledger) = Ledger::parse(text) else {
        return false;
    };
    ledger.streaks(20_000);
    ledger.total("wins-1");
    assert_eq!(Ledger::parse(&ledger.text()), Ok(ledger));
    true
}

fn archive(text: &str) -> bool {
    let Ok(stored) = import(text, &Values::new()) else {
        return false;
    };
    assert_eq!(import(text, &stored), Ok(Values::new()), "a second import changes something");
    assert_eq!(import(&export(&stored), &Values::new()).as_ref(), Ok(&stored));
    true
}
