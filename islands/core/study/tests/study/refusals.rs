//! What is refused, with its place and its cause.

use crate::{WIPE_OUT, check, games, open};
use rules::{Illegal, ReadError};
use study::BoardGame::{Gomoku, Othello};
use study::{Cause, Refusal, limits};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\n";

#[test]
fn the_other_boards_game_is_not_opened() {
    check(
        Othello,
        &[
            (PSQ, "it is gomoku"),
            ("(;GM[4];B[fe])", "it is gomoku"),
            ("(;GM[1];B[fe])", "it is another game"),
            ("```gomoku\nmoves: f5\n```", "it is gomoku"),
        ],
    );
    check(Gomoku, &[(WIPE_OUT, "it is othello"), ("(;GM[Othello]B[f5];)", "it is othello")]);
}

#[test]
fn a_file_that_is_cut_short_or_has_more_after_it_is_not_opened() {
    check(
        Othello,
        &[
            (" \n", "there is no game in it"),
            ("1-0", "there is no game in it"),
            ("f5d6c", "line 1, column 5: `c` has no meaning here"),
            ("1. f5 d6 2.", "line 1, column 10: it is cut short"),
            ("f5 d6 (f6", "line 1, column 10: it is cut short"),
            ("f5 d6 hello", "line 1, column 7: `hello` has no meaning here"),
            ("f5 d6 1-0 c3", "line 1, column 11: `c3` has no meaning here"),
            ("f5 d6 7", "line 1, column 7: `7` has no meaning here"),
            ("[Result \"31-33\"]\n1. F5 D6\n", "line 2, column 9: it is cut short"),
            ("[Event \"A\"]\n[Black \"An", "line 2, column 11: it is cut short"),
            ("[Event \"A\"]\n", "line 2, column 1: it is cut short"),
            ("(;GM[2];B[f5];W[d", "line 1, column 18: it is cut short"),
            ("(;GM[2];B[f5])\n;W[d6])", "line 2, column 1: `;W[d6])` has no meaning here"),
            ("(;GM[2];B[f5] x ;W[d6])", "line 1, column 15: `x` has no meaning here"),
            ("```othello\nmoves: f5", "line 2, column 10: it is cut short"),
        ],
    );
    check(
        Gomoku,
        &[
            (&PSQ[..15], "line 1, column 16: it is cut short"),
            (&PSQ[..35], "line 3, column 4: it is cut short"),
            (PSQ, "line 4, column 1: it is cut short"),
            (&format!("{PSQ}10"), "line 4, column 1: it is cut short"),
            (&format!("{PSQ}10,"), "line 4, column 1: it is cut short"),
            (&format!("{PSQ}7,x,0\n7,7,0\n-1"), "line 4, column 1: `7,x,0` has no meaning here"),
            (
                &format!("{PSQ}A\nB\n-1\n7,7,0\nmore"),
                "line 7, column 1: `7,7,0` has no meaning here",
            ),
        ],
    );
}

#[test]
fn a_result_must_be_that_of_the_moves() {
    let pgn = |result| open(Othello, format!("[Result \"{result}\"]\n{WIPE_OUT}"));
    for result in
        ["13-0", "64 – 0", "1-0", "B+13", "B+64", "B+", "+64.000", "W+T", "-2.0:t", "*", "?"]
    {
        assert!(pgn(result).is_ok(), "{result}");
    }
    for result in ["12-0", "0-64", "0-1", "1/2-1/2", "W+13", "B+12", "W+R", "0", "-64.000"] {
        let refusal = Refusal { cause: Cause::Result(result.into()), place: Some((1, 10)) };
        assert_eq!(pgn(result).unwrap_err(), refusal);
    }
    let five = "(;GM[4]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
    check(Gomoku, &[(five, "line 1, column 11: the moves do not end in the result `W+`")]);
}

#[test]
fn a_move_or_a_rule_that_cannot_be_played_is_named() {
    check(
        Othello,
        &[
            (
                "(;GM[2];B[f5];B[d6])",
                "line 1, column 17: move 2, `d6`, is not possible: it is out of turn",
            ),
            (
                "(;GM[2];B[f5]\n(;W[d6])(;W[?]))",
                "line 2, column 13: move 2, `?`, is not possible: that is not a move of this game",
            ),
            ("f5 d0", "line 1, column 4: move 2, `d0`, is not possible: it is off the board"),
            ("(;GM[2]SZ[7])", "line 1, column 11: `SZ[7]` cannot be played here"),
            ("(;GM[Othello]TY[8a]B[f5];)", "line 1, column 17: `TY[8a]` cannot be played here"),
            ("(;GM[2];B[f5];AB[a1])", "line 1, column 18: `AB[a1]` cannot be played here"),
            ("(;GM[2]AB[j9])", "line 1, column 11: `AB[j9]` cannot be played here"),
        ],
    );
    check(
        Gomoku,
        &[
            ("(;GM[4]RU[Caro])", "line 1, column 11: `RU[Caro]` cannot be played here"),
            ("(;GM[4]SZ[15:20])", "line 1, column 11: `SZ[15:20]` cannot be played here"),
            ("Piskvorky 30x30, 11:11, 0\n", "line 1, column 11: `30x30` cannot be played here"),
            (
                &format!("{PSQ}8,8,0\n7,7,0\n-1"),
                "line 5, column 1: move 3, `h8`, is not possible: that place is taken",
            ),
        ],
    );
}

#[test]
fn what_is_past_a_limit_is_refused_for_that_limit() {
    let fill = |head: &str, piece: &str| [head, &piece.repeat(5_500_000 / piece.len())].concat();
    for (file, cause) in [
        (" ".repeat(limits::FILE + 1), Cause::TooLarge),
        (fill("", "(;GM[2])"), Cause::TooManyGames),
        (fill("", "(;"), Cause::TooElaborate),
        (fill("f5", "("), Cause::TooElaborate),
        (fill("(;", "C[long];"), Cause::TooElaborate),
        (fill("", "(;C["), Cause::CutShort),
        (fill("moves=", "f5"), Cause::TooLongLink),
    ] {
        let refusal = games(Othello, &file).and_then(|games| games.open(0)).unwrap_err();
        assert_eq!(refusal.cause, cause);
    }
}

#[test]
fn a_picture_is_said_to_hold_no_game() {
    let refusal =
        games(Othello, "\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR(;a").and_then(|games| games.open(0));
    assert_eq!(refusal.unwrap_err().cause, Cause::Empty);
}

#[test]
fn every_cause_has_its_words_in_every_language() {
    let text = || "x".to_owned();
    let causes = [
        Cause::Empty,
        Cause::TooLarge,
        Cause::TooLongLink,
        Cause::TooManyGames,
        Cause::TooManyMoves,
        Cause::TooElaborate,
        Cause::Database("x"),
        Cause::Unexpected(text()),
        Cause::CutShort,
        Cause::OtherGame(None),
        Cause::OtherGame(Some(Othello)),
        Cause::OtherGame(Some(Gomoku)),
        Cause::Unsupported(text()),
        Cause::BoardLength(1),
        Cause::Illegal(Illegal::Over),
        Cause::Pass(1),
        Cause::Result(text()),
    ];
    for language in ["en", "fi", "et"] {
        let path =
            format!("{}/../../../content/{language}/strings.toml", env!("CARGO_MANIFEST_DIR"));
        let strings = std::fs::read_to_string(path).unwrap();
        let say = |key: &str, values: &[(&str, &str)]| {
            let line = strings.lines().find_map(|line| line.strip_prefix(&format!("{key} = ")));
            let fill = |text: String, (name, value): &(&str, &str)| {
                assert!(text.contains(&format!("{{{name}}}")), "{key} lacks {name}");
                text.replace(&format!("{{{name}}}"), value)
            };
            values.iter().fold(line.expect(key).to_owned(), fill)
        };
        for cause in causes.clone() {
            let words = Refusal { cause, place: Some((2, 3)) }.words(&say, &ReadError::to_string);
            assert!(!words.contains('{'), "{words}");
        }
    }
}
