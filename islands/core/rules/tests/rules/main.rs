//! The rules against published figures, plain implementations and seeded samples.

mod blackjack;
mod blackjack_odds;
mod blackjack_shoe;
mod cards;
mod dice_a_roo;
mod gomoku;
mod links;
mod mastermind;
mod othello;
mod pig;
mod players;
mod positions;
mod puzzles;
mod renju;
mod sample;
mod swap2;
mod typed;
