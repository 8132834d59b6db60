//! Othello transcripts as other programs write them.

use rules::Record;
use rules::othello::{Othello, Settings, tidy_transcript};

#[test]
fn each_notation_gives_the_same_moves() {
    for text in [
        "f5d6c3d3",
        "F5D6C3D3",
        "F5d6C3d3\r\n",
        "f5, d6, c3, d3",
        "f5-d6-c3-d3",
        "1. f5 d6 2. c3 d3 33-31",
        "1.F5 2.D6\n3.C3 4.D3",
        "f5 d6 pass c3 -- d3",
        "f5d6PAc3psd3",
        "[Event \"Open\"]\n[Black \"Ann\"]\n\n1. F5 {a book move} D6 2. C3 D3 *",
        "(;GM[Othello]PB[Ann]PW[Bo]TY[8]B[f5//0.01]W[d6/-1.5/2]B[C3]W[D3];)",
        "\u{a0}f5\u{a0}d6\tc3 d3",
    ] {
        assert_eq!(tidy_transcript(text), "f5d6c3d3", "{text:?}");
    }
}

#[test]
fn what_is_no_move_is_left_for_the_rules_to_refuse() {
    for text in ["f5 hello", "f5 d6 z9", "f5 f5", "f5 ä6", "f5 [d6 x"] {
        let moves = tidy_transcript(text);
        assert!(Record::<Othello>::replay(Settings::default(), &moves).is_err(), "{text}");
    }
}

#[test]
fn full_width_text_is_read_as_moves_and_as_a_bet() {
    let record = rules::Record::<rules::othello::Othello>::replay(Default::default(), "Ｃ４　ｅ３");
    assert_eq!(record.unwrap().moves(), "c4e3");
    assert_eq!(rules::othello::tidy_transcript("１．Ｃ４、Ｅ３"), "c4e3");
    assert_eq!(rules::blackjack::read_bet("　２５", 100), Ok(25));
    assert_eq!(rules::blackjack::read_bet("－５", 100), Err(rules::blackjack::BadBet::TooLow));
}
