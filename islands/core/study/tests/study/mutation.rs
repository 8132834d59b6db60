//! Seeded damage to files of every format, down to their encodings.

use crate::sample::Dice;

const FILES: [&str; 12] = [
    "1. F5 {a} D6 (1... f6 2. e6) 2. C3 $1 -- d3! 33-31",
    "[Event \"A\"]\r\n[Black \"Ann\"]\r\n[Result \"64-0\"]\r\ne6f4e3f6g5d6e7f5c5\r\n\r\n[Event \"B\"]\r\nd3c3b3b2f5a3a1c1 pass e3 *",
    "[FEN \"8/8/8/3Pp3/3pP3/8/8/8 w - - 0 1\"]\n1. d3 1-0",
    "2 (;GM[Othello]TY[4]RE[+2.000:r]BO[4 ---- -O*- -*O- ---- *]B[a2//0.1]W[A1];)(;GM[Othello]B[f5];)",
    "(;GM[4]SZ[15]RU[Renju]AddBlack[aa:bb]AW[hh]PL[W];W[ii]C[a\\]](;B[jj])(;B[kk];W[ll]))",
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,15\r\n10,8,3\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n",
    "---------------------------OX------XO--------------------------- X; F5:+0;\n-----XO--OX----- O",
    "(;GM[1]SZ[15]EV[Cup]RE[W+T]RU[RIF];B[hh]LB[aa:A]TR[bb:cc](;C[why];W[];B[ii]N[x])(;W[resign]))",
    "[Black \"a\"]\n[GameType \"61,15\"]\n1. d11 e13 2. e14! black 3. d10 {[%TR d4] b} pass h8 $2 1-0",
    "f5d6c3\n\nBlack: Ann\nWhite: Bo\nYear: 2026\nNotes: a",
    r#"{"players":[{"name":"A"}],"position":{"moves":[{"m":"F5"},{"m":"D6"},{"s":"LOSE:RESIGN"}]}}"#,
    "See <https://example.org/fi/gomoku/play.html#opening=swap2&amp;first=A%20B&amp;moves=h8i9h6bj7>.",
];
#[rustfmt::skip]
const SPLINTERS: [&str; 48] = [
    "", "0", "26", "255", "4294967296", "-", "—", "(", ")", "(;", ";", "[", "]", "\\", "{", "}", "\"", "\n", "\r", " ",
    "\u{feff}", "Ｆ５", "［", "ä", "…", "pass", "PA", "tt", "z26", "a0", "B[]", "AB[aa:zz]", "AE[d4]", "PL[W]", "SZ[26]",
    "RE[W+R]", "C[", "[Event \"", "1-0", "*", "#", "%23", "&lines=1", "&note.1=", "&at=", "&position=", "```", "&open=1",
];

fn sample(dice: &mut Dice) -> Vec<u8> {
    let text = match dice.below(12) {
        0 => dice.study().sgf(),
        1 => dice.study().link().split_once('&').unwrap().1.to_owned(),
        2 => dice.study().transcript(),
        3 => dice.study().markdown(),
        4 => dice.study().pgn(),
        _ => dice.pick(&FILES).to_owned(),
    };
    match dice.below(20) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// A sample with one to three changes.
pub fn mangled(dice: &mut Dice) -> Vec<u8> {
    let mut file = sample(dice);
    for _ in 0..=dice.below(3) {
        let (longest, patch) = match dice.below(7) {
            0 => (file.len(), Vec::new()),
            1 => (1, vec![dice.below(256) as u8]),
            2 => (1, vec![b'0' + dice.below(10) as u8]),
            3 => (8, sample(dice).into_iter().skip(dice.below(60)).take(dice.below(90)).collect()),
            _ => (3, dice.pick(&SPLINTERS).as_bytes().to_vec()),
        };
        let start = dice.below(file.len() + 1);
        let end = file.len().min(start + dice.below(longest + 1));
        file.splice(start..end, patch);
    }
    file
}
