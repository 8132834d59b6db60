//! The Go Text Protocol. Passes are automatic, so a written one is only counted, for `undo`.

use engine::Player;
use engine::othello::Engine;
use rand::{SeedableRng, rngs::SmallRng};
use rules::othello::{Othello, Settings};
use rules::{Cell, Event, Game, Next, Record, Side};
use std::io::{BufRead, Write};

const COMMANDS: [&str; 12] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "quit",
];

struct Seat {
    record: Record<Othello>,
    /// How many moves came before each pass that was written or answered.
    passes: Vec<usize>,
    engine: Engine,
    rng: SmallRng,
    ms: u32,
}

impl Seat {
    fn is_turn_of(&self, colour: &str) -> Result<bool, &'static str> {
        let side = match colour {
            "b" | "black" => Side::One,
            "w" | "white" => Side::Two,
            _ => return Err("invalid color"),
        };
        Ok(self.record.game().next() == Next::Turn(side))
    }

    fn start(&mut self, settings: Settings) {
        (self.record, self.passes) = (Record::new(settings), Vec::new());
    }

    fn pass(&mut self) {
        self.passes.push(self.record.events().len());
    }

    fn obey(&mut self, words: &[&str]) -> Result<String, &'static str> {
        match *words {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok("Parlour".to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", command] => return Ok(COMMANDS.contains(&command).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["boardsize", size] => {
                let settings = size.parse().ok().and_then(|size| Settings::new(size).ok());
                self.start(settings.ok_or("unacceptable size")?);
            }
            ["clear_board"] => self.start(*self.record.settings()),
            ["komi", _] | ["quit"] => {}
            ["undo"] if self.passes.last() == Some(&self.record.events().len()) => {
                _ = self.passes.pop()
            }
            ["undo"] => _ = self.record.pop().ok_or("cannot undo")?,
            ["play", colour, "pass"] if !self.is_turn_of(colour)? => self.pass(),
            ["play", colour, cell] => {
                let cell = Cell::parse(cell).filter(|_| self.is_turn_of(colour) == Ok(true));
                cell.and_then(|cell| self.record.push(cell).ok()).ok_or("illegal move")?;
            }
            ["genmove", colour] if !self.is_turn_of(colour)? => {
                self.pass();
                return Ok("pass".to_owned());
            }
            ["genmove", _] => {
                let choice = self
                    .engine
                    .choose(self.record.game(), Engine::timed(self.ms), &mut self.rng)
                    .ok_or("no move")?;
                self.record.push(choice.cell).map_err(|_| "illegal move")?;
                return Ok(choice.cell.text());
            }
            [command, ..] if COMMANDS.contains(&command) => return Err("syntax error"),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }
}

/// Obeys commands until they end, thinking for `ms` a move.
pub fn serve(
    input: impl BufRead,
    mut output: impl Write,
    ms: u32,
    seed: u64,
) -> std::io::Result<()> {
    let (record, rng) = (Record::new(Settings::default()), SmallRng::seed_from_u64(seed));
    let mut seat = Seat { record, passes: Vec::new(), engine: Engine::default(), rng, ms };
    for line in input.lines() {
        let line = line?.to_ascii_lowercase();
        let words: Vec<&str> = line.split('#').next().unwrap_or("").split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.parse::<u32>().is_ok() => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        match seat.obey(words) {
            Ok(reply) => writeln!(output, "={id} {reply}\n")?,
            Err(why) => writeln!(output, "?{id} {why}\n")?,
        }
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}
