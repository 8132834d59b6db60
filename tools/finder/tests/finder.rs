use finder::{Flaw, Gomoku, Othello, Recipe, create, find, prove};
use rules::{Cell, Position, Side};
use std::io::ErrorKind;
use study::packs::{Puzzle, STARTERS};

fn line(game: &str, number: u32) -> String {
    Puzzle::numbered(study::packs::pack(game).unwrap(), number).unwrap().line()
}

fn flaws<K: Recipe>(lines: &[String]) -> Vec<Option<Flaw>> {
    prove::<K>(&lines.join("\n")).map(Result::err).collect()
}

/// The same puzzle with each piece moved.
fn moved(line: &str, to: impl Fn(Cell) -> Cell) -> String {
    let puzzle = Puzzle::read(line).unwrap();
    let mut position = Position::empty(puzzle.position.size(), Side::One);
    Cell::all(position.size()).for_each(|cell| position.set(to(cell), puzzle.position.piece(cell)));
    Puzzle { position, ..puzzle }.line()
}

fn finds_by_seed<K: Recipe>(plan: &[(K::Class, u32)]) {
    let found = |seed, unlike: &str| find::<K>(plan, seed, unlike, |_, _| {});
    let pack = found(3, "");
    assert_eq!(study::packs::count(&pack), plan.iter().map(|class| class.1).sum::<u32>());
    assert!(prove::<K>(&pack).all(|proof| proof.is_ok()), "{pack}");
    assert_eq!(found(3, ""), pack);
    assert!(found(3, &pack).lines().all(|line| !pack.contains(line)));
}

#[test]
fn a_seed_finds_the_same_sound_pack_each_time() {
    finds_by_seed::<Othello>(&[(2, 1), (3, 1)]);
    finds_by_seed::<Gomoku>(&[(Gomoku::PLAN[0].0, 1), (Gomoku::PLAN[1].0, 1)]);
}

#[test]
fn a_plan_has_a_puzzle_for_every_day() {
    let days = STARTERS + 7 * study::packs::WEEKS;
    assert_eq!(Othello::PLAN.iter().map(|class| class.1).sum::<u32>(), days);
    assert_eq!(Gomoku::PLAN.iter().map(|class| class.1).sum::<u32>(), days);
}

#[test]
fn the_easy_end_of_each_pack_and_a_long_puzzle_have_no_flaw() {
    let sample = |game| (1..=60).chain([932]).map(|it| line(game, it)).collect::<Vec<_>>();
    assert_eq!(flaws::<Othello>(&sample("othello")), [None; 61]);
    assert_eq!(flaws::<Gomoku>(&sample("gomoku")), [None; 61]);
}

#[test]
fn each_flaw_of_a_gomoku_puzzle_is_named() {
    let (three, two) = (line("gomoku", 40), line("gomoku", 20));
    let lines = [
        (three.clone(), None),
        (moved(&three, |cell| Cell::new(14 - cell.row, cell.column)), Some(Flaw::Repeated)),
        (two.replace(" 2", " 1"), Some(Flaw::NoWin)),
        ("1XX1X220X 3".into(), Some(Flaw::Quicker)),
        (two, Some(Flaw::OutOfOrder)),
        ("110XXX112X 2".into(), Some(Flaw::SeveralWins)),
        ("110XXX112O 2".into(), Some(Flaw::Unreadable)),
        (line("othello", 1), Some(Flaw::Unreadable)),
    ];
    let (lines, expected): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
    assert_eq!(flaws::<Gomoku>(&lines), expected);
    let mut late: Vec<_> = (1..=STARTERS).map(|number| line("gomoku", number)).collect();
    late.push("1XX1X220X 2".into());
    assert_eq!(flaws::<Gomoku>(&late).pop(), Some(Some(Flaw::Obvious)));
}

#[test]
fn each_flaw_of_an_othello_puzzle_is_named() {
    let first = line("othello", 1);
    let rest = |start: &str, disc: &str| format!("{start}{}X", disc.repeat(64 - start.len()));
    let lines = [
        (first.clone(), None),
        (moved(&first, |cell| Cell::new(cell.row, cell.column)), Some(Flaw::Repeated)),
        (rest("-OXXXXO-", "X"), Some(Flaw::SeveralWins)),
        (rest("-OXOOXO-", "O"), Some(Flaw::NoWin)),
        (rest("-O", "X"), Some(Flaw::NoChoice)),
        ("27OX6XO27X".into(), Some(Flaw::TooLarge)),
        (line("gomoku", 1), Some(Flaw::Unreadable)),
    ];
    let (lines, expected): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
    assert_eq!(flaws::<Othello>(&lines), expected);
}

#[test]
fn a_pack_is_never_written_over() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("never-written-over.txt");
    let _ = std::fs::remove_file(&file);
    create(&file, || "first".into()).unwrap();
    let refusal = create(&file, || unreachable!("it is refused before the search")).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::AlreadyExists);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "first");
}
