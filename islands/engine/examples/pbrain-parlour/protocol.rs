//! The commands of the Gomocup protocol.

use engine::Player;
use engine::gomoku::Engine;
use rand::{SeedableRng, rngs::SmallRng};
use rules::gomoku::{Gomoku, Rule, Settings};
use rules::{Cell, Record};
use std::io::{self, BufRead, Write};

struct Seat {
    record: Record<Gomoku>,
    engine: Engine,
    rng: SmallRng,
    rule: Rule,
    turn_ms: u32,
    left_ms: u32,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let mut numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers
        .next()
        .flatten()
        .zip(numbers.next().flatten())
        .map(|(x, y)| Cell::new(x, y))
        .ok_or("expected x,y")
}

impl Seat {
    fn start(&mut self, size: u32, rule: Rule, moves: &str) -> Result<(), &'static str> {
        let settings = Settings::new(size, 5).and_then(|settings| settings.with_rule(rule));
        let settings = settings.map_err(|_| "sizes are 10 to 26, and 15 for Renju")?;
        self.record = Record::replay(settings, moves).map_err(|_| "that rule forbids a move")?;
        self.rule = rule;
        Ok(())
    }

    fn place(&mut self, cell: Cell) -> Result<(), &'static str> {
        self.record.push(cell).map_err(|_| "that cell cannot be played")
    }

    fn think(&mut self) -> Result<String, &'static str> {
        // A little is kept back for setting up and replying.
        let ms = (self.turn_ms.min(self.left_ms / 15) * 19 / 20).max(5);
        let choice = self
            .engine
            .choose(self.record.game(), Engine::timed(ms), &mut self.rng)
            .ok_or("the game is over")?;
        self.place(choice.cell)?;
        Ok(format!("{},{}", choice.cell.column, choice.cell.row))
    }

    /// The stones may come in any order. It is our move, so the side with more went first.
    fn set_up(&mut self, stones: &[String]) -> Result<(), &'static str> {
        let of = |owner| {
            stones
                .iter()
                .filter(|stone| stone.ends_with(owner))
                .map(|stone| cell(stone))
                .collect::<Result<Vec<_>, _>>()
        };
        let (mine, theirs) = (of(",1")?, of(",2")?);
        let (first, second) = match theirs.len().checked_sub(mine.len()) {
            Some(0) => (mine, theirs),
            Some(1) => (theirs, mine),
            _ => return Err("the sides' stones do not alternate"),
        };
        self.record = Record::new(*self.record.settings());
        (0..first.len())
            .flat_map(|turn| [first.get(turn), second.get(turn)])
            .flatten()
            .try_for_each(|&cell| self.place(cell))
    }

    /// An empty reply is not sent.
    fn obey(
        &mut self,
        command: &str,
        rest: &str,
        lines: impl Iterator<Item = String>,
    ) -> Result<String, &'static str> {
        match (command, rest.split_once(' ').map(|(key, value)| (key, value.trim().parse::<u32>())))
        {
            ("START", _) => self.start(rest.parse().unwrap_or(0), self.rule, "")?,
            ("RESTART", _) => self.record = Record::new(*self.record.settings()),
            ("TAKEBACK", _) => _ = self.record.pop(),
            ("BEGIN", _) => return self.think(),
            ("TURN", _) => return self.place(cell(rest)?).and_then(|()| self.think()),
            ("BOARD", _) => {
                return self
                    .set_up(&lines.take_while(|line| line != "DONE").collect::<Vec<_>>())
                    .and_then(|()| self.think());
            }
            ("ABOUT", _) => {
                return Ok(format!("name=\"Parlour\", version=\"{}\"", env!("CARGO_PKG_VERSION")));
            }
            ("INFO", setting) => {
                match setting {
                    Some(("TIMEOUT_TURN", Ok(ms))) => self.turn_ms = ms.min(600_000),
                    Some(("TIME_LEFT", Ok(ms))) => self.left_ms = ms,
                    Some(("RULE", Ok(number))) => {
                        let rule = match number {
                            0 => Rule::Freestyle,
                            1 => Rule::Standard,
                            4 => Rule::Renju,
                            _ => return Err("the rules are 0, 1 and 4"),
                        };
                        self.start(self.record.game().size().into(), rule, &self.record.moves())?;
                    }
                    _ => {}
                }
                return Ok(String::new());
            }
            _ => return Ok("UNKNOWN command".to_owned()),
        }
        Ok("OK".to_owned())
    }
}

/// Answers commands until `END`, or until there are no more.
pub fn serve(input: impl BufRead, mut output: impl Write, seed: u64) -> io::Result<()> {
    let rng = SmallRng::seed_from_u64(seed);
    let mut seat = Seat {
        record: Record::new(Settings::default()),
        engine: Engine::default(),
        rng,
        rule: Rule::Freestyle,
        turn_ms: 1000,
        left_ms: u32::MAX,
    };
    let mut lines = input
        .lines()
        .map_while(Result::ok)
        .map(|line| line.trim().to_ascii_uppercase())
        .filter(|line| !line.is_empty());
    while let Some(line) = lines.next().filter(|line| line != "END") {
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match seat.obey(command, rest.trim(), &mut lines) {
            Ok(reply) if reply.is_empty() => {}
            Ok(reply) => writeln!(output, "{reply}")?,
            Err(why) => writeln!(output, "ERROR {why}")?,
        }
    }
    Ok(())
}
