//! Another engine, as a child process.

use crate::Result;
use rules::{Cell, Event, Side};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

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
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    protocol: Protocol,
    /// The moves of the game as the rival knows it.
    known: Vec<(Side, Cell)>,
}

impl Rival {
    pub fn start(command: &str, protocol: Protocol) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().ok_or("the command is empty")?);
        let mut child = process
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{command}: {error}"))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or("the rival has no pipes")?;
        Ok(Self {
            child,
            input,
            output: BufReader::new(output).lines(),
            protocol,
            known: Vec::new(),
        })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        loop {
            let line = self.output.next().ok_or("the rival has stopped")??;
            if line.starts_with('?') || line.starts_with("ERROR") {
                return Err(format!("the rival refused `{command}`: {line}").into());
            }
            if !(line.trim().is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG"))
            {
                return Ok(line.trim_start_matches('=').trim().to_owned());
            }
        }
    }

    pub fn choose(&mut self, size: u8, moves: &[(Side, Cell)], side: Side) -> Result<Cell> {
        let goes_on = !self.known.is_empty() && moves.starts_with(&self.known);
        let news = &moves[if goes_on { self.known.len() } else { 0 }..];
        let cell = match self.protocol {
            Protocol::Gtp => {
                let colour = |side: Side| ["black", "white"][side.index()];
                if !goes_on {
                    self.ask(&format!("boardsize {size}"))?;
                    self.ask("clear_board")?;
                }
                for &(side, cell) in news {
                    self.ask(&format!("play {} {}", colour(side), cell.text()))?;
                }
                Cell::parse(&self.ask(&format!("genmove {}", colour(side)))?)
            }
            Protocol::Gomocup { ms, rule } => {
                let reply = if let (true, [(_, cell)]) = (goes_on, news) {
                    self.ask(&format!("TURN {},{}", cell.column, cell.row))?
                } else {
                    self.ask(&format!("START {size}"))?;
                    let stone = |&(owner, cell): &(Side, Cell)| {
                        format!("{},{},{}\n", cell.column, cell.row, 1 + u8::from(owner != side))
                    };
                    self.ask(&format!(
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
        Ok(cell)
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
