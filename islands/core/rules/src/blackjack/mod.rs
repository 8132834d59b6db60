//! Blackjack through one deck, under house or casino rules, or through one shoe of six.
//!
//! ```
//! use rules::{Record, blackjack::{Blackjack, Rules}};
//!
//! // Bet 25. The player gets two kings and the dealer two nines. The player stands.
//! let record = Record::<Blackjack>::replay(Rules::House, "b25 s13 s9 h13 h9 k")?;
//! assert_eq!((record.game().cash(), record.game().cards_left()), (125, 48));
//! # Ok::<(), rules::ReadError>(())
//! ```

mod advice;
mod bet;
mod chips;
mod count;
mod event;
mod hand;
mod round;
mod settings;

pub use advice::{Advice, Choice, Gain};
pub use bet::{BadBet, read_bet};
pub use chips::Chips;
pub use event::Event;
pub use hand::{Hand, HandResult, Total, held, value};
pub use odds::MOST_HANDS;
pub use settings::{Rules, Shoe, Soft17};

use crate::cards::{Card, Deck};
use crate::{Game, Illegal, Next, Outcome, Side};
use core::ops::RangeInclusive;
use rand::Rng;

pub const STARTING_CASH: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Betting,
    /// The first four cards, to player and dealer in turn.
    Dealing,
    /// The dealer shows an ace, and has not yet checked for a natural.
    Insurance,
    Player,
    Dealer,
    /// The six-deck table never ends. See [`Blackjack::is_spent`] and [`Blackjack::is_broke`].
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    CashedOut,
    Broke,
    DeckLow,
}

/// The dealer's face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hole {
    None,
    Down(Card),
    /// Dealt, but left out of a link. Chance supplies it before the player's next choice.
    Unseen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blackjack {
    rules: Rules,
    deck: Deck,
    cash: Chips,
    /// The stake on the dealer's natural, in the latest round.
    insurance: Chips,
    last_bet: u32,
    rounds: u32,
    phase: Phase,
    hands: Vec<Hand>,
    active: usize,
    dealer: Vec<Card>,
    hole: Hole,
}

impl Blackjack {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The whole chips that can be bet.
    pub fn cash(&self) -> u32 {
        self.cash.whole()
    }

    /// The same with any half chip.
    pub fn bankroll(&self) -> Chips {
        self.cash
    }

    /// The opening bets that the limits and the cash allow.
    pub fn bets(&self) -> RangeInclusive<u32> {
        let limits = self.rules.limits();
        *limits.start()..=self.cash().min(*limits.end())
    }

    /// Between rounds, too little is left to bet.
    pub fn is_broke(&self) -> bool {
        !self.is_in_round() && self.bets().is_empty()
    }

    /// Too few cards are left to begin a round: in a shoe, the cut card has come out.
    pub fn is_spent(&self) -> bool {
        self.cards_left() < self.rules.fewest_cards()
    }

    /// No card has been dealt since the shuffle.
    pub fn is_fresh(&self) -> bool {
        self.deck == self.rules.deck()
    }

    pub fn is_in_round(&self) -> bool {
        !matches!(self.phase, Phase::Betting | Phase::Ended(_))
    }

    pub fn is_settled(&self) -> bool {
        self.hands.iter().any(|hand| hand.verdict.is_some())
    }

    /// What insurance has won or lost in the latest round, once the dealer has checked.
    pub fn insurance_gain(&self) -> Chips {
        let odds = if self.is_natural(&self.dealer) { 2 } else { -1 };
        Chips { halves: odds * self.insurance.halves }
    }

    /// What the latest round won or lost in all, once it is settled.
    pub fn round_gain(&self) -> Chips {
        self.hands.iter().map(|hand| hand.gain).sum::<Chips>() + self.insurance_gain()
    }

    /// For practice: the same cards left, with the table cleared and the cash as it began. A card that was never
    /// turned up goes back among them.
    pub fn swept(&self) -> Self {
        Self { deck: self.unseen(), rounds: self.rounds, ..Self::new(&self.rules) }
    }

    /// For practice, where the dealer's rule may change in the middle of a shoe.
    pub fn set_soft_17(&mut self, rule: Soft17) {
        if let Rules::Shoe(shoe) = &mut self.rules {
            shoe.soft17 = rule;
        }
    }

    pub fn pot(&self) -> u32 {
        let unsettled = self.hands.iter().filter(|hand| hand.verdict.is_none());
        unsettled.map(|hand| hand.bet).sum()
    }

    pub fn cards_left(&self) -> u32 {
        self.deck.len() - u32::from(self.hole == Hole::Unseen)
    }

    /// The opening bet of the latest round, or 0 before the first.
    pub fn last_bet(&self) -> u32 {
        self.last_bet
    }

    /// How many rounds have been begun.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The player's hands in the latest round: one, and one more for each split.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The place of the hand that is being played.
    pub fn active(&self) -> Option<usize> {
        matches!(self.phase, Phase::Insurance | Phase::Player).then_some(self.active)
    }

    /// The dealer's face-up cards. Nothing gives the face-down one away.
    pub fn dealer(&self) -> &[Card] {
        &self.dealer
    }

    pub fn has_face_down(&self) -> bool {
        self.hole != Hole::None
    }

    /// The cards that have not been dealt.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The cards that the player has not seen: the deck, and the face-down card.
    pub fn unseen(&self) -> Deck {
        let mut unseen = self.deck;
        if let Hole::Down(card) = self.hole {
            unseen.put_back(card);
        }
        unseen
    }

    pub fn total(&self, cards: &[Card]) -> Total {
        Total::of(cards, self.rules)
    }

    pub fn allows(&self, event: Event) -> bool {
        self.clone().step(event).is_ok()
    }

    fn owes_card(&self) -> bool {
        match self.phase {
            Phase::Dealing | Phase::Dealer => true,
            Phase::Player => self.hands[self.active].owed > 0,
            Phase::Betting | Phase::Insurance | Phase::Ended(_) => false,
        }
    }

    /// What an unseen face-down card can be. Once the dealer has checked, it makes no natural.
    fn possible_holes(&self) -> Deck {
        let is_unchecked = self.phase == Phase::Insurance;
        self.deck.only(|card| is_unchecked || !self.is_natural(&[self.dealer[0], card]))
    }
}

impl Game for Blackjack {
    const SLUG: &'static str = "blackjack";
    type Settings = Rules;
    type Event = Event;
    type Answer = Advice;

    fn new(&rules: &Rules) -> Self {
        Self {
            rules,
            deck: rules.deck(),
            cash: rules.cash(),
            insurance: Chips::NONE,
            last_bet: 0,
            rounds: 0,
            phase: Phase::Betting,
            hands: Vec::new(),
            active: 0,
            dealer: Vec::new(),
            hole: Hole::None,
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let mut next = self.clone();
        next.step(event)?;
        *self = next;
        Ok(())
    }

    fn next(&self) -> Next {
        match self.phase {
            Phase::Ended(_) => Next::Over(Outcome::by_score(self.cash(), STARTING_CASH)),
            _ if self.owes_card() || self.hole == Hole::Unseen => Next::Chance,
            _ => Next::Turn(Side::One),
        }
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        let from = match self.hole {
            _ if self.owes_card() => self.deck,
            Hole::Unseen => self.possible_holes(),
            _ => return None,
        };
        from.pick(rng).map(Event::Card)
    }

    fn conceal(&self, events: &[Event]) -> Vec<Event> {
        let (mut visible, mut again) = (events.to_vec(), Self::new(&self.rules));
        let lays_it = |&event: &Event| {
            let _ = again.step(event);
            again.rounds == self.rounds && matches!(again.hole, Hole::Down(_))
        };
        if let (Hole::Down(_), Some(laid)) = (self.hole, events.iter().position(lays_it)) {
            // In a game opened from a link, the face-down card was drawn later than its place.
            let mut round =
                events[..laid].iter().rev().take_while(|it| !matches!(it, Event::Bet(_)));
            if round.any(|&event| event == Event::Unseen) {
                visible.remove(laid);
            } else {
                visible[laid] = Event::Unseen;
            }
        }
        visible
    }

    fn is_possible(&self) -> bool {
        self.hole != Hole::Unseen || !(self.owes_card() || self.possible_holes().is_empty())
    }
}
