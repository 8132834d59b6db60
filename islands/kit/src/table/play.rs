//! What an island tells the kit about its game.

use super::{Session, Table};
use crate::El;
use crate::board::computer;
use crate::browser::sound::Sound;
use crate::store::ledger::Ledger;
use rules::{Fault, Game, Next, Pairs, Side};

pub type Move<P> = <<P as Play>::Game as Game>::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    One,
    /// `#game` says whose turn it is and who won.
    Two,
    /// Two named seats at a board with nothing hidden. They keep a tally of their series, can undo,
    /// and get a list of moves. The computer can take either.
    Seated,
}

pub trait Play: Sized + 'static {
    type Game: Game;

    const SIDES: Sides = Sides::One;
    /// With no link and no save, the page starts a game where it would go to the form.
    const STARTS_AT_ONCE: bool = false;
    /// Link keys beyond the rules' settings, each with its values, the default first.
    const OPTIONS: &'static [(&'static str, &'static [&'static str])] = match Self::SIDES {
        Sides::Seated => computer::OPTIONS,
        _ => &[],
    };
    /// The game's own keys, for the list of keys: each with the string that says what it does.
    const KEYS: &'static [(&'static str, &'static str)];

    /// The table. It is given `#game`, and fills it.
    fn view(table: &'static Table<Self>, game: El) -> El;

    /// What just happened, and whose turn it is or how the game ended.
    fn status(session: &Session<Self>, game: &Self::Game) -> String;

    /// The sound of what just happened.
    fn sound(session: &Session<Self>) -> Sound;

    /// If the next event comes by itself, how many milliseconds to leave the position in view first.
    /// Chance that is given no pause is drawn at once.
    fn pause(session: &Session<Self>, game: &Self::Game) -> Option<u32> {
        computer::pause(session, game)
    }

    /// Supplies the event that comes after a pause.
    fn proceed(table: &'static Table<Self>) {
        if Self::SIDES == Sides::Seated { computer::proceed(table) } else { table.play_chance() }
    }

    /// Whose turn the page shows it to be.
    fn turn(_session: &Session<Self>, game: &Self::Game) -> Option<Side> {
        match game.next() {
            Next::Turn(side) => Some(side),
            _ => None,
        }
    }

    /// Reads whatever else a link may hold.
    fn open(_link: &Pairs, _session: &mut Session<Self>) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether the player still has business with this game, so that it is offered to continue.
    fn is_unfinished(session: &Session<Self>) -> bool {
        !session.game().next().is_over()
    }

    /// The face to count, where an event is the roll of a die.
    fn face(_event: Move<Self>) -> Option<String> {
        None
    }

    /// Enters what is particular to the player's own finished game, such as its [`Session::best`].
    fn enter(session: &Session<Self>, records: &mut Ledger);

    /// Where there is a transcript, the link would spoil a puzzle for others, so Share copies that.
    const LINK_SPOILS: bool = false;

    /// Text to offer beside the link: the string that names it, and the text.
    fn transcript(_table: &'static Table<Self>) -> Option<(&'static str, String)> {
        None
    }
}
