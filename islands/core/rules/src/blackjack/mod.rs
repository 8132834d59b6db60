//! Blackjack through one deck, under house or casino rules.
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
mod event;
mod hand;
mod round;
mod settings;

pub use advice::{Advice, Choice, Gain};
pub use bet::{BadBet, read_bet};
pub use event::Event;
pub use hand::{Hand, HandResult, Total, value};
pub use settings::Rules;

use crate::cards::{Card, Deck};
use crate::{Game, Illegal, Next, Outcome, Side};
use rand::Rng;

pub const STARTING_CASH: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Betting,
    /// The first four cards, to player and dealer in turn.
    Dealing,
    Player,
    Dealer,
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
    cash: u32,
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

    pub fn cash(&self) -> u32 {
        self.cash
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

    /// The player's hands in the latest round: one, or two after a split.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    /// The place of the hand that is being played.
    pub fn active(&self) -> Option<usize> {
        (self.phase == Phase::Player).then_some(self.active)
    }

    /// The dealer's face-up cards. Nothing gives the face-down one away.
    pub fn dealer(&self) -> &[Card] {
        &self.dealer
    }

    pub fn has_face_down(&self) -> bool {
        self.hole != Hole::None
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
            Phase::Betting | Phase::Ended(_) => false,
        }
    }

    /// What an unseen face-down card can be, given that the dealer had no natural.
    fn possible_holes(&self) -> Deck {
        self.deck.only(|card| !self.is_natural(&[self.dealer[0], card]))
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
            deck: Deck::full(),
            cash: STARTING_CASH,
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
            Phase::Ended(_) => Next::Over(Outcome::by_score(self.cash, STARTING_CASH)),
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
        let Hole::Down(hole) = self.hole else {
            return events.to_vec();
        };
        let dealt = events.iter().rposition(|e| matches!(e, Event::Bet(_)));
        let mut visible = events.to_vec();
        // In a game opened from a link, the face-down card was drawn later than its place.
        if let Some(place) = dealt.and_then(|bet| visible.get_mut(bet + 4)) {
            *place = Event::Unseen;
        }
        visible.retain(|&event| event != Event::Card(hole));
        visible
    }

    fn is_possible(&self) -> bool {
        self.hole != Hole::Unseen || !(self.owes_card() || self.possible_holes().is_empty())
    }
}
