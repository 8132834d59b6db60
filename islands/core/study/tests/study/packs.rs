//! People have shared these numbers and dates, and their records name them. If a pin here fails, put
//! the pack or the schedule back: never the pin.

use flate2::{Compression, write::GzEncoder};
use rules::{Cell, Side, day_number, mix};
use std::collections::BTreeSet;
use std::io::Write;
use study::packs::{Puzzle, STARTERS, WEEKS, count, daily, pack};

const GAMES: [&str; 2] = ["othello", "gomoku"];
/// The puzzles that have been released.
const RELEASED: usize = 1080;

fn puzzles(game: &str) -> impl Iterator<Item = Puzzle> {
    pack(game).unwrap().lines().map(|line| Puzzle::read(line).unwrap())
}

fn stones(puzzle: &Puzzle, piece: Option<Side>) -> usize {
    let position = puzzle.position;
    Cell::all(position.size()).filter(|&cell| position.piece(cell) == piece).count()
}

/// Every date from a Monday on.
fn dates() -> impl Iterator<Item = String> {
    let days = |year| (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day)));
    let texts =
        (2024..).flat_map(days).map(|(year, month, day)| format!("{year}-{month:02}-{day:02}"));
    texts.filter(|date| day_number(date).is_some())
}

#[test]
fn no_released_puzzle_has_changed() {
    let digest =
        |game| mix(&pack(game).unwrap().lines().take(RELEASED).collect::<Vec<_>>().join("\n"));
    assert_eq!(GAMES.map(digest), [0x6021_1c22_8e03_6d4c, 0x3072_61c6_dd69_6733]);
    for (game, number, line) in [
        ("othello", 1, "XOOOOOOXXOOXXXXXXOXXOXOXXOOOXXXXXOOXXXXXXOXXOXOXXOOOOOXXXXOOO--XX"),
        ("othello", 500, "-----XXX--OXXXXXXXOXXXXXXXOXXOXX-XOXXXXXOOOOXOXXXOOXXXOXXOOOOOOOX"),
        ("othello", 1080, "---X-X--O-XXXX--OOOOOOOOOXOXOXOOOOXOXOO-OOXXXOO-OOOXXOO-O-XXXX-OX"),
        ("gomoku", 1, "24O13X13X13XX12X14O1X2O7O5OO109X 1"),
        ("gomoku", 500, "36O15XXXO10OXX11OXOOX9OOXXXO11O1XO14O11X83X 5"),
        ("gomoku", 1080, "69O27X13O2O10X2O10X15X69X 7"),
    ] {
        assert_eq!(Puzzle::numbered(pack(game).unwrap(), number).unwrap().line(), line);
    }
}

#[test]
fn no_dates_puzzle_has_changed() {
    for (date, numbers) in [
        ("1970-01-01", [485, 494]),
        ("2026-12-25", [691, 688]),
        ("2027-01-04", [91, 111]),
        ("2027-01-05", [223, 283]),
        ("2027-01-10", [1002, 1047]),
        ("2028-02-29", [313, 223]),
        ("9999-12-31", [749, 746]),
    ] {
        assert_eq!(GAMES.map(|game| daily(game, date).unwrap()), numbers, "{date}");
    }
    assert_eq!(["2027-02-29", "1969-12-31", "today", ""].map(|it| daily("gomoku", it)), [None; 4]);
}

#[test]
fn a_week_grows_harder_and_every_puzzle_comes_before_any_comes_again() {
    for game in GAMES {
        let days = dates().skip(7 * 33).take(7 * WEEKS as usize);
        let numbers: Vec<u32> = days.map(|date| daily(game, &date).unwrap()).collect();
        assert!(numbers.chunks(7).all(<[u32]>::is_sorted));
        assert!(BTreeSet::from_iter(numbers).into_iter().eq(STARTERS + 1..=RELEASED as u32));
    }
}

#[test]
fn each_pack_is_under_40_kb_by_gzip() {
    for game in GAMES {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(pack(game).unwrap().as_bytes()).unwrap();
        assert!(gzip.finish().unwrap().len() < 40_000, "{game}");
    }
}

#[test]
fn othellos_endgames_grow_from_two_empty_squares() {
    let empty: Vec<_> = puzzles("othello").take(RELEASED).map(|it| stones(&it, None)).collect();
    assert!(empty.is_sorted());
    assert_eq!([empty[0], empty[STARTERS as usize - 1], empty[RELEASED - 1]], [2, 4, 14]);
    assert!(puzzles("othello").all(|it| it.position.turn == Side::One && it.within.is_none()));
}

#[test]
fn gomokus_wins_grow_from_one_move_and_could_have_come_about_in_play() {
    let moves: Vec<_> = puzzles("gomoku").take(RELEASED).map(|it| it.within.unwrap()).collect();
    assert!(moves.is_sorted());
    assert_eq!([moves[0], moves[STARTERS as usize - 1], moves[RELEASED - 1]], [1, 2, 7]);
    for puzzle in puzzles("gomoku") {
        assert_eq!((puzzle.position.size(), puzzle.position.turn), (15, Side::One));
        assert_eq!(stones(&puzzle, Some(Side::One)), stones(&puzzle, Some(Side::Two)));
    }
}

#[test]
fn a_line_that_is_not_there_or_not_a_puzzle_is_refused() {
    let pack = "112X14O97X 3\r\n112X14O97X 8\n112X14O97X 0\n112X14O97X three\n112X14O9X 3\n\n";
    let read: Vec<_> = (0..=count(pack) + 1).filter_map(|it| Puzzle::numbered(pack, it)).collect();
    let links: Vec<_> = read.iter().map(|puzzle| puzzle.link("a1").text()).collect();
    assert_eq!(links, ["position=112X14O97X&within=3&moves=a1"]);
    assert_eq!(study::packs::pack("pig"), None);
}
