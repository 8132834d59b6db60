//! The shoe, and the Hi-Lo count of what has been seen of it.

use crate::strategy::DECKS;
use rand::rngs::SmallRng;
use rules::below;
use rules::blackjack::value;
use rules::cards::{Card, Deck};

const CARDS: u32 = 52 * DECKS;
/// No round starts with fewer cards than this, which is more than a round can take.
const CUT: usize = CARDS as usize / 4;

/// Picking each card at random as it is needed deals as a shuffle does.
#[derive(Clone, Debug)]
pub struct Shoe {
    cards: Vec<Card>,
    seen: u32,
    count: i32,
}

impl Shoe {
    pub fn shuffled() -> Self {
        let cards = (0..DECKS).flat_map(|_| Deck::full().cards()).collect();
        Self { cards, seen: 0, count: 0 }
    }

    pub fn is_low(&self) -> bool {
        self.cards.len() < CUT
    }

    /// Nothing of it has been seen.
    pub fn is_fresh(&self) -> bool {
        self.seen == 0
    }

    pub fn running_count(&self) -> i32 {
        self.count
    }

    /// A card that was never turned up is as unseen as one in the shoe.
    pub fn decks_unseen(&self) -> f64 {
        f64::from(CARDS - self.seen) / 52.0
    }

    pub fn true_count(&self) -> f64 {
        f64::from(self.count) / self.decks_unseen()
    }

    /// Takes any card whose value passes a test, without showing it.
    pub(super) fn take(&mut self, rng: &mut SmallRng, fits: &dyn Fn(u32) -> bool) -> Option<Card> {
        self.cards.iter().find(|&&card| fits(value(card)))?;
        loop {
            let place = below(rng, self.cards.len() as u32) as usize;
            if fits(value(self.cards[place])) {
                return Some(self.cards.swap_remove(place));
            }
        }
    }

    /// Takes the card with this code, face up.
    pub(super) fn draw_named(&mut self, code: &str) -> Option<Card> {
        let card = self.cards.swap_remove(self.cards.iter().position(|card| card.code() == code)?);
        Some(self.show(card))
    }

    /// Counts a card that is turned up.
    pub(super) fn show(&mut self, card: Card) -> Card {
        self.seen += 1;
        self.count += match value(card) {
            2..=6 => 1,
            7..=9 => 0,
            _ => -1,
        };
        card
    }

    /// The next card, face up.
    pub(super) fn draw(&mut self, rng: &mut SmallRng) -> Card {
        let place = below(rng, self.cards.len() as u32);
        let card = self.cards.swap_remove(place as usize);
        self.show(card)
    }
}
