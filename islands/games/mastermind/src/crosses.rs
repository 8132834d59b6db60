//! Crossing colours out. It is the player's note, and a crossed colour can still be played.

use crate::flow::MastermindPlay;
use crate::names::colour_name;
use kit::{Action, Table, say, word};
use sycamore::prelude::*;

/// Saved as a number, with a bit for each colour.
const NOTE: &str = "crossed";

#[derive(Clone, Copy)]
pub struct Crosses {
    table: Table<MastermindPlay>,
    /// While it is on, choosing a colour crosses it out or back in, and places no peg.
    pub pencil: Signal<bool>,
}

impl Crosses {
    pub fn new(table: Table<MastermindPlay>) -> Self {
        Self { table, pencil: create_signal(false) }
    }

    fn bits(self) -> u32 {
        self.table.session().notes.number(NOTE, 0).unwrap_or(0)
    }

    pub fn has(self, colour: u8) -> bool {
        self.bits() & 1 << colour != 0
    }

    /// The colour's name, with its cross if it has one.
    pub fn name(self, colour: u8) -> String {
        let name = colour_name(colour);
        if self.has(colour) { say("crossed", &[("colour", &name)]) } else { name }
    }

    pub fn flip(self, colour: u8) {
        let bits = (self.bits() ^ 1 << colour).to_string();
        self.table.change(&|game| game.amend(&|session| session.notes.set(NOTE, &bits)));
        let said = if self.has(colour) { "crossed-out" } else { "crossed-in" };
        self.table.remark(say(said, &[("colour", &colour_name(colour))]));
    }

    /// Takes the pencil up, or puts it down.
    pub fn toggle(self) -> Action {
        let toggle = move || {
            self.pencil.set(!self.pencil.get());
            self.table.remark(if self.pencil.get() { word("crossing") } else { String::new() });
        };
        Action::new(move || self.table.can_play(), toggle).repeating()
    }
}
