//! What must hold for any text at all: each reader refuses it, or gives something that is sound.

use crate::corpus::{self, Values, export, import};
use kit::Island;
use play::Match;
use play::memory::{Memory, Tab};
use play::store::ledger::Ledger;
use rules::mastermind::{daily_secret, unseal};
use rules::{Game, Next};

/// Gives the text to every reader, and returns how many accepted it.
pub fn check(text: &str) -> usize {
    let accepted = [
        session::<blackjack::BlackjackPlay>(text),
        session::<dice_a_roo::DicePlay>(text),
        session::<gomoku::GomokuPlay>(text),
        session::<mastermind::MastermindPlay>(text),
        session::<othello::OthelloPlay>(text),
        session::<pig::PigPlay>(text),
        ledger(text),
        archive(text),
        unseal(text).is_some(),
        daily_secret(text).is_some(),
    ];
    accepted.into_iter().filter(|&accepted| accepted).count()
}

/// Opens the text as a link, and finds it in each place that holds a game.
fn session<P: Island>(text: &str) -> bool {
    let id = play::store::Saved::parse(text).map(|saved| saved.id).unwrap_or_default();
    let places =
        ["save".to_owned(), "results.0".to_owned(), "recent".to_owned(), format!("game.{id}")];
    let stored: Values =
        places.map(|name| (format!("parlour.{}.{name}", P::Game::SLUG), text.to_owned())).into();
    let mut accepted = false;
    for (device, fragment) in [(Memory::new(0), text), (corpus::device(&stored), "")] {
        let mut game = Match::<P>::new(Tab::new(&device));
        game.open(fragment);
        device.store().tally(P::Game::SLUG);
        // Unknown keys are ignored, so any text is a link to a new game.
        if game.is_ready() && game.session().record.events().len() > 1 {
            is_sound(&mut game);
            accepted = true;
        }
    }
    accepted
}

fn is_sound<P: Island>(game: &mut Match<P>) {
    let session = std::rc::Rc::clone(game.session());
    let saved = session.saved();
    assert_eq!(corpus::session::<P>(&saved.text()).map(|again| again.saved()).as_ref(), Ok(&saved));
    assert_eq!(saved.merge(&saved), Some(saved));
    assert!(session.game().next() != Next::Chance || game.is_busy());
    // A replay describes earlier positions too.
    let events = session.record.events().len();
    for count in [0, events / 2, events] {
        P::status(&session, &session.record.after(count));
    }
    let link = play::link::read(&session.link()).expect("a shared link is well formed");
    assert!(rules::Record::<P::Game>::read(&link).is_ok(), "{} does not open", link.text());
    game.mark_sent();
    game.resign();
    game.again();
}

fn ledger(text: &str) -> bool {
    let Ok(ledger) = Ledger::parse(text) else {
        return false;
    };
    ledger.rating(rules::rating::GAMES);
    ledger.total("wins-1");
    assert_eq!(Ledger::parse(&ledger.text()), Ok(ledger));
    true
}

fn archive(text: &str) -> bool {
    let Ok(stored) = import(text, &Values::new()) else {
        return false;
    };
    assert_eq!(import(text, &stored).as_ref(), Ok(&stored), "a second import changes something");
    let again = import(&export(&stored), &Values::new()).expect("an export can be imported");
    assert_eq!(export(&again), export(&stored));
    true
}
