//! The expected gain of each choice, per unit bet, against one up card.

use crate::cards::{Held, House, Unseen};
use crate::draws::Draws;
use std::collections::HashMap;

/// The dealer's side of a round, and what follows from it for the player. All the hands that it is asked
/// about must come out of the same cards.
pub struct Dealer {
    house: House,
    draws: Draws,
    /// The value that the face-down card is known not to have, the dealer having checked; or 0.
    ruled_out: u32,
    /// The best gain of a hand, by the cards that it leaves unseen.
    known: HashMap<Unseen, f64>,
}

impl Dealer {
    pub fn showing(up: u32, house: House) -> Self {
        let up = Held::of([up]);
        Self {
            house,
            draws: Draws::from(up, house),
            ruled_out: (1..=10).find(|&value| house.points(up.with(value)) == 21).unwrap_or(0),
            known: HashMap::new(),
        }
    }

    /// How many of the cards would have given the dealer a natural.
    pub(crate) fn barred(&self, unseen: Unseen) -> f64 {
        if self.ruled_out == 0 { 0.0 } else { unseen.count(self.ruled_out) }
    }

    /// The mean of `payoff` over the dealer's final totals.
    pub fn finish(&self, unseen: Unseen, payoff: &impl Fn(u32) -> f64) -> f64 {
        self.draws.mean(unseen, self.ruled_out, payoff)
    }

    /// The mean of `then` over the player's next card. Knowing what the face-down card is not makes
    /// that value a little likelier to be in the deck.
    pub fn next_card(
        &mut self,
        unseen: Unseen,
        mut then: impl FnMut(&mut Self, u32, Unseen) -> f64,
    ) -> f64 {
        let (deck, holes) =
            (f64::from(unseen.size() - 1), f64::from(unseen.size()) - self.barred(unseen));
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

    pub fn stand(&self, hand: Held, unseen: Unseen) -> f64 {
        let mine = self.house.points(hand);
        if mine > 21 {
            return -1.0;
        }
        self.finish(unseen, &|theirs| {
            if theirs > 21 { 1.0 } else { f64::from(mine.cmp(&theirs) as i8) }
        })
    }

    pub fn hit(&mut self, hand: Held, unseen: Unseen) -> f64 {
        self.next_card(unseen, |dealer, card, unseen| dealer.best(hand.with(card), unseen))
    }

    pub fn double(&mut self, hand: Held, unseen: Unseen) -> f64 {
        2.0 * self.next_card(unseen, |dealer, card, unseen| dealer.stand(hand.with(card), unseen))
    }

    fn best(&mut self, hand: Held, unseen: Unseen) -> f64 {
        if let Some(&gain) = self.known.get(&unseen) {
            return gain;
        }
        let gain = match self.house.points(hand) {
            points if points >= 21 || unseen.size() == 1 => self.stand(hand, unseen),
            // A card cannot bust this hand, and while the deck cannot run out it cannot harm it either.
            ..=11 if unseen.size() > 24 => self.hit(hand, unseen),
            _ => self.stand(hand, unseen).max(self.hit(hand, unseen)),
        };
        self.known.insert(unseen, gain);
        gain
    }

    /// An estimate: each hand is valued as if the others took no cards from the deck.
    pub fn split(&mut self, paired: u32, unseen: Unseen) -> f64 {
        // With the other half of the pair gone, the same unseen cards stand for other hands.
        let unsplit = std::mem::take(&mut self.known);
        let mut pair_again = 0.0;
        let each = self.next_card(unseen, |dealer, card, unseen| {
            let hand = Held::of([paired, card]);
            let gain = match paired == 1 || unseen.size() == 1 || dealer.house.points(hand) == 21 {
                true => dealer.stand(hand, unseen),
                false => dealer.best(hand, unseen).max(dealer.double(hand, unseen)),
            };
            if card == paired {
                pair_again = gain;
            }
            gain
        });
        self.known = unsplit;
        let further = if paired == 1 { 0 } else { self.house.most_hands.saturating_sub(2) };
        if further == 0 {
            return 2.0 * each;
        }
        let chance = self.next_card(unseen, |_, card, _| f64::from(card == paired));
        let other = (each - chance * pair_again) / (1.0 - chance);
        let left = [unseen.count(paired), unseen.size().into()];
        resplit([pair_again, other], 2, further, left).max(2.0 * each)
    }
}

/// The gain of the hands that are `waiting` for a second card, if each new pair is split while `further` hands are
/// allowed. `gains` are a hand's when it pairs and when it does not. `left` counts the cards that pair, and all.
fn resplit(gains: [f64; 2], waiting: u32, further: usize, [pairing, all]: [f64; 2]) -> f64 {
    if waiting == 0 {
        return 0.0;
    }
    let fewer = [pairing - 1.0, all - 1.0];
    let paired = match further {
        0 => gains[0] + resplit(gains, waiting - 1, 0, fewer),
        _ => resplit(gains, waiting + 1, further - 1, fewer),
    };
    let unpaired = gains[1] + resplit(gains, waiting - 1, further, [pairing, all - 1.0]);
    (pairing * paired + (all - pairing) * unpaired) / all
}
