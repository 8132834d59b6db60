//! The commands of the Gomocup protocol.

use engine::Player;
use engine::gomoku::Engine;
use rand::{SeedableRng, rngs::SmallRng};
use rules::gomoku::{Gomoku, Rule, SIZE, Settings};
use rules::{Cell, Game, Pairs, Position, Settings as _, Side};
use std::io::{self, BufRead, Write};

struct Seat {
    /// Not a list of moves, as a manager may send the stones in any order.
    position: Position,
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

fn game(position: &Position, rule: Rule) -> Result<Gomoku, &'static str> {
    let mut link = Pairs::default();
    link.push(Position::KEY, &position.text());
    link.push(Rule::KEY, rule.name());
    Ok(Gomoku::new(&Settings::read(&link).map_err(|_| "both sides have won")?))
}

impl Seat {
    fn check(size: u32, rule: Rule) -> Result<(), &'static str> {
        let settings = Settings::new(size, 5).and_then(|settings| settings.with_rule(rule));
        settings.map(drop).map_err(|_| "sizes are 10 to 26, and 15 for Renju")
    }

    fn start(&mut self, size: u32) -> Result<(), &'static str> {
        Self::check(size, self.rule)?;
        self.position = Position::empty(size as u8, Side::One);
        Ok(())
    }

    fn place(&mut self, cell: Cell) -> Result<(), &'static str> {
        game(&self.position, self.rule)?.apply(cell).map_err(|_| "that cell cannot be played")?;
        self.position.set(cell, Some(self.position.turn));
        self.position.turn = self.position.turn.other();
        Ok(())
    }

    fn take_back(&mut self, cell: Cell) -> Result<(), &'static str> {
        self.position.turn = self.position.piece(cell).ok_or("that cell has no stone")?;
        self.position.set(cell, None);
        Ok(())
    }

    fn think(&mut self) -> Result<String, &'static str> {
        // A little is kept back for setting up and replying.
        let ms = (self.turn_ms.min(self.left_ms / 15) * 19 / 20).max(5);
        let choice = self
            .engine
            .choose(&game(&self.position, self.rule)?, Engine::timed(ms), &mut self.rng)
            .ok_or("the game is over")?;
        self.place(choice.cell)?;
        Ok(format!("{},{}", choice.cell.column, choice.cell.row))
    }

    /// It is our move, so the side with more went first.
    fn set_up(&mut self, stones: &[String]) -> Result<(), &'static str> {
        let of = |owner| {
            stones
                .iter()
                .filter(|stone| stone.ends_with(owner))
                .map(|stone| cell(stone))
                .collect::<Result<Vec<_>, _>>()
        };
        let (mine, theirs) = (of(",1")?, of(",2")?);
        let side = match theirs.len().checked_sub(mine.len()) {
            Some(0) => Side::One,
            Some(1) => Side::Two,
            _ => return Err("the sides' stones do not alternate"),
        };
        let mut position = Position::empty(self.position.size(), side);
        for (cells, side) in [(mine, side), (theirs, side.other())] {
            for cell in cells {
                if !cell.is_within(position.size()) || position.piece(cell).is_some() {
                    return Err("that cell cannot be played");
                }
                position.set(cell, Some(side));
            }
        }
        game(&position, self.rule).map(|_| self.position = position)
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
            ("START", _) => self.start(rest.parse().unwrap_or(0))?,
            ("RESTART", _) => self.start(self.position.size().into())?,
            ("TAKEBACK", _) => self.take_back(cell(rest)?)?,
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
                        Self::check(self.position.size().into(), rule)?;
                        self.rule = rule;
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
        position: Position::empty(SIZE.default, Side::One),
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
