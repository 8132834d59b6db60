//! Another engine, as a child process.

use crate::Result;
use crate::process::Process;
use rules::{Cell, Event, Side};
use std::process::Command;
use std::time::{Duration, Instant};

/// Rapfi drops a command that comes sooner than this after its own move.
const REST: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub enum Protocol {
    Gtp,
    /// `rule` is the protocol's number for it.
    Gomocup {
        ms: u32,
        rule: u8,
    },
}

pub struct Rival {
    pub process: Process,
    protocol: Protocol,
    /// The moves of the game as the rival knows it.
    known: Vec<(Side, Cell)>,
    moved: Instant,
}

impl Rival {
    pub fn start(command: &str, protocol: Protocol) -> Result<Self> {
        let mut words = command.split_whitespace();
        let program = words.next().ok_or("the command is empty")?;
        let mut process = Process::start(Command::new(program).args(words))?;
        if let Protocol::Gtp = protocol {
            // Waiting for an answer keeps the time that it takes to start out of its first move.
            process.ask("protocol_version")?;
        }
        Ok(Self { process, protocol, known: Vec::new(), moved: Instant::now() })
    }

    /// Waits until it can be asked again.
    pub fn rest(&self) {
        std::thread::sleep(REST.saturating_sub(self.moved.elapsed()));
    }

    pub fn choose(&mut self, size: u8, moves: &[(Side, Cell)], side: Side) -> Result<Cell> {
        let goes_on = !self.known.is_empty() && moves.starts_with(&self.known);
        let news = &moves[if goes_on { self.known.len() } else { 0 }..];
        let cell = match self.protocol {
            Protocol::Gtp => {
                let colour = |side: Side| ["black", "white"][side.index()];
                if !goes_on {
                    self.process.ask(&format!("boardsize {size}"))?;
                    self.process.ask("clear_board")?;
                }
                for &(side, cell) in news {
                    self.process.ask(&format!("play {} {}", colour(side), cell.text()))?;
                }
                Cell::parse(&self.process.ask(&format!("genmove {}", colour(side)))?)
            }
            Protocol::Gomocup { ms, rule } => {
                let reply = if let (true, [(_, cell)]) = (goes_on, news) {
                    self.process.ask(&format!("TURN {},{}", cell.column, cell.row))?
                } else {
                    self.process.ask(&format!("START {size}"))?;
                    let stone = |&(owner, cell): &(Side, Cell)| {
                        format!("{},{},{}\n", cell.column, cell.row, 1 + u8::from(owner != side))
                    };
                    self.process.ask(&format!(
                        "INFO rule {rule}\nINFO timeout_turn {ms}\nBOARD\n{}DONE",
                        moves.iter().map(stone).collect::<String>()
                    ))?
                };
                reply
                    .split_once(',')
                    .and_then(|(x, y)| Some(Cell::new(x.parse().ok()?, y.parse().ok()?)))
            }
        };
        let cell = cell.ok_or("the rival's reply is not a move")?;
        self.known = [moves, &[(side, cell)]].concat();
        self.moved = Instant::now();
        Ok(cell)
    }
}
