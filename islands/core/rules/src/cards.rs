//! Playing cards and decks of them. This module knows no game.
//!
//! ```
//! use rules::cards::{Card, Deck};
//!
//! let (mut deck, ace) = (Deck::full(), Card::parse("AS").unwrap());
//! assert!(deck.take(ace) && !deck.take(ace));
//! assert_eq!(deck.len(), 51);
//! ```

use crate::below;
use rand::Rng;

const RANKS: &[u8; 13] = b"A23456789TJQK";
const SUITS: &[u8; 4] = b"SHDC";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn letter(self) -> char {
        SUITS[self as usize].into()
    }

    /// Reads `S`, `H`, `D` or `C`, in either case.
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        let place = SUITS.iter().position(|s| s.eq_ignore_ascii_case(&letter))?;
        Some(Self::ALL[place])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    /// Ranks run from 1, the ace, to 13, the king.
    pub fn new(rank: u32, suit: Suit) -> Option<Self> {
        (1..=13).contains(&rank).then(|| Self(suit as u8 * 13 + rank as u8 - 1))
    }

    pub fn rank(self) -> u32 {
        u32::from(self.0 % 13) + 1
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 13)]
    }

    /// Rank and suit: `AS`, `7D`, `TH`, `KC`.
    pub fn code(self) -> String {
        let rank = char::from(RANKS[usize::from(self.0 % 13)]);
        [rank, self.suit().letter()].iter().collect()
    }

    pub fn parse(code: &str) -> Option<Self> {
        Deck::full().cards().find(|card| card.code().eq_ignore_ascii_case(code))
    }
}

/// The cards not yet dealt. Picking each at random as it is needed deals exactly as a shuffle
/// would, and leaves no order to be stored or spied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck([u8; 52]);

impl Deck {
    pub fn full() -> Self {
        Self::shoe(1)
    }

    /// So many decks together.
    pub fn shoe(decks: u8) -> Self {
        Self([decks; 52])
    }

    pub fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        (0..).zip(self.0).flat_map(|(card, copies)| core::iter::repeat_n(Card(card), copies.into()))
    }

    /// Removes a card, and says whether it was there.
    pub fn take(&mut self, card: Card) -> bool {
        let copies = &mut self.0[usize::from(card.0)];
        copies.checked_sub(1).map(|fewer| *copies = fewer).is_some()
    }

    pub fn put_back(&mut self, card: Card) {
        self.0[usize::from(card.0)] += 1;
    }

    /// The cards that pass a test.
    pub fn only(self, keep: impl Fn(Card) -> bool) -> Self {
        Self(core::array::from_fn(|card| if keep(Card(card as u8)) { self.0[card] } else { 0 }))
    }

    /// Any card, each as likely as the next. It stays in the deck until it is taken.
    pub fn pick(self, rng: &mut impl Rng) -> Option<Card> {
        self.cards().nth(below(rng, self.len()) as usize)
    }
}
