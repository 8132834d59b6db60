//! Moves and board strings, as people write them.

use crate::{PASSING, WIPE_OUT, brief, check, games, open};
use rules::Pairs;
use study::BoardGame::{Gomoku, Othello};
use study::{Collection, Start};

const USUAL: &str = "---------------------------OX------XO---------------------------";
const MIRRORED: &str = "---------------------------XO------OX---------------------------";

#[test]
fn each_notation_gives_the_same_moves() {
    let notations = [
        "f5d6c3d3",
        "F5d6C3d3\r\n",
        "\u{feff}f5, d6; c3,\td3.",
        "f5-d6–c3—d3",
        "+F5-D6+C3-D3",
        "1. f5 d6 2. c3 d3 33-31",
        "1.F5 2.D6\r3.C3 4.D3",
        "1) f5 2) d6 3: c3 4 d3",
        "1. f5 1... d6! 2. c3?! 2… d3 *",
        "1 f5 2 d6 3 c3 4 d3 (33–31)",
        "１．Ｆ５、Ｄ６　Ｃ３\u{a0}Ｄ３",
        "```\nf5d6\u{200b}c3d3\n```",
        "“f5 d6” ; a remark\nc3 d3",
    ];
    check(Othello, &notations.map(|text| (text, "moves=f5d6c3d3")));
    check(
        Gomoku,
        &[
            ("1. H8 I9 2. j10", "moves=h8i9j10"),
            ("x1", "line 1, column 1: move 1, `x1`, is not possible: it is off the board"),
        ],
    );
}

#[test]
fn a_pass_may_be_written_only_where_it_is_due() {
    let after = format!("moves={PASSING}e3");
    for pass in ["", "pass", " PASS ", "PA", "ps", " -- ", " (pass) ", "パス"] {
        check(Othello, &[(&format!("{PASSING}{pass}e3"), &after)]);
    }
    check(
        Othello,
        &[
            (&format!("{WIPE_OUT} pass pass"), &format!("moves={WIPE_OUT}")),
            ("f5 d6 pass c3", "line 1, column 7: move 3 is a pass, but there is a move to make"),
            (
                &format!("{PASSING}papae3"),
                "line 1, column 19: move 9 is a pass, but there is a move to make",
            ),
        ],
    );
}

#[test]
fn a_mirrored_start_keeps_its_moves_as_written() {
    let expected = format!("position={MIRRORED}X&moves=c5e6f3");
    check(
        Othello,
        &[
            ("c5e6f3", &expected),
            ("(;GM[2];B[c5];W[e6];B[f3])", &expected),
            ("c5 e6 a1", "line 1, column 7: move 3, `a1`, is not possible: it outflanks nothing"),
            ("a1", "line 1, column 1: move 1, `a1`, is not possible: it outflanks nothing"),
        ],
    );
}

#[test]
fn a_board_string_sets_up_a_position() {
    let white = format!("position={USUAL}O");
    let rows: Vec<&str> = (0..8).map(|row| &USUAL[8 * row..][..8]).collect();
    check(
        Othello,
        &[
            (&format!("{USUAL}O"), &white),
            (&format!("{} o; D6:+2; C5:-4;", USUAL.to_lowercase()), &white),
            (&format!("{}\r\nWhite to move", rows.join("\r\n")), &white),
            (&format!("{} W", USUAL.replace('X', "*").replace('-', ".")), &white),
            (&format!("{} ○", USUAL.replace('X', "●").replace('O', "○").replace('-', "—")), &white),
            (&format!("{USUAL} O d6 c4"), &format!("{white}&moves=d6c4")),
            (&format!("{USUAL} X f5"), "moves=f5"),
            ("-----OX--XO----- X b1", "size=4&moves=b1"),
            (
                &USUAL.replacen("---O", "--OO", 1),
                &format!("position={}O", USUAL.replacen("---O", "--OO", 1)),
            ),
            (&format!("{} f5", rows.join("\n")), "moves=f5"),
            (
                &format!("{} X", &USUAL[1..]),
                "line 1, column 1: 64 marks are no board and side to move",
            ),
            (&format!("{}O", "-".repeat(225)), "it is gomoku"),
        ],
    );
    check(
        Gomoku,
        &[
            (&format!("X{}O o8", "-".repeat(224)), "position=X224O&moves=o8"),
            (&format!("{USUAL}X"), "it is othello"),
        ],
    );
}

#[test]
fn a_file_with_a_game_on_each_line_is_a_list() {
    let file = format!("{WIPE_OUT} 13 0\n\n{USUAL} O; D6:+0;\nf5f5\n{PASSING}\n");
    let list = games(Othello, file).unwrap();
    assert_eq!((list.count(), list.heading(3).event.as_str()), (4, PASSING));
    assert_eq!(list.open(2).unwrap_err().place, Some((4, 3)));
    assert_eq!(brief(&list.open(1).unwrap()), format!("position={USUAL}O"));
    let wrapped = open(Othello, "f5 d6 c3 d3 c4 f4\nf6 f3 e6 e7 d7 g6").unwrap();
    assert_eq!(wrapped.move_count(), 12);
}

#[test]
fn a_transcript_is_tried_on_the_present_board_and_then_on_the_usual_one() {
    for (kind, present, text, expected) in [
        (Othello, "size=6", "c2", "size=6&moves=c2"),
        (Othello, "size=6", "f5", "moves=f5"),
        (Gomoku, "size=20", "t20", "size=20&run=5&moves=t20"),
        (Gomoku, "rule=renju&position=X224O", "a1", "rule=renju&moves=a1"),
    ] {
        let present = Start::read(kind, &Pairs::parse(present).unwrap()).unwrap();
        let study = Collection::read(text, &present).unwrap().open(0).unwrap();
        assert_eq!(brief(&study), expected);
    }
}
