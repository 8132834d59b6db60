//! The built site in a real browser. The harness and its settings are in `../src/lib.rs`.

mod access;
mod analysis;
mod blackjack;
mod club;
mod coaches;
mod dice_a_roo;
mod forms;
mod geometry;
mod gomoku;
mod hands;
mod home;
mod hosts;
mod hydration;
mod languages;
mod links;
mod mastermind;
mod names;
mod othello;
mod pig;
mod renju;
mod saves;
mod scoreboard;
mod slips;
mod sound;
mod table;
mod upgrading;
