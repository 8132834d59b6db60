//! Blackjack's coach at one deck: the [`odds`] of the hand in play.

use odds::{Dealer, Unseen};
use rules::blackjack::{Advice, Blackjack, Choice, Event, Gain, held, value};

/// `None` unless it is the player's turn.
pub fn advise(game: &Blackjack) -> Option<Advice> {
    let place = game.active()?;
    let cards = &game.hands()[place].cards;
    let hand = held(cards);
    let unseen = Unseen::of(game.unseen().cards().map(value));
    let mut dealer = Dealer::showing(value(*game.dealer().first()?), game.rules().house());
    // A second hand still to be played matters to this one only if it may empty the deck.
    let exact = place + 1 == game.hands().len() || unseen.size() > 30;
    let gain = |value| Gain { value, exact };
    let mut gains = vec![
        (Choice::Hit, gain(dealer.hit(hand, unseen))),
        (Choice::Stand, gain(dealer.stand(hand, unseen))),
    ];
    if game.allows(Event::Double) {
        gains.push((Choice::Double, gain(dealer.double(hand, unseen))));
    }
    if game.allows(Event::Split) {
        gains.push((
            Choice::Split,
            Gain { value: dealer.split(value(cards[0]), unseen), exact: false },
        ));
    }
    let bust = dealer.next_card(unseen, |_, card, _| f64::from(hand.hard + card > 21));
    Some(Advice { bust, gains })
}
