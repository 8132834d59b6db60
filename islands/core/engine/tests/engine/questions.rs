//! The worker's protocol.

use engine::{Known, answer, reply};
use rules::{Ask, BoardAnswer, Cell, Question, gomoku::Gomoku, othello::Othello, pig};

fn question(game: &str, ask: Ask, link: &str, seed: u64) -> Question {
    Question { game: game.to_owned(), link: link.to_owned(), ask, seed }
}

#[test]
fn games_vary_with_the_seed() {
    fn openings<G: Known<Answer = BoardAnswer>>() -> usize {
        let first = |seed| answer::<G>(&question(G::SLUG, Ask::Move { level: 4 }, "", seed));
        let moves = (0..12).map(|seed| format!("{:?}", first(seed).unwrap()));
        moves.collect::<std::collections::BTreeSet<_>>().len()
    }
    assert!(openings::<Othello>() > 2 && openings::<Gomoku>() > 2);
}

#[test]
fn a_set_up_position_is_played_for_the_side_to_move() {
    // Each side has four in a row, and the stones cannot have come in turns.
    for (turn, wins) in [("X", "e1"), ("O", "e3"), ("X", "e1")] {
        let link = format!("position=XXXX26OOOO188OOO{turn}");
        let asked = question("gomoku", Ask::Move { level: 4 }, &link, 0);
        assert_eq!(answer::<Gomoku>(&asked).and_then(BoardAnswer::cell), Cell::parse(wins));
    }
    let asked = question("othello", Ask::Hint, "position=OX62O", 0);
    assert_eq!(answer::<Othello>(&asked).and_then(BoardAnswer::cell), Cell::parse("c1"));
}

#[test]
fn masterminds_review_is_the_same_whatever_the_seed() {
    let link = "colours=16&pegs=8&moves=s0102030405060708 g0102030409091010 g0102030405060708";
    let asked = |seed| postcard::to_allocvec(&question("mastermind", Ask::Review, link, seed));
    assert_eq!(reply(&asked(1).unwrap()).unwrap(), reply(&asked(2).unwrap()).unwrap());
}

#[test]
fn a_reply_is_the_answer_of_the_game_that_was_asked_about() {
    let asked = postcard::to_allocvec(&question("pig", Ask::Advice, "moves=r6r6r6r6r6", 0));
    let advice: pig::Advice = postcard::from_bytes(&reply(&asked.unwrap()).unwrap()).unwrap();
    assert!(advice.hold && (0.5..1.0).contains(&advice.chance), "{advice:?}");
}

#[test]
fn a_senseless_question_has_no_answer() {
    assert_eq!(reply(&[]), None);
    for (game, ask, link) in [
        ("chess", Ask::Hint, ""),
        ("othello", Ask::Move { level: 0 }, ""),
        ("othello", Ask::Move { level: 6 }, ""),
        ("othello", Ask::Hint, "moves=a1"),
        ("othello", Ask::Solve, "position=XO"),
        ("othello", Ask::Judge, ""),
        ("othello", Ask::Opening, "size=7"),
        ("gomoku", Ask::Values, "moves=a1a1"),
        ("blackjack", Ask::Advice, ""),
        ("pig", Ask::Review, ""),
    ] {
        let message = postcard::to_allocvec(&question(game, ask, link, 0)).unwrap();
        assert_eq!(reply(&message), None, "{game} {ask:?} {link}");
    }
}
