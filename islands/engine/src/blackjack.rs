//! The expected gain of each choice in Blackjack, from the cards that the player has not seen.

use rules::blackjack::{Advice, Blackjack, Choice, Event, Gain, Rules, Total, value};
use rules::cards::Card;
use std::collections::HashMap;

/// How many cards of each value, from the ace at index 1, are unseen. The face-down card is one of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Unseen([u8; 11]);

impl Unseen {
    pub fn of(cards: impl Iterator<Item = Card>) -> Self {
        let mut counts = [0; 11];
        for card in cards {
            counts[value(card) as usize] += 1;
            counts[0] += 1;
        }
        Self(counts)
    }

    fn count(self, value: u32) -> f64 {
        self.0[value as usize].into()
    }

    fn len(self) -> u8 {
        self.0[0]
    }

    fn values(self) -> impl Iterator<Item = u32> {
        (1..=10).filter(move |&value| self.0[value as usize] > 0)
    }

    fn without(mut self, value: u32) -> Self {
        self.0[value as usize] -= 1;
        self.0[0] -= 1;
        self
    }
}

#[derive(Clone, Copy, Default)]
struct Held {
    hard: u32,
    ace: bool,
}

impl Held {
    fn with(self, value: u32) -> Self {
        Self { hard: self.hard + value, ace: self.ace || value == 1 }
    }
}

/// The dealer's side of a round, and what follows from it for one hand.
pub struct Dealer {
    rules: Rules,
    up: Held,
    /// The value that the face-down card is known not to have, the dealer having checked; or 0.
    ruled_out: u32,
    /// The best gain of a hand, by the cards that it leaves unseen.
    known: HashMap<Unseen, f64>,
}

impl Dealer {
    pub fn showing(up: u32, rules: Rules) -> Self {
        let up = Held::default().with(up);
        let makes_natural =
            |&value: &u32| Total::new(up.with(value).hard, up.with(value).ace, rules).points == 21;
        Self {
            rules,
            up,
            ruled_out: (1..=10).find(makes_natural).unwrap_or(0),
            known: HashMap::new(),
        }
    }

    fn points(&self, held: Held) -> u32 {
        Total::new(held.hard, held.ace, self.rules).points
    }

    fn barred(&self, unseen: Unseen) -> f64 {
        if self.ruled_out == 0 { 0.0 } else { unseen.count(self.ruled_out) }
    }

    /// The mean of `payoff` over the dealer's final totals.
    pub fn finish(&self, unseen: Unseen, payoff: &impl Fn(u32) -> f64) -> f64 {
        let holes = unseen.values().filter(|&hole| hole != self.ruled_out);
        let sum: f64 = holes
            .map(|hole| {
                unseen.count(hole) * self.draw_on(self.up.with(hole), unseen.without(hole), payoff)
            })
            .sum();
        sum / (f64::from(unseen.len()) - self.barred(unseen))
    }

    fn draw_on(&self, held: Held, deck: Unseen, payoff: &impl Fn(u32) -> f64) -> f64 {
        if self.points(held) >= 17 || deck.len() == 0 {
            return payoff(self.points(held));
        }
        let sum: f64 = deck
            .values()
            .map(|card| {
                deck.count(card) * self.draw_on(held.with(card), deck.without(card), payoff)
            })
            .sum();
        sum / f64::from(deck.len())
    }

    /// The mean of `then` over the player's next card. Knowing what the face-down card is not makes
    /// that value a little likelier to be in the deck.
    fn next_card(
        &mut self,
        unseen: Unseen,
        mut then: impl FnMut(&mut Self, u32, Unseen) -> f64,
    ) -> f64 {
        let (deck, holes) =
            (f64::from(unseen.len() - 1), f64::from(unseen.len()) - self.barred(unseen));
        let mut mean = 0.0;
        for card in unseen.values() {
            let in_deck = if card == self.ruled_out { 1.0 } else { 1.0 - 1.0 / holes };
            if in_deck > 0.0 {
                mean +=
                    unseen.count(card) * in_deck / deck * then(self, card, unseen.without(card));
            }
        }
        mean
    }

    fn stand(&self, hand: Held, unseen: Unseen) -> f64 {
        let mine = self.points(hand);
        if mine > 21 {
            return -1.0;
        }
        self.finish(unseen, &|theirs| {
            if theirs > 21 { 1.0 } else { f64::from(mine.cmp(&theirs) as i8) }
        })
    }

    fn hit(&mut self, hand: Held, unseen: Unseen) -> f64 {
        self.next_card(unseen, |dealer, card, unseen| dealer.best(hand.with(card), unseen))
    }

    fn double(&mut self, hand: Held, unseen: Unseen) -> f64 {
        2.0 * self.next_card(unseen, |dealer, card, unseen| dealer.stand(hand.with(card), unseen))
    }

    fn best(&mut self, hand: Held, unseen: Unseen) -> f64 {
        if let Some(&gain) = self.known.get(&unseen) {
            return gain;
        }
        let gain = match self.points(hand) {
            points if points >= 21 || unseen.len() == 1 => self.stand(hand, unseen),
            // A card cannot bust this hand, and while the deck cannot run out it cannot harm it either.
            ..=11 if unseen.len() > 24 => self.hit(hand, unseen),
            _ => self.stand(hand, unseen).max(self.hit(hand, unseen)),
        };
        self.known.insert(unseen, gain);
        gain
    }

    /// Twice the gain of one of the two hands, as if the other took no cards from the deck.
    fn split(&mut self, paired: u32, unseen: Unseen) -> f64 {
        self.known.clear();
        2.0 * self.next_card(unseen, |dealer, card, unseen| {
            let hand = Held::default().with(paired).with(card);
            match paired == 1 || unseen.len() == 1 || dealer.points(hand) == 21 {
                true => dealer.stand(hand, unseen),
                false => dealer.best(hand, unseen).max(dealer.double(hand, unseen)),
            }
        })
    }
}

/// `None` unless it is the player's turn.
pub fn advise(game: &Blackjack) -> Option<Advice> {
    let place = game.active()?;
    let cards = &game.hands()[place].cards;
    let hand = cards.iter().fold(Held::default(), |hand, &card| hand.with(value(card)));
    let unseen = Unseen::of(game.unseen().cards());
    let mut dealer = Dealer::showing(value(*game.dealer().first()?), game.rules());
    // A second hand still to be played matters to this one only if it may empty the deck.
    let exact = place + 1 == game.hands().len() || unseen.len() > 30;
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
