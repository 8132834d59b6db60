use crate::{game, rng};
use engine::gomoku::{DECIDED, Engine};
use engine::{Effort, Player};
use rules::gomoku::{Gomoku, RUN};
use rules::{Cell, Event, Game, Next, Side};

/// The empty cells where a side would complete a run.
fn winning_cells(game: &Gomoku, side: Side) -> Vec<Cell> {
    let arm = |cell: Cell, way| {
        let beyond =
            std::iter::successors(cell.step(way, game.size()), |cell| cell.step(way, game.size()));
        beyond.take_while(|&cell| game.piece(cell) == Some(side)).count()
    };
    let wins = |&cell: &Cell| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(x, y)| 1 + arm(cell, (x, y)) + arm(cell, (-x, -y)) >= game.run().into())
    };
    Cell::all(game.size()).filter(|&cell| game.piece(cell).is_none()).filter(wins).collect()
}

#[test]
fn above_the_lowest_level_it_takes_a_win_and_blocks_one() {
    let (mut engine, rng, mut met) = (Engine::default(), &mut rng(3), [0; 2]);
    for (run, size) in RUN.values().flat_map(|run| [10, 17, 26].map(|size| (run, size))) {
        let mut game = game::<Gomoku>(&format!("size={size}&run={run}"));
        while let Next::Turn(side) = game.next() {
            let (wins, threats) = (winning_cells(&game, side), winning_cells(&game, side.other()));
            if let Some((kind, must)) =
                [wins, threats].into_iter().enumerate().find(|cells| !cells.1.is_empty())
            {
                met[kind] += 1;
                for effort in &Engine::LEVELS[1..] {
                    let cell = engine
                        .choose(&game, Effort { depth: effort.depth.min(4), ..*effort }, rng)
                        .unwrap()
                        .cell;
                    assert!(must.contains(&cell), "size {size}, run {run}: played {}", cell.text());
                }
            }
            game.apply(engine.choose(&game, Engine::LEVELS[0], rng).unwrap().cell).unwrap();
        }
    }
    assert!(met[0] >= 10 && met[1] >= 10, "{met:?}");
}

#[test]
fn it_finds_a_four_and_an_open_three_in_one_move() {
    let game = game("moves=e8 d8 f8 a1 g8 a15 h6 o1 h7 o15");
    let choice = Engine::default()
        .choose(&game, Effort { depth: 3, ms: u32::MAX, noise: 0 }, &mut rng(0))
        .unwrap();
    assert!(choice.score > DECIDED && choice.cell.text() == "h8", "{choice:?}");
}
