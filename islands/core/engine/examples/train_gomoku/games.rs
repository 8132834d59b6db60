//! Self-play, and the positions that it leaves to learn from.

use crate::learner::{Kinds, Sample};
use engine::Effort;
use engine::gomoku::board::{Board, Point, point};
use engine::gomoku::network::{Network, SCALE};
use engine::gomoku::{Search, Threat, chance};
use rand::rngs::SmallRng;
use rules::gomoku::Rule;
use rules::{Cell, below};
use std::collections::VecDeque;
use std::rc::Rc;

/// How much of a position's target comes from the play that followed, and not from its own search.
const LAMBDA: f32 = 0.65;
const LONGEST: usize = 110;
const GAMES: u32 = 20;

/// Plays a few games on one board, and says how many.
pub fn play_some(
    network: &Rc<Network>,
    nodes: u64,
    kinds: &mut Kinds,
    samples: &mut VecDeque<Sample>,
    rng: &mut SmallRng,
) -> u32 {
    let (size, rule) = match below(rng, 12) {
        0 => (15, Rule::Renju),
        1 => (15, Rule::Standard),
        2 => (11 + below(rng, 10) as u8, Rule::Freestyle),
        _ => (15, Rule::Freestyle),
    };
    let mut search = Search::new(Board::new(size, 5, rule, Rc::clone(network)), 12);
    for _ in 0..GAMES {
        // Most openings are drawn again until they look open to both sides.
        for _ in 0..8 {
            set_out(&mut search.board, rng);
            if search.board.evaluation().score.abs() < SCALE {
                break;
            }
        }
        play(&mut search, nodes, kinds, samples, rng);
    }
    GAMES
}

/// A few random stones, together somewhere on the board.
fn set_out(board: &mut Board, rng: &mut SmallRng) {
    (0..board.played()).for_each(|_| board.undo());
    let spread = 4 + below(rng, 5);
    let corner = [(); 2].map(|()| below(rng, board.size as u32 + 1 - spread));
    for _ in 0..1 + below(rng, 8) {
        let [column, row] = corner.map(|start| (start + below(rng, spread)) as u8);
        let point = point(Cell::new(column, row));
        if board.empty().has(point) && !board.forbids(point) {
            board.play(point);
        }
    }
}

/// Now and then a careless move shows it the kind of position that a search mostly meets.
fn careless(search: &mut Search, rng: &mut SmallRng) -> Option<Point> {
    let among = *[3, 6, 12, 40].get(below(rng, 32) as usize)?;
    let moves = search.root_moves();
    Some(moves[below(rng, among.min(moves.len() as u32)) as usize].1)
}

/// A game ends once there is a win by fours, as no search asks the network about that.
fn play(
    search: &mut Search,
    nodes: u64,
    kinds: &mut Kinds,
    samples: &mut VecDeque<Sample>,
    rng: &mut SmallRng,
) {
    let effort = Effort { depth: 40, ms: u32::MAX, noise: 20 };
    // Each move's position unless it was forced, and whether the move was careless.
    let mut line: Vec<Option<(Sample, bool)>> = Vec::new();
    // The chance of the side to move at the end.
    let mut target = loop {
        let me = search.board.turn;
        if search.win_by_fours().is_some() {
            break 1.0;
        }
        if let Some(block) = search.board.find(1 - me, Threat::Five) {
            if search.board.forbids(block) {
                break 0.0;
            }
            line.push(None);
            search.board.play(block);
            continue;
        }
        let Some(choice) = search.choose_within(effort, nodes, rng) else { break 0.5 };
        let (best, chance) = (point(choice.cell), chance(choice.score, SCALE.into()) as f32);
        if search.board.played() >= LONGEST {
            break chance;
        }
        // Some positions go without details, as all do at other run lengths.
        let sample = Sample::new(&search.board, kinds, below(rng, 20) > 0, best, chance);
        let played = careless(search, rng).unwrap_or(best);
        line.push(Some((sample, played != best)));
        search.board.play(played);
    };
    for turn in line.into_iter().rev() {
        target = 1.0 - target;
        if let Some((mut sample, careless)) = turn {
            let later = if careless { 0.0 } else { LAMBDA };
            target = sample.chance * (1.0 - later) + target * later;
            sample.chance = target;
            samples.push_back(sample);
        }
    }
}
