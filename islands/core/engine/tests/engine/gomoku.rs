use crate::{game, rng};
use engine::gomoku::board::{Board, point};
use engine::gomoku::network::Network;
use engine::gomoku::{DECIDED, Engine, Threat};
use engine::{Effort, Player};
use rules::gomoku::{Contest, Gomoku, Move, Phase, Pick, RUN, Rule};
use rules::{Cell, Event, Game, Next, Outcome, Side, below};
use std::rc::Rc;

/// The empty cells where a side would complete a run.
fn winning_cells(game: &Gomoku, side: Side) -> Vec<Cell> {
    let arm = |cell: Cell, way| {
        let beyond =
            std::iter::successors(cell.step(way, game.size()), |cell| cell.step(way, game.size()));
        beyond.take_while(|&cell| game.piece(cell) == Some(side)).count()
    };
    let wins = |&cell: &Cell| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(x, y)| {
            let (length, run) = (1 + arm(cell, (x, y)) + arm(cell, (-x, -y)), game.run().into());
            length == run || length > run && game.rule().counts_overline(side)
        })
    };
    Cell::all(game.size()).filter(|&cell| game.piece(cell).is_none()).filter(wins).collect()
}

#[test]
fn above_the_lowest_level_it_takes_a_win_and_blocks_one() {
    let (mut engine, rng, mut met) = (Engine::default(), &mut rng(3), [0; 2]);
    let boards = ["size=10", "size=17", "size=26", "size=12&rule=standard"];
    let boards = RUN.values().flat_map(|run| boards.map(|board| format!("{board}&run={run}")));
    for link in boards.chain(vec!["rule=renju".to_owned(); 3]) {
        let mut game = game::<Gomoku>(&link);
        while let Next::Turn(side) = game.next() {
            let (wins, threats) = (winning_cells(&game, side), winning_cells(&game, side.other()));
            if let Some((kind, must)) = [wins, threats]
                .into_iter()
                .enumerate()
                .find(|cells| cells.1.iter().any(|&cell| game.allows(cell)))
            {
                met[kind] += 1;
                for effort in &Engine::LEVELS[1..] {
                    let cell = engine
                        .choose(&game, Effort { depth: effort.depth.min(4), ..*effort }, rng)
                        .unwrap()
                        .cell;
                    assert!(must.contains(&cell), "{link}: played {}", cell.text());
                }
            }
            game.apply(engine.choose(&game, Engine::LEVELS[0], rng).unwrap().cell).unwrap();
        }
    }
    assert!(met[0] >= 10 && met[1] >= 10, "{met:?}");
}

const FOUR_THREE: &str = "moves=e8 d8 f8 a1 g8 a15 h6 o1 h7 o15";

#[test]
fn it_finds_a_four_and_an_open_three_in_one_move() {
    let game = game(FOUR_THREE);
    let choice = Engine::default()
        .choose(&game, Effort { depth: 3, ms: u32::MAX, noise: 0 }, &mut rng(0))
        .unwrap();
    assert!(choice.score > DECIDED && choice.cell.text() == "h8", "{choice:?}");
}

fn at_depth(depth: u8) -> Effort {
    Effort { depth, ms: u32::MAX, noise: 0 }
}

/// The levels, with the top one cut short.
fn levels() -> [Effort; 5] {
    Engine::LEVELS.map(|effort| Effort { depth: effort.depth.min(5), ms: u32::MAX, ..effort })
}

#[test]
fn its_board_agrees_with_the_rules_on_fives_and_forbidden_points() {
    let (rng, mut forbidden) = (&mut rng(8), 0);
    let network = Rc::new(Network::trained());
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let mut game = game::<Gomoku>(&format!("rule={}", rule.name()));
        let mut board = Board::new(15, 5, rule, Rc::clone(&network));
        while let Next::Turn(side) = game.next() {
            let wins = winning_cells(&game, side);
            for cell in Cell::all(15).filter(|&cell| game.piece(cell).is_none()) {
                let five = board.threat(side.index(), point(cell)) == Threat::Five;
                assert_eq!(
                    (five, board.forbids(point(cell))),
                    (wins.contains(&cell), !game.allows(cell))
                );
                forbidden += u32::from(!game.allows(cell));
            }
            // Nobody takes a win while there is another move, so the board grows crowded.
            let mut open: Vec<Cell> = Cell::all(15).filter(|&cell| game.allows(cell)).collect();
            if open.len() > wins.len() {
                open.retain(|cell| !wins.contains(cell));
            }
            let cell = open[below(rng, open.len() as u32) as usize];
            game.apply(cell).unwrap();
            board.play(point(cell));
        }
    }
    assert!(forbidden > 1000, "{forbidden}");
}

#[test]
fn its_score_is_the_same_by_any_path_and_in_any_reflection() {
    let (rng, network, mut scores) = (&mut rng(9), Rc::new(Network::trained()), Vec::new());
    let boards =
        RUN.values().flat_map(|run| [(26, run, Rule::Standard), (10, run, Rule::Freestyle)]);
    for (size, run, rule) in boards.chain([(15, 5, Rule::Renju)]) {
        let new = || Board::new(size, run, rule, Rc::clone(&network));
        let (mut board, mut mirrored) = (new(), new());
        for _ in 0..300 {
            if below(rng, 3) == 0 || board.played() == usize::from(size).pow(2) {
                board.undo();
                mirrored.undo();
                continue;
            }
            let cell = Cell::at(below(rng, u32::from(size).pow(2)) as usize, size);
            if board.empty().has(point(cell)) {
                board.play(point(cell));
                mirrored.play(point(Cell::new(size - 1 - cell.row, cell.column)));
            }
            if below(rng, 3) == 0 {
                let score = board.evaluation().score;
                assert_eq!(
                    [board.evaluation_afresh().score, mirrored.evaluation().score],
                    [score; 2]
                );
                scores.push(score);
            }
        }
    }
    scores.dedup();
    assert!(scores.len() > 500, "{}", scores.len());
}

#[test]
fn a_gentle_level_overlooks_the_best_move_and_plays_another_that_makes_sense() {
    let game = game::<Gomoku>(FOUR_THREE);
    let mut engine = Engine::default();
    let best = engine.choose(&game, at_depth(8), &mut rng(0)).unwrap().cell;
    let stones: Vec<Cell> = Cell::all(15).filter(|&cell| game.piece(cell).is_some()).collect();
    let on_a_line = |cell: Cell| {
        stones.iter().any(|stone| {
            let (across, down) = (stone.column.abs_diff(cell.column), stone.row.abs_diff(cell.row));
            stone.distance(cell) <= 2 && (across == 0 || down == 0 || across == down)
        })
    };
    let found = [1, 3].map(|level| {
        let mut choose = |seed| engine.choose(&game, levels()[level], &mut rng(seed)).unwrap().cell;
        let cells: Vec<Cell> = (0..100).map(&mut choose).collect();
        assert!(cells.iter().filter(|&&cell| on_a_line(cell)).count() >= 97, "{cells:?}");
        cells.iter().filter(|&&cell| cell == best).count()
    });
    assert!(0 < found[0] && found[0] < found[1] && found[1] < 100, "{found:?}");
}

#[test]
fn a_hint_and_a_gentle_level_learn_nothing_from_each_other() {
    let game = game::<Gomoku>("moves=h8 i9 h6 j7 g7 i7");
    let mut shared = Engine::default();
    for (seed, effort) in (0..6).zip([at_depth(8), levels()[3]].into_iter().cycle()) {
        let [after, alone] = [&mut shared, &mut Engine::default()].map(|engine| {
            let choice = engine.choose(&game, effort, &mut rng(seed)).unwrap();
            (choice.cell, choice.score, choice.nodes)
        });
        assert_eq!(after, alone);
    }
}

#[test]
fn an_overline_is_a_win_only_where_the_rule_says_so() {
    // X has a1 to c1, e1 and f1, and O has four down from the top of column o.
    let moves = "a1 o1 b1 o2 c1 o3 e1 h15 f1 o4";
    for (rule, best) in [("freestyle", "d1"), ("standard", "o5"), ("renju", "o5")] {
        let (mut engine, game) = (Engine::default(), game(&format!("rule={rule}&moves={moves}")));
        for effort in &levels()[1..] {
            assert_eq!(engine.choose(&game, *effort, &mut rng(1)).unwrap().cell.text(), best);
        }
    }
}

/// Black's h8 would make two threes, and White's d4 to f6 point at it.
const TRAP: &str = "rule=renju&moves=c3 d4 i8 e5 j8 f6 h9 a15 h10 o15 o1";

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let (mut engine, rng, mut game) = (Engine::default(), &mut rng(2), game::<Gomoku>(TRAP));
    let choice = engine.choose(&game, at_depth(2), rng).unwrap();
    assert!(choice.score > DECIDED && choice.cell.text() == "g7", "{choice:?}");
    game.apply(choice.cell).unwrap();
    for effort in levels() {
        let mut game = game.clone();
        game.apply(engine.choose(&game, effort, rng).unwrap().cell).unwrap();
        game.apply(engine.choose(&game, at_depth(1), rng).unwrap().cell).unwrap();
        assert_eq!(game.next(), Next::Over(Outcome::Won(Side::Two)));
    }
}

#[test]
fn black_sees_that_trap_coming() {
    let (mut engine, rng) = (Engine::default(), &mut rng(2));
    let mut game = game::<Gomoku>(TRAP.strip_suffix(" o1").unwrap());
    game.apply(engine.choose(&game, at_depth(4), rng).unwrap().cell).unwrap();
    assert!(engine.choose(&game, at_depth(4), rng).unwrap().score < DECIDED);
}

#[test]
fn every_level_plays_through_swap2_by_every_rule() {
    let (mut engine, rng) = (Engine::default(), &mut rng(4));
    for rule in Rule::NAMES {
        for effort in levels() {
            let mut contest = game::<Contest>(&format!("rule={rule}&opening=swap2"));
            while let Some(event) = engine.open(&contest, effort, rng) {
                contest.apply(event).unwrap();
            }
            assert!(matches!(contest.phase(), Phase::Settled { .. }));
            while let Some(choice) = engine.choose(contest.board(), effort, rng) {
                contest.apply(choice.cell.into()).unwrap();
            }
        }
    }
}

#[test]
fn it_picks_the_colour_that_is_ahead() {
    let mut engine = Engine::default();
    for (moves, pick) in [
        ("h8 a1 h9", Pick::Black),
        ("a1 h8 o15", Pick::White),
        ("h8 a1 h9 t o1 i8", Pick::Black),
        ("a1 h8 o15 t h9 o1", Pick::White),
    ] {
        let contest = game(&format!("opening=swap2&moves={moves}"));
        for effort in levels() {
            assert_eq!(
                engine.open(&contest, effort, &mut rng(0)),
                Some(Move::Pick(pick)),
                "{moves}"
            );
        }
    }
}

#[test]
fn what_it_sets_out_is_more_level_than_its_best_play() {
    let (mut engine, rng) = (Engine::default(), &mut rng(6));
    let (mut set_out, mut played) = (0, 0);
    for _ in 0..6 {
        let mut contest = game::<Contest>("opening=swap2");
        for _ in 0..2 {
            contest.apply(engine.open(&contest, at_depth(4), rng).unwrap()).unwrap();
        }
        let level = engine.open(&contest, at_depth(4), rng).unwrap().cell().unwrap();
        let best = engine.choose(contest.board(), at_depth(4), rng).unwrap().cell;
        for (cell, total) in [(level, &mut set_out), (best, &mut played)] {
            let mut game = contest.board().clone();
            game.apply(cell).unwrap();
            let scores =
                [6, 7].map(|depth| engine.choose(&game, at_depth(depth), rng).unwrap().score);
            *total += (scores[0] + scores[1]).abs();
        }
    }
    assert!(2 * set_out < played, "{set_out} against {played}");
}
