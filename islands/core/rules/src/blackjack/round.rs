//! One round, from the bet to the settlement. A step may stop half done, so it runs on a copy.

use super::{Blackjack, Chips, Ending, Event, Hand, HandResult, Hole, Phase, Rules, held, value};
use crate::Illegal;
use crate::cards::Card;

impl Blackjack {
    pub(super) fn step(&mut self, event: Event) -> Result<(), Illegal> {
        match (self.phase, event) {
            (Phase::Ended(_), _) => return Err(Illegal::Over),
            (Phase::Betting, Event::CashOut) if self.rules.shoe().is_none() => {
                self.phase = Phase::Ended(Ending::CashedOut);
            }
            (Phase::Betting, Event::Bet(bet)) => self.open_round(bet)?,
            (Phase::Betting, _) => return Err(Illegal::OutOfTurn),
            (_, Event::Card(card)) => self.receive(card)?,
            (Phase::Dealing, Event::Unseen) if self.hands[0].owed == 0 => {
                self.hole = Hole::Unseen;
            }
            (Phase::Insurance, Event::Insure) => {
                self.insurance = Chips::half_of(self.last_bet);
                self.cash -= self.insurance;
                return self.check();
            }
            (Phase::Insurance, Event::Decline) => return self.check(),
            (Phase::Player, Event::Surrender) if self.may_surrender() => {
                self.hands[0].verdict = Some(HandResult::Surrendered);
                return self.settle();
            }
            (Phase::Player, _) if !self.owes_card() => self.choose(event)?,
            _ => return Err(Illegal::OutOfTurn),
        }
        self.move_on()
    }

    pub(super) fn is_natural(&self, cards: &[Card]) -> bool {
        cards.len() == 2 && self.total(cards).points == 21
    }

    fn may_surrender(&self) -> bool {
        let is_as_dealt =
            matches!(&self.hands[..], [hand] if hand.cards.len() == 2 && hand.owed == 0);
        self.rules.shoe().is_some() && is_as_dealt
    }

    /// Even money is paid at once, so it needs no cash.
    fn offers_insurance(&self) -> bool {
        let can_pay =
            self.cash >= Chips::half_of(self.last_bet) || self.is_natural(&self.hands[0].cards);
        self.rules.shoe().is_some() && self.dealer[0].rank() == 1 && can_pay
    }

    /// The dealer looks at the face-down card. A natural on either side ends the round.
    fn check(&mut self) -> Result<(), Illegal> {
        self.phase = Phase::Player;
        let peeked =
            matches!(self.hole, Hole::Down(card) if self.is_natural(&[self.dealer[0], card]));
        if peeked || self.is_natural(&self.hands[0].cards) { self.settle() } else { Ok(()) }
    }

    fn stake(&mut self, bet: u32) -> Result<u32, Illegal> {
        if !(1..=self.cash()).contains(&bet) {
            return Err(Illegal::OutOfRange);
        }
        self.cash -= Chips::new(bet);
        Ok(bet)
    }

    fn open_round(&mut self, bet: u32) -> Result<(), Illegal> {
        if self.is_spent() || !self.bets().contains(&bet) {
            return Err(Illegal::OutOfRange);
        }
        (self.last_bet, self.insurance) = (self.stake(bet)?, Chips::NONE);
        self.hands = vec![Hand { bet, owed: 2, ..Hand::default() }];
        self.dealer.clear();
        self.rounds += 1;
        (self.active, self.phase) = (0, Phase::Dealing);
        Ok(())
    }

    fn receive(&mut self, card: Card) -> Result<(), Illegal> {
        let fills_hole = !self.owes_card();
        if fills_hole && self.hole != Hole::Unseen {
            return Err(Illegal::OutOfTurn);
        }
        let is_ruled_out = fills_hole && !self.possible_holes().take(card);
        if is_ruled_out || !self.deck.take(card) {
            return Err(Illegal::Impossible);
        }
        let hand = &mut self.hands[self.active];
        if self.phase == Phase::Dealer || hand.cards.len() == 1 && self.dealer.is_empty() {
            self.dealer.push(card);
        } else if hand.owed > 0 {
            hand.cards.push(card);
            hand.owed -= 1;
        } else {
            self.hole = Hole::Down(card);
        }
        Ok(())
    }

    fn choose(&mut self, event: Event) -> Result<(), Illegal> {
        let mut hand = self.hands[self.active].clone();
        let has_room = self.hands.len() < self.rules.house().most_hands;
        match (event, hand.cards.as_slice()) {
            (Event::Hit, _) => hand.owed = 1,
            (Event::Stand, _) => hand.closed = true,
            (Event::Double, [_, _]) if self.rules != Rules::House => {
                hand.bet += self.stake(hand.bet)?;
                (hand.owed, hand.closed) = (1, true);
            }
            (Event::Split, &[first, second]) if has_room && value(first) == value(second) => {
                self.stake(hand.bet)?;
                (hand.cards, hand.owed, hand.closed) = (vec![first], 1, first.rank() == 1);
                self.hands.insert(self.active + 1, Hand { cards: vec![second], ..hand.clone() });
            }
            _ => return Err(Illegal::OutOfTurn),
        }
        self.hands[self.active] = hand;
        Ok(())
    }

    /// Makes every transition that needs neither a choice nor a card.
    fn move_on(&mut self) -> Result<(), Illegal> {
        if self.phase == Phase::Dealing && self.has_face_down() {
            if !self.offers_insurance() {
                self.check()?;
            } else {
                self.phase = Phase::Insurance;
            }
        }
        if self.phase == Phase::Player && self.is_done(&self.hands[self.active]) {
            if self.active + 1 < self.hands.len() {
                self.active += 1;
            } else if self.hands.iter().all(|hand| self.total(&hand.cards).points > 21) {
                return self.settle();
            } else {
                self.turn_hole()?;
                self.phase = Phase::Dealer;
            }
        }
        let dealer_stands =
            self.phase == Phase::Dealer && !self.rules.house().draws_to(held(&self.dealer));
        if dealer_stands || self.is_in_round() && self.cards_left() == 0 {
            return self.settle();
        }
        Ok(())
    }

    fn is_done(&self, hand: &Hand) -> bool {
        hand.owed == 0 && (hand.closed || self.total(&hand.cards).points >= 21)
    }

    fn turn_hole(&mut self) -> Result<(), Illegal> {
        match self.hole {
            Hole::Unseen => return Err(Illegal::Impossible),
            Hole::Down(card) => self.dealer.push(card),
            Hole::None => {}
        }
        self.hole = Hole::None;
        Ok(())
    }

    fn settle(&mut self) -> Result<(), Illegal> {
        self.turn_hole()?;
        for place in 0..self.hands.len() {
            let Hand { bet, verdict, ref cards, .. } = self.hands[place];
            let verdict = verdict.unwrap_or_else(|| self.judge(cards));
            let (returned, hand) = (verdict.returns(bet, self.rules), &mut self.hands[place]);
            (hand.verdict, hand.gain) = (Some(verdict), returned - Chips::new(bet));
            self.cash += returned;
        }
        self.cash += self.insurance + self.insurance_gain();
        self.phase = if self.rules.shoe().is_some() {
            Phase::Betting
        } else if self.cash() == 0 {
            Phase::Ended(Ending::Broke)
        } else if self.is_spent() {
            Phase::Ended(Ending::DeckLow)
        } else {
            Phase::Betting
        };
        Ok(())
    }

    fn judge(&self, cards: &[Card]) -> HandResult {
        let (player, dealer) = (self.total(cards).points, self.total(&self.dealer).points);
        let natural = self.hands.len() == 1 && self.is_natural(cards);
        match (natural, self.is_natural(&self.dealer)) {
            (true, false) => HandResult::Natural,
            (false, true) => HandResult::DealerNatural,
            _ if player > 21 => HandResult::Bust,
            _ if dealer > 21 => HandResult::DealerBust,
            _ if player > dealer => HandResult::Win,
            _ if player < dealer => HandResult::Lose,
            _ => HandResult::Tie,
        }
    }
}
