//! Plays a match between two players, each opening once with either colour.

mod rival;

use clap::{Parser, ValueEnum};
use engine::{Effort, Player, gomoku, othello};
use rand::{SeedableRng, rngs::SmallRng};
use rival::{Protocol, Rival};
use rules::gomoku::Rule;
use rules::{Cell, Event, Game, Next, Outcome, Pairs, Record, Settings, Side};
use std::path::PathBuf;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Othello,
    Gomoku,
}

#[derive(Parser)]
struct Cli {
    game: Kind,
    /// `level:1` to `level:5`, `ms:100`, `random`, `gtp:COMMAND` or `pbrain:COMMAND`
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
}

enum Seat<P> {
    Own(P, Effort),
    Random,
    Rival(Rival),
}

impl<P: Player> Seat<P> {
    fn new(text: &str, cli: &Cli) -> Result<Self> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("level", level) => Self::Own(
                P::default(),
                *P::LEVELS
                    .get(level.parse::<usize>()?.wrapping_sub(1))
                    .ok_or("levels are 1 to 5")?,
            ),
            ("ms", ms) => Self::Own(P::default(), P::timed(ms.parse()?)),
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

    fn choose(&mut self, record: &Record<P::Game>, size: u8, rng: &mut SmallRng) -> Result<Cell> {
        let game = record.game();
        let cell = match self {
            Self::Own(player, effort) => {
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
        if let Kind::Othello = cli.game {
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
        &mut SmallRng::seed_from_u64(1),
    );
    let (mut results, mut thought) = ([0; 3], [(Duration::ZERO, 0); 2]);
    let openings = openings(cli, size)?;
    for (opening, first_plays) in openings
        .iter()
        .cycle()
        .flat_map(|opening| Side::BOTH.map(|side| (opening, side)))
        .take(cli.games)
    {
        let mut record = Record::<P::Game>::replay(settings, opening)
            .map_err(|error| format!("opening {opening}: {error:?}"))?;
        while let Next::Turn(side) = record.game().next() {
            let (seat, start) = (usize::from(side != first_plays), Instant::now());
            let cell = seats[seat].choose(&record, size, rng)?;
            thought[seat] = (thought[seat].0 + start.elapsed(), thought[seat].1 + 1);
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
        Kind::Othello => run::<othello::Engine>(&cli),
        Kind::Gomoku => run::<gomoku::Engine>(&cli),
    }
}
