//! The cards on the table, from the deal to the dealer's last card.

use super::shoe::Shoe;
use crate::strategy::{Cell, Gains, Row, Soft17};
use odds::Held;
use rand::rngs::SmallRng;
use rules::below;
use rules::blackjack::{Choice, Rules, Total, value};
use rules::cards::Card;
use std::cmp::Ordering;

pub fn total(cards: &[Card]) -> Total {
    Total::of(cards, Rules::Casino)
}

fn is_natural(up: Card, hole: u32) -> bool {
    Total::new(value(up) + hole, value(up).min(hole) == 1, Rules::Casino).points == 21
}

/// The values of a hand that is to be dealt, and of the dealer's up card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub hand: Vec<u32>,
    pub up: u32,
}

impl Setup {
    /// Any hand that belongs in a cell.
    pub fn of(Cell { row, up }: Cell, rng: &mut SmallRng) -> Self {
        let mut hands = row.hands();
        let mut hand = hands.swap_remove(below(rng, hands.len() as u32) as usize).to_vec();
        if row == Row::Hard(20) {
            // Two tens would be a pair.
            let low = 2 + below(rng, 4);
            hand = vec![10, low, 10 - low];
        }
        hand.swap(0, below(rng, 2) as usize);
        Self { hand, up }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// The dealer's cards that lie face up.
    pub dealer: Vec<Card>,
    /// The player's: one hand, or two after a split.
    pub hands: Vec<Vec<Card>>,
    /// Which of them is being played, or was when the round stopped.
    pub active: usize,
    hole: Option<Card>,
}

impl Round {
    /// Deals the hand that is wanted, or else whatever comes. `None`, with the shoe as it was, if the shoe
    /// lacks the cards or if a natural would leave nothing to choose.
    pub fn deal(wanted: Option<&Setup>, shoe: &mut Shoe, rng: &mut SmallRng) -> Option<Self> {
        let mut rest = shoe.clone();
        let mut take =
            |wanted: Option<u32>| rest.take(rng, &|value| wanted.is_none_or(|it| it == value));
        let hand: Vec<Card> = match wanted {
            Some(setup) => setup.hand.iter().map(|&it| take(Some(it))).collect::<Option<_>>()?,
            None => vec![take(None)?, take(None)?],
        };
        let up = take(wanted.map(|setup| setup.up))?;
        let hole = rest.take(rng, &|hole| wanted.is_none() || !is_natural(up, hole))?;
        if is_natural(up, value(hole)) || total(&hand).points == 21 {
            return None;
        }
        hand.iter().for_each(|&card| _ = rest.show(card));
        let dealer = vec![rest.show(up)];
        *shoe = rest;
        Some(Self { dealer, hands: vec![hand], active: 0, hole: Some(hole) })
    }

    /// The hand in play, and then the cards that lie face up: the dealer's, and each of the player's hands.
    pub(super) fn text(&self) -> String {
        let cards =
            |cards: &Vec<Card>| cards.iter().map(|card| card.code()).collect::<Vec<_>>().join(".");
        [&self.dealer]
            .into_iter()
            .chain(&self.hands)
            .fold(self.active.to_string(), |text, it| text + "-" + &cards(it))
    }

    /// Deals the cards of an unfinished round's [`Round::text`] again, and the dealer a new hole card.
    pub(super) fn deal_again(text: &str, shoe: &mut Shoe, rng: &mut SmallRng) -> Option<Self> {
        let mut parts = text.split('-');
        let active = rules::parse_digits(parts.next()?)?;
        let cards = |part: &str| part.split('.').map(|code| shoe.draw_named(code)).collect();
        let mut hands: Vec<Vec<Card>> = parts.map(cards).collect::<Option<_>>()?;
        let up = *hands.first()?.first()?;
        hands.remove(0);
        hands.get(active).filter(|hand: &&Vec<Card>| hand.len() > 1 && total(hand).points < 21)?;
        Some(Self {
            dealer: vec![up],
            hands,
            active,
            hole: Some(shoe.take(rng, &|hole| !is_natural(up, hole))?),
        })
    }

    pub fn has_face_down(&self) -> bool {
        self.hole.is_some()
    }

    /// The hand in play.
    pub fn hand(&self) -> &[Card] {
        self.hands.get(self.active).map_or(&[], |hand| hand)
    }

    /// Where the chart has the hand in play. A pair that cannot be split goes by its total.
    pub fn cell(&self) -> Cell {
        let Total { points, soft } = total(self.hand());
        let row = match *self.hand() {
            [a, b] if value(a) == value(b) && self.hands.len() == 1 => Row::Pair(value(a)),
            _ if soft => Row::Soft(points),
            _ => Row::Hard(points.max(5)),
        };
        Cell { row, up: self.dealer.first().map_or(1, |&up| value(up)) }
    }

    pub fn gains(&self, rule: Soft17) -> Gains {
        let gains = self.cell().gains(rule);
        if self.hand().len() > 2 { gains.after_drawing() } else { gains }
    }

    /// Carries out a choice, and says whether another is to come. If not, the dealer has played.
    pub fn play(
        &mut self,
        choice: Choice,
        rule: Soft17,
        shoe: &mut Shoe,
        rng: &mut SmallRng,
    ) -> bool {
        let hand = &mut self.hands[self.active];
        match choice {
            Choice::Hit | Choice::Double => hand.push(shoe.draw(rng)),
            Choice::Stand => {}
            Choice::Split => {
                let second = hand.split_off(1);
                self.hands.push(second);
            }
        }
        let first = self.active + usize::from(matches!(choice, Choice::Stand | Choice::Double));
        let is_split = self.hands.len() > 1;
        for (place, hand) in self.hands.iter_mut().enumerate().skip(first) {
            if hand.len() == 1 {
                hand.push(shoe.draw(rng));
            }
            // A split ace takes one card only.
            if total(hand).points < 21 && !(is_split && value(hand[0]) == 1) {
                self.active = place;
                return true;
            }
        }
        self.dealer.extend(self.hole.take().map(|hole| shoe.show(hole)));
        let is_contested = self.hands.iter().any(|hand| total(hand).points <= 21);
        while is_contested
            && rule.house().draws_to(Held::of(self.dealer.iter().copied().map(value)))
        {
            self.dealer.push(shoe.draw(rng));
        }
        false
    }

    /// How a hand has done against the dealer, once the dealer has played.
    pub fn result(&self, hand: &[Card]) -> Option<Ordering> {
        match [hand, &self.dealer].map(|cards| total(cards).points) {
            _ if self.has_face_down() => None,
            [(22..), _] => Some(Ordering::Less),
            [_, (22..)] => Some(Ordering::Greater),
            [mine, theirs] => Some(mine.cmp(&theirs)),
        }
    }
}
