//! The commands of the Gomocup protocol.

use engine::Player;
use engine::gomoku::Engine;
use rand::{SeedableRng, rngs::SmallRng};
use rules::gomoku::{Contest, Gomoku, Move, Opening, Phase, Pick, Rule, SIZE, Settings};
use rules::{Cell, Game, Pairs, Position, Record, Settings as _, Side};
use std::io::{self, BufRead, Write};

struct Seat {
    /// Not a list of moves, as a manager may send the stones in any order.
    position: Position,
    engine: Engine,
    rng: SmallRng,
    rule: Rule,
    turn_ms: u32,
    left_ms: u32,
    /// What was wrong with an `INFO`. That takes no answer, so the next command gets it.
    complaint: Option<&'static str>,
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

    /// A little is kept back for setting up and replying.
    fn ms(&self) -> u32 {
        (self.turn_ms.min(self.left_ms / 15) * 19 / 20).max(5)
    }

    fn think(&mut self) -> Result<String, &'static str> {
        let effort = Engine::timed(self.ms());
        let choice = self
            .engine
            .choose(&game(&self.position, self.rule)?, effort, &mut self.rng)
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

    /// Goes on from none, three or five stones: with stones of its own, or with `SWAP` to take Black.
    fn swap2(&mut self, stones: &[String]) -> Result<String, &'static str> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("Swap2 has 0, 3 or 5 stones");
        }
        let mut link = Pairs::default();
        link.push_number(SIZE.key, self.position.size().into());
        link.push(Rule::KEY, self.rule.name());
        link.push(Opening::KEY, Opening::Swap2.name());
        let mut record = Record::<Contest>::read(&link).map_err(|_| "there is no such game")?;
        for (place, stone) in stones.iter().enumerate() {
            let more = (place == 3).then_some(Move::Pick(Pick::TwoMore));
            let mut events = more.into_iter().chain([Move::Stone(cell(stone)?)]);
            events.try_for_each(|it| record.push(it)).map_err(|_| "that cell cannot be played")?;
        }
        let (seat, effort, mut reply) =
            (record.game().next(), Engine::timed(self.ms() / 3), Vec::new());
        while record.game().next() == seat
            && let Some(event) = self.engine.open(record.game(), effort, &mut self.rng)
        {
            record.push(event).map_err(|_| "the opening cannot go on")?;
            reply.extend(event.cell().map(|cell| format!("{},{}", cell.column, cell.row)));
        }
        let board = record.game().board();
        self.position = Position::empty(board.size(), board.turn());
        Cell::all(board.size()).for_each(|cell| self.position.set(cell, board.piece(cell)));
        match record.game().phase() {
            Phase::Settled { .. } if record.game().next() == seat => self.think(),
            Phase::Settled { .. } => Ok("SWAP".to_owned()),
            _ => Ok(reply.join(" ")),
        }
    }

    fn inform(&mut self, setting: &str) -> Result<(), &'static str> {
        match setting.split_once(' ').map(|(key, value)| (key, value.trim().parse::<u32>())) {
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
        Ok(())
    }

    /// An empty reply is not sent.
    fn obey(
        &mut self,
        command: &str,
        rest: &str,
        lines: impl Iterator<Item = String>,
    ) -> Result<String, &'static str> {
        if command == "INFO" {
            self.complaint = self.inform(rest).err().or(self.complaint);
            return Ok(String::new());
        }
        let has_stones = command.ends_with("BOARD");
        let stones: Vec<String> = lines
            .take(if has_stones { usize::MAX } else { 0 })
            .take_while(|it| it != "DONE")
            .collect();
        self.complaint.take().map_or(Ok(()), Err)?;
        match command {
            "START" => self.start(rest.parse().unwrap_or(0))?,
            "RESTART" => self.start(self.position.size().into())?,
            "TAKEBACK" => self.take_back(cell(rest)?)?,
            "BEGIN" => return self.think(),
            "TURN" => return self.place(cell(rest)?).and_then(|()| self.think()),
            "BOARD" => return self.set_up(&stones).and_then(|()| self.think()),
            "SWAP2BOARD" => return self.swap2(&stones),
            "ABOUT" => {
                return Ok(format!("name=\"Parlour\", version=\"{}\"", env!("CARGO_PKG_VERSION")));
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
        complaint: None,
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
