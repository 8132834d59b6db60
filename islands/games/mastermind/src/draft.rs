//! The row being built, and every way of changing it.

use crate::clock::Clock;
use crate::crosses::Crosses;
use crate::flow::MastermindPlay;
use crate::names::colour_name;
use kit::board::{Drag, Pieces, Spot};
use kit::browser::{element, sound};
use kit::{Table, count, say};
use rules::mastermind::{Code, Event, MOST_PEGS};
use sycamore::prelude::*;

/// Spots 0 to 7 are the holes of the current row. This is the rest of the board.
pub const BOARD: Spot = 99;
/// The palette's pegs are this plus their colour.
pub const PALETTE: Spot = 100;
/// The row is saved as a letter a hole: `a` for an empty one, `b` for colour 1, and so on.
const NOTE: &str = "row";

/// The table's components have it as a context.
#[derive(Clone, Copy)]
pub struct Draft {
    pub table: Table<MastermindPlay>,
    pub drag: Drag,
    pub crosses: Crosses,
    /// The marked hole, which the next colour fills.
    pub cursor: Signal<usize>,
    /// The holes of the current row, as the arrow keys move the focus among them.
    holes: Signal<[NodeRef; MOST_PEGS]>,
    clock: Clock,
}

impl Draft {
    pub fn provide(table: Table<MastermindPlay>) -> Self {
        let draft = Self {
            table,
            drag: Drag::default(),
            crosses: Crosses::new(table),
            cursor: create_signal(0),
            holes: create_signal([(); MOST_PEGS].map(|()| create_node_ref())),
            clock: Clock::start(table),
        };
        let row = create_selector(move || table.read(|game| (game.beat(), game.position())));
        create_effect(on(row, move || {
            draft.drag.held.set(None);
            draft.crosses.pencil.set(false);
            draft.rest_cursor();
        }));
        provide_context(draft);
        draft
    }

    pub fn hole(&self, hole: usize) -> NodeRef {
        self.holes.get()[hole]
    }

    /// The colour in each hole, or 0.
    pub fn pegs(&self) -> Vec<u8> {
        let session = self.table.session();
        let (settings, saved) =
            (session.game().settings(), session.notes.get(NOTE).unwrap_or("").as_bytes());
        let peg = |hole: u8| {
            saved.get(usize::from(hole))?.checked_sub(b'a').filter(|&c| c <= settings.colours())
        };
        (0..settings.pegs()).map(|hole| peg(hole).unwrap_or(0)).collect()
    }

    /// The colour of the peg at a spot, or 0.
    pub fn colour_at(&self, spot: Spot) -> u8 {
        spot.checked_sub(PALETTE)
            .map_or_else(|| self.pegs().get(spot as usize).copied().unwrap_or(0), |c| c as u8)
    }

    pub fn first_empty(&self) -> Option<usize> {
        self.pegs().iter().position(|&colour| colour == 0)
    }

    /// Puts the cursor where typing would have left it, so that Remove works from the right.
    fn rest_cursor(&self) {
        self.cursor.set(self.first_empty().unwrap_or(self.pegs().len() - 1));
    }

    /// Changes the row, and tells those who cannot see it how it stands.
    fn edit(&self, change: &dyn Fn(&mut [u8])) {
        let mut pegs = self.pegs();
        change(&mut pegs);
        let letters: String = pegs.iter().map(|colour| char::from(b'a' + colour)).collect();
        self.table.change(&|game| game.amend(&|session| session.notes.set(NOTE, &letters)));
        self.drag.held.set(None);
        self.crosses.pencil.set(false);
        self.table.remark(String::new());
        self.table.make_sound(sound::PEG);
    }

    pub fn hole_name(&self, hole: usize) -> String {
        let peg = colour_name(self.colour_at(hole as Spot));
        say("hole", &[("hole", &(hole + 1).to_string()), ("peg", &peg)])
    }

    /// Puts a colour in a hole, and moves the cursor on to the next empty one.
    pub fn place(&self, hole: usize, colour: u8) {
        self.edit(&|pegs| pegs[hole] = colour);
        let pegs = self.pegs();
        let next = (hole..pegs.len()).chain(0..hole).find(|&hole| pegs[hole] == 0);
        self.cursor.set(next.unwrap_or((hole + 1).min(pegs.len() - 1)));
    }

    /// Empties the hole at the cursor or, if that is empty, the nearest filled one before it.
    pub fn remove(&self) {
        let pegs = self.pegs();
        let mut nearest = (0..=self.cursor.get()).rev().chain((0..pegs.len()).rev());
        if let Some(hole) = nearest.find(|&hole| pegs.get(hole) > Some(&0)) {
            self.place(hole, 0);
        }
    }

    /// Carries the previous row's pegs over into the empty holes.
    pub fn repeat(&self) {
        if let Some(row) = self.table.game().rows().last() {
            self.edit(&|pegs| {
                for (peg, &colour) in
                    pegs.iter_mut().zip(row.guess.pegs()).filter(|(peg, _)| **peg == 0)
                {
                    *peg = colour;
                }
            });
            self.rest_cursor();
        }
    }

    /// Fills the row with a hint.
    pub fn suggest(&self, guess: &Code) {
        self.edit(&|pegs| {
            pegs.iter_mut().zip(guess.pegs()).for_each(|(peg, &colour)| *peg = colour)
        });
        self.rest_cursor();
        self.table.remark(kit::word("hint-row"));
    }

    pub fn check(&self) {
        let pegs = self.pegs();
        let Some(guess) = Code::new(&pegs) else {
            let empty = pegs.iter().filter(|&&colour| colour == 0).count();
            return self.table.remark(count("row-not-full", empty as u32, &[]));
        };
        self.clock.count();
        self.table.change(&|game| {
            game.play_with(Event::Guess(guess), &|session| session.notes.remove(NOTE));
        });
    }

    /// A colour is chosen, by a tap or its key. It fills the hole at the cursor.
    pub fn choose(&self, colour: u8) {
        if self.crosses.pencil.get() {
            self.crosses.flip(colour);
        } else {
            self.place(self.cursor.get(), colour);
        }
    }

    /// Moves the cursor to a hole. A key, which cannot drag, also picks its peg up or puts one down.
    pub fn mark(&self, hole: Spot, by_key: bool) {
        self.crosses.pencil.set(false);
        match self.drag.held.take().filter(|_| by_key) {
            Some(held) if held == hole => {}
            Some(held) => _ = self.drop(held, Some(hole)),
            None => self.drag.held.set((by_key && self.can_lift(hole)).then_some(hole)),
        }
        self.cursor.set(hole as usize);
    }

    pub fn focus_cursor(&self) {
        element::focus(self.hole(self.cursor.get()));
    }
}

impl Pieces for Draft {
    fn can_lift(&self, spot: Spot) -> bool {
        self.table.can_play() && self.colour_at(spot) > 0
    }

    fn tap(&self, spot: Spot) {
        match spot.checked_sub(PALETTE) {
            Some(colour) => self.choose(colour as u8),
            None => self.mark(spot, false),
        }
    }

    fn drop(&self, from: Spot, to: Option<Spot>) -> bool {
        let hole = |spot: Spot| (spot < BOARD).then_some(spot as usize);
        match (hole(from), to.and_then(hole)) {
            (Some(from), Some(to)) => self.edit(&|pegs| pegs.swap(from, to)),
            (None, Some(to)) => self.place(to, self.colour_at(from)),
            (Some(from), None) if to != Some(BOARD) => self.place(from, 0),
            _ => return false,
        }
        true
    }
}
