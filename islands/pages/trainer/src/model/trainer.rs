//! Dealing, judging, and checking the count.

use super::drill::{Drill, Misses};
use super::round::{Round, Setup};
use play::store::Store;
use rules::blackjack::Choice;
use rules::{Pairs, below};
use std::ops::Range;
use strategy::progress::{self, Accuracy, OWNER};
use strategy::{Cell, Situation, Terms};

/// How many hands pass between two checks of the count.
pub const CHECK_AFTER: Range<u32> = 5..10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to choose a play.
    Choosing,
    /// The next hand can be dealt.
    Between,
    /// The player is asked for the running count, and has got as far as this number.
    Checking(i32),
}

/// What is said of the latest answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Play { chosen: Choice, faced: Situation },
    Count { said: i32, count: i32 },
}

impl Correction {
    pub fn is_right(self) -> bool {
        match self {
            Self::Play { chosen, faced } => chosen == faced.gains.best(),
            Self::Count { said, count } => said == count,
        }
    }
}

/// The choices of one sitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub asked: u32,
    pub right: u32,
    /// Right ones since the latest miss.
    pub run: u32,
}

impl Tally {
    const KEYS: [&str; 3] = ["asked", "right", "run"];

    pub fn text(self) -> String {
        let (mut pairs, numbers) = (Pairs::default(), [self.asked, self.right, self.run]);
        Self::KEYS.iter().zip(numbers).for_each(|(key, number)| pairs.push_number(key, number));
        pairs.text()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let pairs = Pairs::parse(text).ok()?;
        let [asked, right, run] = Self::KEYS.map(|key| pairs.number(key, 0).ok());
        Some(Self { asked: asked?, right: right?, run: run? })
    }
}

/// The next check of the count.
#[derive(Clone, Copy, Debug)]
struct Check {
    /// It follows the hand with this number.
    after: u32,
    /// The count at the latest check of this shoe, from which an answer starts.
    known: i32,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    pub terms: Terms,
    pub drill: Drill,
    pub stage: Stage,
    pub round: Round,
    pub verdict: Option<Correction>,
    pub tally: Tally,
    pub weak: Vec<(Cell, Accuracy)>,
    /// How many hands have been dealt.
    pub hands: u32,
    /// The hand on the table is the first of its shoe.
    pub shuffled: bool,
    /// `None` unless the player is counting cards.
    check: Option<Check>,
    misses: Misses,
    /// The cell of the latest choice that was asked for.
    last: Option<Cell>,
}

impl Default for Trainer {
    fn default() -> Self {
        Self {
            terms: Terms::default(),
            drill: Drill::default(),
            stage: Stage::Between,
            round: Round::shuffled(),
            verdict: None,
            tally: Tally::default(),
            weak: Vec::new(),
            hands: 0,
            shuffled: false,
            check: None,
            misses: Misses::default(),
            last: None,
        }
    }
}

impl Trainer {
    /// Takes in what is stored, which another tab may have added to.
    pub fn refresh(&mut self, store: &Store) {
        self.weak = progress::weak_cells(&store.records(OWNER));
    }

    /// The sitting's tally and any hand that waits for its play, for the same page in another language.
    pub fn text(&self) -> String {
        let hand = (self.stage == Stage::Choosing).then(|| ["&hand=", &self.round.text()].concat());
        self.tally.text() + &hand.unwrap_or_default()
    }

    /// Goes on from a [`Trainer::text`]. The hand is dealt from a fresh shoe, so a count starts anew.
    pub fn resume(&mut self, text: &str) {
        let pairs = Pairs::parse(text).unwrap_or_default();
        self.tally = Tally::parse(text).unwrap_or_default();
        if let Some(round) = pairs.get("hand").and_then(Round::deal_again) {
            (self.round, self.shuffled) = (round, true);
            (self.stage, self.hands) = (Stage::Choosing, self.hands.max(1));
        }
    }

    pub fn is_counting(&self) -> bool {
        self.check.is_some()
    }

    /// Counting starts with a fresh shoe, as nobody was counting the old one.
    pub fn set_counting(&mut self, on: bool, store: &Store) {
        if on == self.is_counting() {
            return;
        }
        self.check = on.then(|| self.next_check(0, store));
        if on {
            self.round = Round::shuffled();
        }
        if on || matches!(self.stage, Stage::Checking(_)) {
            self.deal(store);
        }
    }

    fn next_check(&self, known: i32, store: &Store) -> Check {
        let gap = CHECK_AFTER.start + below(&mut store.device().rng(), CHECK_AFTER.len() as u32);
        Check { after: self.hands + gap, known }
    }

    /// Goes on from a finished hand: to a check of the count if one is due, and else to the next hand.
    pub fn go_on(&mut self, store: &Store) {
        match self.check {
            _ if self.stage != Stage::Between => {}
            Some(Check { after, known }) if after <= self.hands => {
                (self.stage, self.verdict) = (Stage::Checking(known), None);
            }
            _ => self.deal(store),
        }
    }

    /// Deals a hand in place of whatever is on the table. With no misses left to drill, all hands are dealt.
    pub fn deal(&mut self, store: &Store) {
        if self.drill == Drill::Missed && self.weak.is_empty() {
            self.drill = Drill::All;
        }
        let rng = &mut store.device().rng();
        self.hands += 1;
        let wanted = self.misses.next(self.drill, &self.weak, (self.hands, self.last), rng);
        let mut is_spent = self.round.game.is_spent();
        self.round = loop {
            if is_spent {
                self.round = Round::shuffled();
            }
            self.shuffled = self.round.game.is_fresh();
            match self.round.deal(wanted.as_ref(), self.terms.surrender, rng) {
                Some(round) => break round,
                None => is_spent = wanted.is_some(),
            }
        };
        self.last = self.faced().map(|faced| faced.cell);
        if let Some(check) = self.check.as_mut().filter(|_| self.shuffled) {
            check.known = 0;
        }
        (self.stage, self.verdict) = (Stage::Choosing, None);
    }

    /// Has these hands dealt next.
    pub fn ask_for(&mut self, cells: &[Cell]) {
        self.misses.ask_for(cells);
    }

    /// The choice that the cards on the table put.
    pub fn faced(&self) -> Option<Situation> {
        Situation::of(&self.round.game, self.terms)
    }

    /// Judges a choice. A right one is carried out, except in a drill. A wrong one leaves the cards as they are.
    pub fn choose(&mut self, chosen: Choice, store: &Store) {
        let Some(faced) =
            self.faced().filter(|it| self.stage == Stage::Choosing && it.gains.allows(chosen))
        else {
            return;
        };
        let (rng, round, cell) = (&mut store.device().rng(), &mut self.round, faced.cell);
        let is_right = chosen == faced.gains.best();
        (self.verdict, self.last) = (Some(Correction::Play { chosen, faced }), Some(cell));
        let Tally { asked, right, run } = self.tally;
        self.tally = Tally {
            asked: asked + 1,
            right: right + u32::from(is_right),
            run: if is_right { run + 1 } else { 0 },
        };
        if !is_right {
            // Half of a split may be a pair again, which dealt by itself would be another cell's.
            let setup = match round.values() {
                hand if hand.len() == 2 && round.game.hands().len() > 1
                    || cell == Cell::INSURANCE =>
                {
                    Setup::of(cell, rng)
                }
                hand => Setup { hand, up: cell.up, insures: false },
            };
            self.misses.add(self.hands, cell, setup);
        }
        round.game.set_soft_17(self.terms.soft17);
        let goes_on = is_right && self.drill == Drill::All && round.play(chosen, rng);
        self.stage = if goes_on { Stage::Choosing } else { Stage::Between };
        progress::note_answer(store, faced, chosen, self.tally.run);
        self.refresh(store);
    }

    /// Raises or lowers the answer to a check.
    pub fn nudge(&mut self, by: i32) {
        if let Stage::Checking(said) = &mut self.stage {
            *said += by;
        }
    }

    /// Judges the answer to a check.
    pub fn answer(&mut self, store: &Store) {
        if let Stage::Checking(said) = self.stage {
            let count = self.round.game.running_count();
            self.check = Some(self.next_check(count, store));
            (self.stage, self.verdict) = (Stage::Between, Some(Correction::Count { said, count }));
            progress::note_check(store, said == count);
        }
    }
}
