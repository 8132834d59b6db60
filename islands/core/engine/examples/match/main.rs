//! Plays a match between two players, each opening once with either colour.

mod cpu;
mod module;
mod process;
mod rival;
mod sprt;

use clap::{Parser, ValueEnum};
use engine::{Clock, Effort, Player, Timer, gomoku, othello};
use module::Module;
use rand::{SeedableRng, rngs::SmallRng};
use rival::{Protocol, Rival};
use rules::gomoku::Rule;
use rules::{Cell, Event, Game, Next, Outcome, Pairs, Record, Settings, Side};
use sprt::{Sprt, Tally};
use std::path::PathBuf;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, ValueEnum)]
enum Contest {
    Othello,
    Gomoku,
}

#[derive(Parser)]
struct Cli {
    game: Contest,
    /// `level:1` to `level:5`, `rung:0` and up on the ladder of ratings, `ms:100`, `nodes:200000`, `random`, `gtp:COMMAND` or `pbrain:COMMAND`.
    /// `@FOLDER` after a level or a time plays the wasm module that was built there.
    first: String,
    second: String,
    #[arg(long, default_value_t = 20)]
    games: usize,
    /// Othello transcripts, or Gomoku offsets from the centre, one a line [default: the empty board]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// How many moves of each Othello transcript to take
    #[arg(long, default_value_t = 8)]
    plies: usize,
    /// The game's settings, as in a link: `size=10&run=4`
    #[arg(long, default_value = "")]
    settings: String,
    /// The time a move that a `pbrain` player is given
    #[arg(long, default_value_t = 200)]
    ms: u32,
    /// Give and report processor time, which the machine's load does not distort (Linux only)
    #[arg(long)]
    cpu: bool,
    /// Stop before `--games` once it is clear which of two Elo leads the first player has: `0,30`
    #[arg(long, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Seeds the players' chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A player that is limited by nodes takes this many for a millisecond.
const PACE: u32 = 1000;

enum Seat<P> {
    Own(P, Effort, Option<Timer>),
    Module(Module),
    Random,
    Rival(Rival),
}

impl<P: Player> Seat<P> {
    fn new(text: &str, cli: &Cli) -> Result<Self> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        let (amount, folder) = rest.split_once('@').map_or((rest, None), |it| (it.0, Some(it.1)));
        let own = |effort| Self::Own(P::default(), effort, cli.cpu.then_some(cpu::own_ms));
        let module = |folder, level, speed| Module::start(folder, level, speed, cli.cpu);
        Ok(match (kind, rest) {
            ("level", _) => {
                let level = amount.parse().ok().filter(|level| (1..=5).contains(level));
                let level: u8 = level.ok_or("levels are 1 to 5")?;
                match folder {
                    Some(folder) => Self::Module(module(folder, level, 1.0)?),
                    None => own(P::LEVELS[usize::from(level - 1)]),
                }
            }
            ("rung", _) => own(P::LADDER.get(amount.parse::<usize>()?).ok_or("no such rung")?.1),
            ("ms", _) => {
                let ms: u32 = amount.parse()?;
                let speed = f64::from(P::LEVELS[4].ms) / f64::from(ms.max(1));
                match folder {
                    Some(folder) => Self::Module(module(folder, 5, speed)?),
                    None => own(P::timed(ms)),
                }
            }
            ("nodes", nodes) => Self::Own(
                P::default(),
                P::timed(nodes.parse::<u32>()?.div_ceil(PACE)),
                Some(|nodes| nodes as f64 / f64::from(PACE)),
            ),
            ("random", "") => Self::Random,
            ("gtp", command) => Self::Rival(Rival::start(command, Protocol::Gtp)?),
            ("pbrain", command) => {
                let rule =
                    [0, 1, 4][Pairs::parse(&cli.settings)?.choice(Rule::KEY, &Rule::NAMES)?];
                Self::Rival(Rival::start(command, Protocol::Gomocup { ms: cli.ms, rule })?)
            }
            _ => return Err(format!("unknown player `{text}`").into()),
        })
    }

    /// The processor time of the process that thinks for it.
    fn used(&self) -> Result<Duration> {
        cpu::used_by(match self {
            Self::Own(..) | Self::Random => std::process::id(),
            Self::Module(module) => module.process.id(),
            Self::Rival(rival) => rival.process.id(),
        })
    }

    fn choose(&mut self, record: &Record<P::Game>, size: u8, rng: &mut SmallRng) -> Result<Cell> {
        let game = record.game();
        let cell = match self {
            Self::Module(module) => module.choose(record, rng)?,
            Self::Own(player, effort, timer) => {
                Clock::time_by(*timer);
                player.choose(game, *effort, rng).map(|choice| choice.cell)
            }
            Self::Random => {
                let legal: Vec<Cell> =
                    Cell::all(size).filter(|&cell| game.clone().apply(cell).is_ok()).collect();
                legal.get(rules::below(rng, legal.len() as u32) as usize).copied()
            }
            Self::Rival(rival) => {
                let side = |count| {
                    if record.after(count).next() == Next::Turn(Side::One) {
                        Side::One
                    } else {
                        Side::Two
                    }
                };
                let moves: Vec<(Side, Cell)> = record
                    .events()
                    .iter()
                    .enumerate()
                    .map(|(count, &cell)| (side(count), cell))
                    .collect();
                Some(rival.choose(size, &moves, side(moves.len()))?)
            }
        };
        Ok(cell.ok_or("a player has no move")?)
    }
}

/// Each opening as a move list, without repeats, in an order that spreads any first few over the file.
fn openings(cli: &Cli, size: u8) -> Result<Vec<String>> {
    let Some(path) = &cli.openings else {
        return Ok(vec![String::new()]);
    };
    let opening = |line: &str| -> Result<String> {
        if let Contest::Othello = cli.game {
            return Ok(line.chars().take(2 * cli.plies).collect());
        }
        let numbers = line.split([',', ' ']).filter(|number| !number.is_empty());
        let places = numbers
            .map(|number| Ok((size / 2).wrapping_add_signed(number.parse()?)))
            .collect::<Result<Vec<u8>>>()?;
        Ok(places.chunks_exact(2).map(|at| Cell::new(at[0] % 26, at[1]).text()).collect())
    };
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut openings = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(opening)
        .collect::<Result<Vec<_>>>()?;
    openings.sort_by_key(|opening| rules::mix(opening));
    openings.dedup();
    Ok(openings)
}

fn run<P: Player>(cli: &Cli) -> Result<()> {
    let mut link = Pairs::default();
    let settings = Pairs::parse(&cli.settings)
        .and_then(|pairs| <P::Game as Game>::Settings::read(&pairs))
        .map_err(|error| format!("{error:?}"))?;
    settings.write(&mut link);
    let size: u8 = link.get("size").ok_or("the game has no size")?.parse()?;
    let (mut seats, rng) = (
        [Seat::<P>::new(&cli.first, cli)?, Seat::new(&cli.second, cli)?],
        &mut SmallRng::seed_from_u64(cli.seed),
    );
    let (mut results, mut thought) = ([0; 3], [(Duration::ZERO, 0); 2]);
    let (openings, mut tally, mut pair) = (openings(cli, size)?, Tally::default(), None);
    for (opening, first_plays) in openings
        .iter()
        .cycle()
        .flat_map(|opening| Side::BOTH.map(|side| (opening, side)))
        .take(cli.games)
    {
        let mut record = Record::<P::Game>::replay(settings, opening)
            .map_err(|error| format!("opening {opening}: {error:?}"))?;
        while let Next::Turn(side) = record.game().next() {
            let seat = usize::from(side != first_plays);
            if let Seat::Rival(rival) = &seats[seat] {
                rival.rest();
            }
            let start = Instant::now();
            let time = |seat: &Seat<P>| if cli.cpu { seat.used() } else { Ok(start.elapsed()) };
            let before = time(&seats[seat])?;
            let cell = seats[seat].choose(&record, size, rng)?;
            let taken = time(&seats[seat])?.saturating_sub(before);
            thought[seat] = (thought[seat].0 + taken, thought[seat].1 + 1);
            record
                .push(cell)
                .map_err(|why| format!("{} after {}: {why:?}", cell.text(), record.moves()))?;
        }
        let result = match record.game().next() {
            Next::Over(Outcome::Won(side)) => 2 * usize::from(side != first_plays),
            _ => 1,
        };
        results[result] += 1;
        println!(
            "{} as side {}: {}",
            ["won", "drew", "lost"][result],
            first_plays.digit(),
            record.moves()
        );
        match pair.take() {
            None => pair = Some(result),
            Some(earlier) => tally.0[4 - earlier - result] += 1,
        }
        if cli.sprt.is_some_and(|test| test.verdict(&tally).is_some()) {
            break;
        }
    }
    if let Some(test) = cli.sprt {
        let verdict = test.verdict(&tally).map(|elo| format!("a lead of {elo} Elo is accepted"));
        println!(
            "pairs by points {:?}, standard error {:.1}%, log likelihood ratio {:.2}: {}",
            tally.0,
            100.0 * tally.score().1.sqrt(),
            test.evidence(&tally),
            verdict.as_deref().unwrap_or("undecided")
        );
    }
    let [won, drawn, lost] = results;
    let [first, second] = thought.map(|(time, moves)| time.as_millis() / moves.max(1));
    let score = f64::from(100 * won + 50 * drawn) / f64::from(won + drawn + lost);
    println!(
        "{} against {}: +{won} ={drawn} -{lost}, {score:.1}%, at {first} and {second} ms a move",
        cli.first, cli.second
    );
    Ok(())
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    match cli.game {
        Contest::Othello => run::<othello::Engine>(&cli),
        Contest::Gomoku => run::<gomoku::Engine>(&cli),
    }
}
