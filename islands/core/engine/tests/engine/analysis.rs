//! Live values and the review, against plain solvers and published figures.

use crate::{game, rng};
use engine::analysis::{Analyst, Judge, Live};
use engine::{Effort, Player, gomoku, othello};
use rand::Rng;
use rules::analysis::{Grade, Judgement, Judging, Review, Value, Values};
use rules::gomoku::Gomoku;
use rules::othello::Othello;
use rules::{Cell, Event, Game, Next, Outcome, Pairs, Record, Settings, Side, below};

fn cell(text: &str) -> Cell {
    Cell::parse(text).unwrap()
}

fn link<G: Game>(record: &Record<G>) -> String {
    let mut pairs = Pairs::default();
    record.settings().write(&mut pairs);
    pairs.set("moves", &record.moves());
    pairs.text()
}

fn record<G: Game>(link: &str) -> Record<G> {
    Record::read(&Pairs::parse(link).unwrap()).unwrap()
}

/// Asks for steps until the values are `enough`, or final.
fn values<A: Analyst>(live: &mut Live<A>, link: &str, enough: impl Fn(&Values) -> bool) -> Values {
    let mut steps = std::iter::repeat_with(|| live.step(link).unwrap());
    steps.find(|values| values.done || enough(values)).unwrap()
}

fn judgement<A: Analyst>(judge: &mut Judge<A>, link: &str, mut between: impl FnMut()) -> Judgement {
    loop {
        match judge.step(link).unwrap() {
            Judging::Done(judgement) => return judgement,
            Judging::Unfinished => between(),
        }
    }
}

fn review<A: Analyst>(judge: &mut Judge<A>, settings: &str, moves: &str) -> Review {
    let mut review = Review::default();
    review.follow(record::<A::Game>(&format!("{settings}&moves={moves}")).events());
    while let Some(moves) = review.wanted() {
        let link = format!("{settings}&moves={}", Record::<A::Game>::text(moves));
        review.add(judgement(judge, &link, || ()));
    }
    review
}

fn after<G: Game<Event = Cell>>(game: &G, cell: Cell) -> G {
    let mut next = game.clone();
    next.apply(cell).unwrap();
    next
}

/// A game of random moves that has not ended, with this many empty squares.
fn random_othello(size: u32, empties: u32, rng: &mut impl Rng) -> Record<Othello> {
    let mut record = record::<Othello>(&format!("size={size}"));
    for _ in 4 + empties..size * size {
        let legal: Vec<Cell> = record.game().legal().cells().collect();
        record.push(legal[below(rng, legal.len() as u32) as usize]).unwrap();
        if record.game().next().is_over() {
            return random_othello(size, empties, rng);
        }
    }
    record
}

/// A side's final margin under best play, by the rules alone.
fn minimax(game: &Othello, side: Side) -> i16 {
    let Next::Turn(turn) = game.next() else {
        let [mine, theirs] = [side, side.other()].map(|side| game.count(side) as i16);
        let empty = i16::from(game.size()).pow(2) - mine - theirs;
        return mine - theirs + (mine - theirs).signum() * empty;
    };
    let best = game.legal().cells().map(|cell| minimax(&after(game, cell), turn)).max().unwrap();
    if turn == side { best } else { -best }
}

#[test]
fn othellos_values_lines_and_judgements_agree_with_minimax_on_every_size() {
    let (mut live, mut judge) =
        (Live::<othello::Analyst>::default(), Judge::<othello::Analyst>::default());
    let (rng, mut errors) = (&mut rng(1), 0);
    for size in [4, 6, 8, 8, 8, 10, 12, 14, 16].repeat(3) {
        let record = random_othello(size, 8, rng);
        let (start, link) = (record.game(), link(&record));
        let Next::Turn(side) = start.next() else { unreachable!() };
        let truth = |cell| Value::Solved(minimax(&after(start, cell), side));
        let found = values(&mut live, &link, |_| false);
        assert_eq!((found.candidates.len() as u32, found.depth), (start.legal().count(), 8));
        assert!(found.candidates.is_sorted_by_key(|each| -each.value.number()), "{link}");
        assert!(found.candidates.iter().all(|each| each.value == truth(each.cell)), "{link}");

        let (best, worst) = (found.candidates[0], *found.candidates.last().unwrap());
        let end = found.line.iter().fold(start.clone(), |game, &cell| after(&game, cell));
        assert!(end.next().is_over() && minimax(&end, side) == best.value.number(), "{link}");

        let judged = judgement(&mut judge, &(link.clone() + &worst.cell.text()), || ());
        assert_eq!((judged.side, judged.played, judged.best.value), (side, worst, best.value));
        for each in found.candidates.iter().filter(|_| judged.grade().is_some()) {
            assert_eq!(judged.is_solved_by(each.cell), each.value.grade(best.value).is_none());
            errors += 1;
        }
    }
    assert!(errors > 30);
}

#[test]
fn every_first_move_loses_four_by_four_by_ten() {
    let found = values(&mut Live::<othello::Analyst>::default(), "size=4", |_| false);
    assert_eq!(
        found.candidates.iter().map(|each| each.value).collect::<Vec<_>>(),
        [Value::Solved(-10); 4]
    );
}

#[test]
fn the_first_step_values_every_legal_move_and_later_ones_deepen() {
    let mut live = Live::<othello::Analyst>::default();
    for (size, empties) in [(8, 40), (6, 26), (16, 150)] {
        let record = random_othello(size, empties, &mut rng(2));
        let first = live.step(&link(&record)).unwrap();
        assert_eq!(first.candidates.len() as u32, record.game().legal().count());
        assert!(!first.done && !first.candidates[0].value.is_exact());
        let later = values(&mut live, &link(&record), |later| later.depth > first.depth);
        assert!(later.depth > first.depth && later.line[0] == later.candidates[0].cell);
    }
    let over = live.step("moves=e6f4e3f6g5d6e7f5c5").unwrap();
    assert!(over.done && over.candidates.is_empty());
}

/// The same judgement comes from a new judge, and from one that has judged other moves and been interrupted.
fn assert_repeatable<A: Analyst>(links: &[String]) -> Vec<Judgement> {
    let alone: Vec<_> =
        links.iter().map(|link| judgement(&mut Judge::<A>::default(), link, || ())).collect();
    let (mut judge, mut live) = (Judge::<A>::default(), Live::<A>::default());
    for (link, alone) in links.iter().zip(&alone).rev() {
        judge.step(&links[0]);
        assert_eq!(judgement(&mut judge, link, || drop(live.step(link))), *alone, "{link}");
    }
    alone
}

#[test]
fn a_judgement_depends_on_nothing_that_was_asked_before_or_between() {
    let rng = &mut rng(3);
    let links = [(8, 17), (8, 18), (8, 35), (8, 50), (6, 22), (10, 12)]
        .map(|(size, empties)| link(&random_othello(size, empties, rng)));
    let exact = |judged: &Judgement| judged.played.value.is_exact() && judged.best.value.is_exact();
    let judged = assert_repeatable::<othello::Analyst>(&links);
    assert_eq!(
        judged.iter().map(exact).collect::<Vec<_>>(),
        [true, false, false, false, false, true]
    );
    let links = [
        "moves=h8i9h6a1",
        "moves=h8i9h6i7",
        "rule=renju&moves=h8i9h6j7g7",
        "size=10&run=6&moves=e5a1",
    ];
    assert_repeatable::<gomoku::Analyst>(&links.map(String::from));
}

#[test]
fn a_review_finds_the_block_that_was_missed() {
    let mut review =
        review(&mut Judge::<gomoku::Analyst>::default(), "", "h8g8h9g9a1g10a3g11a5g12");
    let is_grave = |judged: &Judgement| judged.grade() != Some(Grade::Inaccuracy);
    let (place, missed) = review.errors(Side::One).find(|error| is_grave(error.1)).unwrap();
    assert_eq!((place, missed.played.cell, missed.grade()), (4, cell("a1"), Some(Grade::Blunder)));
    assert!(missed.is_solved_by(missed.better().unwrap().cell) && !missed.is_solved_by(cell("a1")));
    let last: Vec<_> = review.judgements()[6..].iter().map(|each| each.played.value).collect();
    assert_eq!(last, [Value::LosesIn(2), Value::WinsIn(2), Value::LosesIn(1), Value::WinsIn(1)]);
    let (graph, summary) = (review.graph().unwrap(), review.summary(Side::One));
    assert_eq!((graph.values.len(), graph.values[10].number(), graph.scale), (11, 0, [0, 50, 100]));
    assert!(summary.moves == 5 && summary.errors[2] >= 1 && summary.cost >= missed.cost().into());

    let other = ["h8", "g8", "i9", "j10"].map(cell);
    review.follow(&other);
    assert_eq!((review.judgements().len(), review.wanted()), (2, Some(&other[..3])));
}

#[test]
fn a_grade_follows_the_cost_and_a_spoilt_result() {
    use Value::*;
    for (played, best, grade) in [
        (Discs(-1), Discs(2), None),
        (Solved(20), Solved(24), Some(Grade::Inaccuracy)),
        (Solved(0), Solved(2), Some(Grade::Mistake)),
        (Solved(-14), Solved(0), Some(Grade::Blunder)),
        (WinsIn(9), WinsIn(2), None),
        (WinsIn(9), WinsIn(1), Some(Grade::Inaccuracy)),
        (Chance(75), WinsIn(4), Some(Grade::Mistake)),
        (Chance(1), Chance(6), None),
        (LosesIn(7), Chance(6), Some(Grade::Inaccuracy)),
        (LosesIn(7), Chance(1), None),
        (LosesIn(1), Chance(1), Some(Grade::Inaccuracy)),
        (LosesIn(1), LosesIn(3), None),
        (LosesIn(1), Drawn, Some(Grade::Blunder)),
    ] {
        assert_eq!(played.grade(best), grade, "{played:?} for {best:?}");
    }
}

/// Whether the side that plays a cell wins within this many moves of its own, by the rules alone.
fn wins_within(game: &Gomoku, cell: Cell, moves: u8) -> bool {
    let allowed = |game: &Gomoku| -> Vec<Cell> {
        Cell::all(game.size()).filter(|&cell| game.allows(cell)).collect()
    };
    let next = after(game, cell);
    if let Next::Over(outcome) = next.next() {
        return outcome == Outcome::Won(game.turn());
    }
    // The move that won against one reply is tried first against the next.
    let mut tries = if moves > 1 { allowed(&next) } else { return false };
    allowed(&next).into_iter().all(|reply| {
        let then = after(&next, reply);
        let wins = |&cell: &Cell| then.allows(cell) && wins_within(&then, cell, moves - 1);
        let found = if then.next().is_over() { None } else { tries.iter().position(wins) };
        found.inspect(|&place| tries[..=place].rotate_right(1)).is_some()
    })
}

#[test]
fn gomokus_short_wins_are_as_long_as_a_plain_search_finds_them() {
    let (mut live, mut player, rng) =
        (Live::<gomoku::Analyst>::default(), gomoku::Engine::default(), &mut rng(4));
    let mut checked = [0; 4];
    for settings in ["size=10", "size=10&run=4", "size=10&rule=standard", "rule=renju"].repeat(2) {
        let mut record = record::<Gomoku>(settings);
        let effort = Effort { ms: u32::MAX, ..gomoku::Engine::LEVELS[2] };
        while let Some(choice) = player.choose(record.game(), effort, rng) {
            record.push(choice.cell).unwrap();
        }
        for _ in 0..5 {
            record.pop();
            let (game, link) = (record.game(), link(&record));
            let found = values(&mut live, &link, |values| values.depth >= 7);
            let best = found.candidates[0];
            if let Value::WinsIn(moves @ ..=3) = best.value {
                assert!(wins_within(game, best.cell, moves), "{link}");
                let mut others = Cell::all(game.size()).filter(|&cell| game.allows(cell));
                assert!(
                    moves == 1 || !others.any(|cell| wins_within(game, cell, moves - 1)),
                    "{link}"
                );
                let end = found.line.iter().fold(game.clone(), |game, &cell| after(&game, cell));
                assert_eq!(end.next(), Next::Over(Outcome::Won(game.turn())), "{link}");
                assert_eq!(found.line.len(), usize::from(2 * moves - 1), "{link}");
                checked[usize::from(moves)] += 1;
            }
        }
    }
    assert!(checked[1..].iter().all(|&count| count >= 4), "{checked:?}");
}

#[test]
fn a_long_win_gets_shorter_with_every_move_of_its_line() {
    let (mut live, mut record) =
        (Live::<gomoku::Analyst>::default(), record::<Gomoku>("moves=h8a1i8a15h9o1"));
    let mut left = u8::MAX;
    while !record.game().next().is_over() {
        let found = values(&mut live, &link(&record), |values| {
            values.depth >= 9 && values.candidates[0].value.is_exact()
        });
        match (record.game().turn(), found.candidates[0].value) {
            (Side::One, Value::WinsIn(moves)) if moves <= left => left = moves - 1,
            (Side::Two, Value::LosesIn(moves)) if moves <= left => left = moves,
            wrong => panic!("{wrong:?} with {left} left in {}", link(&record)),
        }
        record.push(found.line[0]).unwrap();
    }
    assert!(left == 0 && record.events().len() >= 11);
}

#[test]
fn a_board_that_must_fill_is_drawn() {
    // No line of this pattern has more than two alike in a row.
    let mark = |cell: Cell| match (cell.column / 2 + cell.row) % 2 {
        _ if cell.row == 9 && cell.column < 4 => '-',
        0 => 'X',
        _ => 'O',
    };
    let link = format!("size=10&position={}X", Cell::all(10).map(mark).collect::<String>());
    let found = values(&mut Live::<gomoku::Analyst>::default(), &link, |_| false);
    assert_eq!(
        found.candidates.iter().map(|each| each.value).collect::<Vec<_>>(),
        [Value::Drawn; 4]
    );
    assert_eq!(found.line.len(), 4);
}

#[test]
fn level_openings_are_level_vary_and_follow_their_seed() {
    let opening = |size, seed| {
        let settings = rules::othello::Settings::new(size).unwrap();
        Record::<Othello>::text(&othello::level_opening(settings, &mut rng(seed)).unwrap().0)
    };
    let mut live = Live::<othello::Analyst>::default();
    let lines: std::collections::BTreeSet<_> = (0..5).map(|seed| opening(8, seed)).collect();
    assert!(lines.len() == 5 && lines.contains(&opening(8, 0)));
    for line in lines {
        let found = values(&mut live, &format!("moves={line}"), |values| values.depth >= 10);
        assert!(
            line.len() == 16 && found.candidates[0].value.number().abs() <= 4,
            "{line} {found:?}"
        );
    }
    for size in [4, 6, 16] {
        let game: Othello = game(&format!("size={size}&moves={}", opening(size, 0)));
        assert!(game.last().is_some() && !game.next().is_over());
    }
}
