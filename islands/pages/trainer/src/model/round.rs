//! Dealing a chosen hand through the six-deck table's rules.

use rand::rngs::SmallRng;
use rules::blackjack::{Blackjack, Choice, Event, Phase, Rules, Shoe, Soft17, value};
use rules::{Game, Record, below};
use strategy::{Cell, Row};

/// The trainer has no money, but a round needs a bet.
const BET: Event = Event::Bet(10);

/// The values of a hand that is to be dealt, and of the dealer's up card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub hand: Vec<u32>,
    pub up: u32,
    /// The question is insurance, and not the play.
    pub insures: bool,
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
        Self { hand, up, insures: row == Row::Insurance }
    }
}

/// The shoe, and the round that lies on the table.
#[derive(Clone, Debug)]
pub struct Round {
    pub game: Blackjack,
    events: Vec<Event>,
}

fn rules() -> Rules {
    Rules::Shoe(Shoe::fresh(Soft17::default()))
}

impl Round {
    pub fn shuffled() -> Self {
        Self { game: Blackjack::new(&rules()), events: Vec::new() }
    }

    /// The next round from this shoe: the hand that is wanted, or else whatever comes. `None` if the shoe lacks
    /// the cards, or if a natural leaves nothing to choose.
    pub fn deal(&self, wanted: Option<&Setup>, insures: bool, rng: &mut SmallRng) -> Option<Self> {
        let mut next = Self { game: self.game.swept(), events: Vec::new() };
        next.apply(BET)?;
        let card = |nth: usize| wanted.map(|setup| setup.hand[nth]);
        for wanted in [card(0), wanted.map(|setup| setup.up), card(1)] {
            next.receive(rng, &|value| wanted.is_none_or(|it| it == value))?;
        }
        let up = value(next.game.dealer()[0]);
        next.receive(rng, &|hole| wanted.is_none() || [hole.min(up), hole.max(up)] != [1, 10])?;
        if next.game.phase() == Phase::Insurance && !wanted.map_or(insures, |setup| setup.insures) {
            next.apply(Event::Decline)?;
        }
        for &more in wanted.iter().flat_map(|setup| &setup.hand[2..]) {
            next.apply(Event::Hit)?;
            next.receive(rng, &|value| value == more)?;
        }
        next.game.active().map(|_| next)
    }

    /// Carries out a choice and deals what follows, and says whether another choice is to come.
    pub fn play(&mut self, choice: Choice, rng: &mut SmallRng) -> bool {
        let mut next = Some(choice.event());
        while next.and_then(|event| self.apply(event)).is_some() {
            next = self.game.draw(rng);
        }
        self.game.is_in_round()
    }

    /// The hand in play.
    pub fn values(&self) -> Vec<u32> {
        let hand = self.game.active().map(|place| &self.game.hands()[place].cards);
        hand.into_iter().flatten().copied().map(value).collect()
    }

    pub(super) fn text(&self) -> String {
        Record::<Blackjack>::text(&self.events)
    }

    /// Deals an unfinished round's [`Round::text`] again, from a fresh shoe.
    pub(super) fn deal_again(text: &str) -> Option<Self> {
        let record = Record::<Blackjack>::replay(rules(), text).ok()?;
        let (game, events) = (record.game().clone(), record.events().to_vec());
        game.active().map(|_| Self { game, events })
    }

    fn apply(&mut self, event: Event) -> Option<()> {
        self.game.apply(event).ok().map(|()| self.events.push(event))
    }

    /// Deals any card whose value passes a test.
    fn receive(&mut self, rng: &mut SmallRng, fits: &dyn Fn(u32) -> bool) -> Option<()> {
        self.apply(Event::Card(self.game.deck().only(|card| fits(value(card))).pick(rng)?))
    }
}
