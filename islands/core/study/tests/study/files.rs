//! SGF, GGF, PGN and psq, as programs write them.

use crate::{PASSING, WIPE_OUT, brief, check, games, open};
use study::BoardGame::{Gomoku, Othello};

#[test]
fn any_encoding_and_line_ending_gives_the_same_game() {
    for text in [
        "[Black \"Šärk\"]\n[White \"?\"]\n\n1. f5 {a\nb} d6 *\n",
        "(;GM[2]\nPB[Šärk]\n;B[f5]C[a\nb];W[d6])\n",
    ] {
        for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
            let marked = format!("\u{feff}{text}");
            let mut files = vec![text.clone().into_bytes(), format!("{marked}\u{1a}").into_bytes()];
            files.push(text.chars().map(|c| if c == 'Š' { 0x8a } else { c as u8 }).collect());
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                files.push(marked.encode_utf16().flat_map(unit).collect());
            }
            for file in files {
                let study = open(Othello, &file).unwrap();
                assert_eq!(brief(&study), "moves=f5d6&first=%C5%A0%C3%A4rk&note.1=a%0Ab&at=2");
            }
        }
    }
}

#[test]
fn sgf_is_read_with_its_variations_set_up_and_rule() {
    let passing = "B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]";
    for pass in ["", ";B[]", ";B[tt]", ";B[PA]", ";b[pass]"] {
        let file = format!("(;GM[2];{passing}{pass};W[e3])");
        check(Othello, &[(&file, &format!("moves={PASSING}e3"))]);
    }
    check(
        Othello,
        &[
            ("(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)", "moves=f5d6"),
            ("From: Ann\n\n( ; gm[2] sz[8:8] ; b [FE] ; w[df] )", "moves=f5d6"),
            ("（；ＧＭ［２］；Ｂ［ｆ５］）", "moves=f5"),
            (
                "(;GaMe[2]SiZe[6]PlayerBlack[Ann]RE[B+Resign];Black[c2])",
                "size=6&moves=c2&first=Ann&tag.0.RE=B%2BResign&at=1",
            ),
            (
                "(;GM[2];B[f5](;W[d6];B[c3])(;C[a\\]\\\nb]W[f6](;B[e6])(;B[c4])))",
                "moves=f5d6c3&lines=1f6e6-4c4&note.4=a%5Db&at=3",
            ),
            ("(;GM[2]SZ[4];AB[a1]AE[bb]PL[W])", "size=4&position=X-----X--XO-----O"),
            ("(;GM[2]SZ[4]AB[a1:b1];W[a3])", "size=4&position=XX---OX--XO-----O&moves=a3"),
        ],
    );
    check(
        Gomoku,
        &[
            ("(;GM[4]SZ[15];B[hh];W[ii])", "moves=h8i7"),
            (
                "(;SZ[20]RU[Standard];B[tt];W[pa])",
                "size=20&run=5&rule=standard&moves=t1p20&tag.0.RU=Standard&at=2",
            ),
            ("(;GM[4]RU[RIF]AB[aa][ba]AW[ca])", "rule=renju&position=210XXO12O&tag.0.RU=RIF&at=0"),
            ("(;GM[4]RU[Japanese]AB[aa]PL[B];B[h8])", "position=210X14X&moves=h8"),
        ],
    );
}

#[test]
fn ggf_is_read_from_a_game_servers_archive() {
    let board = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
    let game =
        |rest: &str| format!("(;GM[Othello]PC[GGS/os]DT[2003]PB[ann]PW[bo]TY[8]{board}{rest};)");
    let file = format!(
        "1 {}\n2 {}{}\n",
        game("B[f5//0.01]W[D6/-1.5/2]"),
        game("B[a1]"),
        game("RE[-64.000:r]B[d3]")
    );
    let (list, facts) = (games(Othello, file).unwrap(), "tag.0.DT=2003&tag.0.PC=GGS%2Fos");
    assert_eq!((list.count(), list.heading(1).date.as_str()), (3, "2003"));
    assert_eq!(
        brief(&list.open(0).unwrap()),
        format!("moves=f5d6&first=ann&second=bo&{facts}&at=2")
    );
    assert_eq!(list.open(1).unwrap_err().place, Some((2, 133)));
    assert_eq!(
        brief(&list.open(2).unwrap()),
        format!("moves=d3&first=ann&second=bo&resigned=1&{facts}&at=1")
    );
    check(
        Othello,
        &[(
            "(;GM[Othello]TY[4r]BO[4 ----\n-*O-\n-O*-\n---- O]W[b1];)",
            "size=4&position=-----XO--OX-----O&moves=b1",
        )],
    );
}

#[test]
fn a_game_with_wrong_brackets_spoils_no_other_in_its_collection() {
    let list =
        games(Gomoku, "(;GM[4];B[aa](;W[bb])\n(;GM[4];B[cc]))\n(;GM[1])\n(;GM[4];B[dd])").unwrap();
    let opened: Vec<_> =
        (0..list.count()).map(|game| list.open(game).ok().map(|it| it.moves())).collect();
    assert_eq!(opened, [None, None, None, Some("d12".to_owned())]);
}

#[test]
fn pgn_is_read_with_its_variations_and_set_up() {
    check(
        Othello,
        &[
            (
                "% note\n[event \"A\"][black \"Ann \"Z\" \\\\\"]\n1. f5 d6 (1... f6 2. e6 (2. c4)) 2. c3 *",
                "moves=f5d6c3&first=Ann%20%22Z%22%20%5C&lines=1f6e6-4c4&tag.0.EV=A&at=3",
            ),
            (
                "[Result \"0-1\"]\n1. f5 d6 (f6) (f4 1-0) {flag} 0-1",
                "moves=f5d6&lines=1f6-1f4&tag.0.Result=0-1&note.2=flag&at=2",
            ),
            (
                "[FEN \"p3/1pP1/1Pp1/4 w - - 0 1\"]\n; d2\nc1",
                "size=4&position=-----OX--XO-X---O&moves=c1",
            ),
            ("[FEN \"-----OX--XO-X--- O\"]", "size=4&position=-----OX--XO-X---O"),
        ],
    );
}

#[test]
fn two_thousand_games_are_listed_at_once_and_a_bad_one_spoils_no_other() {
    let game = |number| {
        let moves = match number {
            7 => "1. e6 a1",
            8 => "1. e6 {never closed",
            _ => WIPE_OUT,
        };
        format!("[Event \"Open\"]\n[Black \"B{number}\"]\n[Result \"64-0\"]\n{moves}\n\n")
    };
    let file: String = (0..2000).map(game).collect();
    let list = games(Othello, &file).unwrap();
    let headings: Vec<_> = (0..list.count()).map(|game| list.heading(game)).collect();
    assert_eq!((headings.len(), headings[1999].names[0].as_str()), (2000, "B1999"));
    let bad: Vec<_> = (0..2000).filter_map(|game| list.open(game).err()?.place).collect();
    assert_eq!(bad, [(39, 7), (44, 7)]);
    assert_eq!(games(Gomoku, file).unwrap_err().to_string(), "it is othello");
}

#[test]
fn psq_is_read_with_its_players_and_league() {
    let six = "1,1,0\n1,3,0\n2,1,0\n2,3,0\n3,1,0\n3,3,0\n5,1,0\n5,3,0\n6,1,0\n7,3,0\n4,1,0\n9,9,0";
    check(
        Gomoku,
        &[
            (
                "Piskvorky 20x20, 11:11, 0\r\n16,16,0\r\n1,20,52\r\nA1.zip\r\nB.exe\r\n-1\r\n2,Freestyle1\r\n",
                "size=20&run=5&moves=p5a1&first=A1&second=B&tag.0.RE=W%2B&at=2",
            ),
            (
                "PISKVORKY 15X15, 11:11, 0\n8, 9, 7\n-1\n1,Renju",
                "rule=renju&moves=h7&tag.0.RE=B%2B&at=1",
            ),
            ("Piskvorky 15x15, 11:11, 0\n8,9,0\n9,9,0", "moves=h7i7"),
            (
                &format!("Piskvorky 15x15\n{six}"),
                "rule=standard&moves=a15a13b15b13c15c13e15e13f15g13d15i7",
            ),
        ],
    );
}

#[test]
fn renju_files_open_whichever_number_they_give_the_game_and_go_does_not() {
    let (plain, renju) =
        ("moves=h8i9", |name| format!("rule=renju&moves=h8i9&tag.0.RU={name}&at=2"));
    for (head, expected) in [
        ("GM[1]SZ[15]", plain),
        ("GM[1]SZ[15]KM[0.0]HA[0]", "moves=h8i9&tag.0.HA=0&tag.0.KM=0.0&at=2"),
        ("GM[5]", plain),
        ("GM[1]SZ[15]RU[Soosõrv-8]", &renju("Soos%C3%B5rv-8")),
        ("GM[1]SZ[15]RU[Tarannikov]", &renju("Tarannikov")),
        ("GM[1]SZ[19]", "it is another game"),
        ("GM[1]SZ[15]KM[6.5]", "it is another game"),
    ] {
        check(Gomoku, &[(&format!("(;{head};B[hh];W[ig])"), expected)]);
    }
    check(Othello, &[("(;GM[1]SZ[15];B[hh])", "it is gomoku")]);
}

#[test]
fn sgf_is_decoded_as_it_says() {
    // The second byte of this character in Shift JIS is a backslash.
    for (label, comment) in [("Shift_JIS", "可能"), ("gb2312", "黑胜"), ("windows-1251", "ничья")]
    {
        let text = format!("(;GM[4]CA[{label}];B[hh]C[{comment}];W[hi])");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        for file in [&*encoding.encode(&text).0, text.as_bytes()] {
            let study = open(Gomoku, file).unwrap();
            assert!(study.moves() == "h8h7" && study.sgf().contains(comment), "{label}");
        }
    }
}

#[test]
fn a_zero_in_a_comment_and_moves_beyond_the_usual_board_are_read() {
    assert_eq!(open(Gomoku, "(;GM[4];B[hh]C[a\0b])").unwrap().moves(), "h8");
    assert_eq!(open(Gomoku, "k10 r18").unwrap().board().size(), 20);
}

#[test]
fn a_pass_is_left_out_of_the_sgf_that_is_written() {
    let sgf = open(Othello, format!("{PASSING}e3")).unwrap().sgf();
    assert!(sgf.replace('\n', "").ends_with(";W[c1];W[e3])"), "{sgf}");
}
