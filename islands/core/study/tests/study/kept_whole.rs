//! A file comes back as it went in.

use crate::invariants::check_round_trips;
use crate::{brief, check, open};
use study::BoardGame::{Gomoku, Othello};

#[test]
fn sgf_keeps_its_facts_marks_and_unknown_properties() {
    let root =
        "EV[Cup]DT[2026-12-01]PC[Tartu]BR[5d]GC[A\nB]RE[W+T]RU[Soosõrv-8]MULTIGOGM[1]ZZ[a][b\\]]";
    let node = "N[Start]LB[aa:A][ob:x:y]TR[cc]BL[12.5]DO[]";
    let study =
        open(Gomoku, format!("(;GM[1]SZ[15]{root};B[hh]{node}SQ[aa:ba]MA[zz];W[ii])")).unwrap();
    let written = study.sgf().replace("]\n", "]");
    for part in [root, node].iter().flat_map(|it| it.split_inclusive("]").filter(|it| it.len() > 3))
    {
        assert!(written.contains(part), "{part} is not in {written}");
    }
    assert!(written.contains("SQ[aa][ba]") && !written.contains("MA["));
    let marks =
        study.node(1).annotation.marks().map(|mark| (mark.sign.name(), mark.cell.row, mark.text));
    let expected = [
        ("label", 14, "A"),
        ("label", 13, "x:y"),
        ("square", 14, ""),
        ("square", 14, ""),
        ("triangle", 12, ""),
    ];
    assert!(marks.eq(expected.map(|(sign, row, text)| (sign, row, text.to_owned()))));
    check_round_trips(&study);
}

#[test]
fn pgn_keeps_its_tags_glyphs_and_commands() {
    let tags = "[Event \"Cup\"]\n[Site \"?\"]\n[Date \"2026.12.01\"]\n[Round \"3\"]\n[Black \"Ann\"]\n[White \"?\"]\n\
        [Result \"0-1\"]\n[BlackElo \"1800\"]\n";
    let study =
        open(Othello, format!("{tags}\n1. f5!? {{[%clk 0:03:00] Usual.}} d6 $2 0-1")).unwrap();
    let moves = "1. f5 $5 {[%clk 0:03:00] Usual.} 1... d6 $2 0-1";
    assert_eq!(study.pgn(), format!("{tags}[Game \"Othello\"]\n[Size \"8\"]\n\n{moves}\n\n"));
    for part in ["EV[Cup]", "DT[2026.12.01]", "RO[3]", "RE[W+]", "XP[BlackElo:1800]"] {
        assert!(study.sgf().contains(part), "{part}");
    }
    check_round_trips(&study);
}

#[test]
fn words_before_a_variations_first_move_stay_with_it() {
    let expected = "moves=f5d6&lines=1f6e6&note.2=main&note.3=Why%20not%3A&at=2";
    check(
        Othello,
        &[
            ("1. f5 d6 {main} ({Why not:} 1... f6 2. e6)", expected),
            ("(;GM[2];B[f5](;W[d6]C[main])(;C[Why not:];W[f6];B[e6]))", expected),
        ],
    );
}

#[test]
fn a_line_separator_in_a_name_does_not_break_its_markdown_block() {
    let study = open(Othello, "(;GM[2]PB[A\u{2028}B]PW[C];B[f5]C[x])").unwrap();
    assert_eq!(brief(&open(Othello, study.markdown()).unwrap()), "moves=f5&note.1=x&at=1");
}

#[test]
fn one_file_of_both_games_opens_on_either_board() {
    let studies = [open(Othello, "f5d6").unwrap(), open(Gomoku, "f5d6").unwrap()];
    for write in [study::Study::sgf, study::Study::pgn] {
        for kind in [Othello, Gomoku] {
            let games = crate::games(kind, studies.iter().map(write).collect::<String>()).unwrap();
            let read = [0, 1].map(|index| games.open_on_either(index).unwrap().link());
            assert_eq!(read, studies.each_ref().map(study::Study::link));
        }
    }
}
