//! Gomoku's rows, and the ways in which records of Renju go on and end.

use crate::invariants::check_round_trips;
use crate::{brief, check, open};
use rules::gomoku::Rule;
use rules::{Cell, Outcome, Side};
use study::BoardGame::Gomoku;
use study::{Ending, Manner, Study};

/// Black's g8 would now make two threes.
const FORKING: &str = "h8a1i8a15g9o1g10o15";

fn cell(text: &str) -> Cell {
    Cell::parse(text).unwrap()
}

#[test]
fn a_transcript_counts_rows_from_the_bottom_and_sgf_and_psq_from_the_top() {
    let files = ["h8h9j10", "(;GM[4];B[hh];W[hg];B[jf])", "Piskvorky 15x15\n8,8,0\n8,7,0\n10,6,0"];
    check(Gomoku, &files.map(|file| (file, "moves=h8h9j10")));
    assert!(open(Gomoku, files[0]).unwrap().sgf().ends_with(";B[hh];W[hg];B[jf])\n"));
}

#[test]
fn play_goes_on_after_a_pass() {
    for file in [
        "(;GM[4];B[hh];W[];B[ii];W[aa])",
        "(;GM[4];B[hh];W[tt];B[ii];W[aa];B[];W[])",
        "h8 pass i7 a15",
    ] {
        let study = open(Gomoku, file).unwrap();
        assert_eq!((brief(&study).as_str(), study.moves().as_str()), ("moves=h8pi7a15", "h8i7a15"));
        assert_eq!(study.board().piece(cell("i7")), Some(Side::One));
        assert_eq!(study.position_link(3).text(), "size=15&run=5&position=112X112X&moves=i7a15");
        assert_eq!(study.unbroken_moves(), [cell("h8")]);
        check_round_trips(&study);
    }
    let branching =
        open(Gomoku, "(;GM[4];B[hh](;W[ii])(;W[];B[ii])(;W[](;B[aa])(;B[bb])))").unwrap();
    assert_eq!(brief(&branching), "moves=h8i7&lines=1pi7-1pa15-1pb14");
    check_round_trips(&branching);
}

#[test]
fn a_record_opens_and_says_how_it_ended() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,12\n";
    for (file, winner, manner) in [
        (format!("[Rule \"Renju\"]\n{FORKING} g8 0-1"), Side::Two, Manner::Foul(cell("g8"))),
        (format!("{psq}8,8,3\n-1\n"), Side::Two, Manner::Foul(cell("h8"))),
        (format!("{psq}-1\n1,Renju\n"), Side::One, Manner::Stated),
        ("(;GM[1]SZ[15];B[hh];W[resign])".into(), Side::One, Manner::Resignation),
        ("h8 i9 resigns".into(), Side::Two, Manner::Resignation),
        ("(;GM[4]RE[W+T];B[hh])".into(), Side::Two, Manner::Time),
    ] {
        let study = open(Gomoku, &file).unwrap();
        assert_eq!(
            study.ending(),
            Some(Ending { outcome: Outcome::Won(winner), manner }),
            "{file}"
        );
        check_round_trips(&study);
    }
    let refusal =
        "line 2, column 24: move 9, `g8`, is not possible: Renju forbids Black two threes at once";
    check(Gomoku, &[(&format!("[Rule \"Renju\"]\n{FORKING} g8 b2 *"), refusal)]);
}

#[test]
fn the_rule_can_be_changed_where_the_moves_allow() {
    let free =
        Study::from_link(Gomoku, &format!("moves={FORKING}g8&lines=1b2&note.10=a&at=9")).unwrap();
    let renju = free.with_rule(Rule::Renju).unwrap();
    assert_eq!(
        brief(&renju),
        format!("rule=renju&moves={FORKING}&lines=1b2&tag.8.foul=g8&note.9=a&at=8")
    );
    assert!(renju.sgf().replace('\n', "").contains(";W[oa];B[gh])"));
    assert_eq!(brief(&renju.with_rule(Rule::Freestyle).unwrap()), brief(&free));
    let longer = Study::from_link(Gomoku, &format!("moves={FORKING}g8b2")).unwrap();
    assert!(longer.with_rule(Rule::Renju).unwrap_err().to_string().starts_with("move 9, `g8`"));
}

#[test]
fn an_opening_library_of_32_000_moves_opens() {
    let letters = || (b'a'..=b'o').map(char::from);
    let points =
        |rows: &'static str| rows.chars().flat_map(move |row| letters().map(move |it| [it, row]));
    let branches = |rows, rest: &str| {
        points(rows).map(|[x, y]| format!("(;{rest}[{x}{y}]@)")).collect::<String>()
    };
    let third = branches("abcdefg", "W").replace('@', "");
    let tree = branches("ijkl", "W").replace('@', &branches("m", "B")[..54].replace('@', &third));
    let study = open(Gomoku, format!("(;GM[4]RU[Renju];B[hh]{tree})")).unwrap();
    assert_eq!(study.move_count(), 1 + 60 * (1 + 6 * (1 + 105)));
}
