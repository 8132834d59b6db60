//! Basic strategy: what each choice gains, by the player's total and the dealer's up card.
//!
//! A natural pays 3:2, and the dealer checks for one. Any two cards may be doubled, also after a split. The
//! first two cards may be surrendered once the dealer has checked.

use crate::cards::{DECKS, Held, House, Unseen};
use crate::dealer::Dealer;

/// A chart's figures are in this part of a bet.
pub const PARTS: f64 = 10_000.0;
/// The up cards, in a chart's order.
pub const UP_CARDS: [u32; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];
/// What surrendering gains.
pub const SURRENDER: f64 = -0.5;
const ROWS: usize = 34;

/// A kind of hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Hard(u32),
    Soft(u32),
    /// By the value of one card.
    Pair(u32),
    /// Any hand while insurance is offered. The chart's tables have no row for it.
    Insurance,
}

impl Row {
    /// Hard 5 to 20, soft 13 to 20, and the pairs from twos to aces.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS as u32).map(|place| match place {
            ..16 => Self::Hard(place + 5),
            16..24 => Self::Soft(place - 3),
            _ => Self::Pair(UP_CARDS[place as usize - 24]),
        })
    }

    /// The two-card hands that it stands for, the lower card first. Pairs have rows of their own, but
    /// nothing else makes a hard 20.
    pub fn hands(self) -> Vec<[u32; 2]> {
        match self {
            Self::Hard(20) => vec![[10, 10]],
            Self::Hard(total) => {
                let lows = total.saturating_sub(10).max(2)..total.div_ceil(2);
                lows.map(|low| [low, total - low]).collect()
            }
            Self::Soft(total) => vec![[1, total - 11]],
            Self::Pair(value) => vec![[value, value]],
            Self::Insurance => vec![[7, 10], [9, 10], [4, 7]],
        }
    }

    /// A total beyond the chart has the place of the nearest row.
    fn place(self) -> Option<usize> {
        Some(match self {
            Self::Hard(total) => total.clamp(5, 20) as usize - 5,
            Self::Soft(total) => total.clamp(13, 20) as usize + 3,
            Self::Pair(value) => 24 + column(value),
            Self::Insurance => return None,
        })
    }
}

fn column(value: u32) -> usize {
    (value as usize + 8) % 10
}

/// Its `Debug` form is Rust, which is how a build script hands it on.
#[derive(Debug)]
pub struct Chart {
    /// By row and up card: what Hit, Stand, Double and Split gain, in [`PARTS`], given that the dealer has no
    /// natural. Only a pair has a figure for Split.
    pub gains: [[[i16; 4]; 10]; ROWS],
    /// What a round gains from a fresh shoe, in [`PARTS`], when it opens as the chart says: without
    /// surrender, and with it.
    pub round: [i16; 2],
    /// What insurance gains, in [`PARTS`] of the bet that it insures.
    pub insurance: i16,
}

impl Chart {
    /// A row's figures are the mean of its hands' exact ones, each hand counting as often as it is dealt.
    pub fn compute(hits_soft_17: bool) -> Self {
        let (shoe, house) = (Unseen::shoe(DECKS), House::shoe(hits_soft_17));
        let (mut gains, mut round) = ([[[0; 4]; 10]; ROWS], [0.0; 2]);
        for up in UP_CARDS {
            let mut dealer = Dealer::showing(up, house);
            for (place, row) in Row::all().enumerate() {
                let (mut sums, mut dealt, mut played) = ([0.0; 4], 0.0, 0.0);
                for cards in row.hands() {
                    let deal = Deal::of(shoe, cards, up, &dealer);
                    let each = deal.gains(&mut dealer, matches!(row, Row::Pair(_)));
                    (0..4).for_each(|choice| sums[choice] += deal.played * each[choice]);
                    (dealt, played) = (dealt + deal.chance, played + deal.played);
                }
                gains[place][column(up)] = sums.map(|sum| in_parts(sum / played));
                // Two tens are counted among the pairs.
                if row != Row::Hard(20) {
                    let choices = if matches!(row, Row::Pair(_)) { 4 } else { 3 };
                    let best = sums.into_iter().take(choices).fold(f64::MIN, f64::max);
                    round[0] += best - (dealt - played);
                    round[1] += best.max(SURRENDER * played) - (dealt - played);
                }
            }
            round = round.map(|sum| sum + 1.5 * Deal::of(shoe, [1, 10], up, &dealer).played);
        }
        let tens = shoe.count(10) / f64::from(shoe.size() - 1);
        Self { gains, round: round.map(in_parts), insurance: in_parts(tens - 0.5 * (1.0 - tens)) }
    }

    pub fn gains(&self, row: Row, up: u32) -> [i16; 4] {
        row.place().map_or([0; 4], |place| self.gains[place][column(up)])
    }
}

fn in_parts(gain: f64) -> i16 {
    (gain * PARTS).round() as i16
}

/// The player's two cards, and what they and the up card leave of the shoe.
struct Deal {
    cards: [u32; 2],
    unseen: Unseen,
    chance: f64,
    /// The chance of it with no natural for the dealer.
    played: f64,
}

impl Deal {
    fn of(shoe: Unseen, cards: [u32; 2], up: u32, dealer: &Dealer) -> Self {
        let (mut unseen, mut chance) = (shoe, if cards[0] == cards[1] { 1.0 } else { 2.0 });
        for card in [cards[0], cards[1], up] {
            chance *= unseen.count(card) / f64::from(unseen.size());
            unseen = unseen.without(card);
        }
        let played = chance * (1.0 - dealer.barred(unseen) / f64::from(unseen.size()));
        Self { cards, unseen, chance, played }
    }

    fn gains(&self, dealer: &mut Dealer, splits: bool) -> [f64; 4] {
        let (hand, unseen) = (Held::of(self.cards), self.unseen);
        let split = if splits { dealer.split(self.cards[0], unseen) } else { 0.0 };
        [dealer.hit(hand, unseen), dealer.stand(hand, unseen), dealer.double(hand, unseen), split]
    }
}
