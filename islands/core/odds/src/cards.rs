//! Cards as the odds see them: by value alone.

/// In a casino's shoe.
pub const DECKS: u32 = 6;
/// How many hands a casino lets a player split to.
pub const MOST_HANDS: usize = 4;

/// How many cards of each value, from the ace at index 1, are unseen. The face-down card is one of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Unseen([u16; 11]);

impl Unseen {
    pub fn of(values: impl Iterator<Item = u32>) -> Self {
        values.fold(Self::default(), Self::with)
    }

    /// So many full decks.
    pub fn shoe(decks: u32) -> Self {
        Self::of((0..52 * decks).map(|card| (card % 13 + 1).min(10)))
    }

    pub fn size(self) -> u16 {
        self.0[0]
    }

    pub(crate) fn count(&self, value: u32) -> f64 {
        self.0[value as usize].into()
    }

    pub(crate) fn values(self) -> impl Iterator<Item = u32> {
        (1..=10).filter(move |&value| self.0[value as usize] > 0)
    }

    pub(crate) fn with(mut self, value: u32) -> Self {
        self.0[value as usize] += 1;
        self.0[0] += 1;
        self
    }

    pub fn without(mut self, value: u32) -> Self {
        self.0[value as usize] -= 1;
        self.0[0] -= 1;
        self
    }
}

/// A hand.
#[derive(Clone, Copy, Default)]
pub struct Held {
    /// Its total with every ace as 1.
    pub hard: u32,
    ace: bool,
}

impl Held {
    pub fn of(values: impl IntoIterator<Item = u32>) -> Self {
        values.into_iter().fold(Self::default(), Self::with)
    }

    pub(crate) fn with(self, value: u32) -> Self {
        Self { hard: self.hard + value, ace: self.ace || value == 1 }
    }
}

/// The rules in which tables differ.
#[derive(Clone, Copy)]
pub struct House {
    /// An ace may count 11.
    pub soft_aces: bool,
    pub hits_soft_17: bool,
    /// How many hands splitting may lead to. Aces are split only once, and take one card each.
    pub most_hands: usize,
}

impl House {
    /// A casino's, where it deals from a shoe.
    pub fn shoe(hits_soft_17: bool) -> Self {
        Self { soft_aces: true, hits_soft_17, most_hands: MOST_HANDS }
    }

    pub fn is_soft(self, held: Held) -> bool {
        self.soft_aces && held.ace && held.hard <= 11
    }

    pub fn points(self, held: Held) -> u32 {
        held.hard + if self.is_soft(held) { 10 } else { 0 }
    }

    /// Whether the dealer takes another card.
    pub fn draws_to(self, held: Held) -> bool {
        self.points(held) < 17 + u32::from(self.hits_soft_17 && self.is_soft(held))
    }
}
