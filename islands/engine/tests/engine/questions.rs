//! The worker's protocol.

use engine::answer;

#[test]
fn games_vary_with_the_seed() {
    for game in ["othello", "gomoku"] {
        let first_move =
            |seed| answer(&format!("game={game}&ask=move&level=4&seed={seed}")).unwrap().text();
        assert!(
            (0..12).map(first_move).collect::<std::collections::BTreeSet<_>>().len() > 2,
            "{game}"
        );
    }
}

#[test]
fn a_review_finds_the_block_that_was_missed() {
    let review = answer("game=gomoku&ask=review&moves=e8 d8 f8 d9 g8 c10 h8 a1 i8").unwrap();
    let all =
        |key| review.iter().filter(|pair| pair.0 == key).map(|pair| pair.1).collect::<Vec<_>>();
    assert_eq!((all("advantage").len(), all("advantage")[9]), (10, "200"));
    assert!(all("slip")[0].starts_with("7 2 a1 i8 "), "{:?}", all("slip"));
}

#[test]
fn a_senseless_question_has_no_answer() {
    for question in [
        "",
        "game=chess&ask=move",
        "game=othello&ask=move&level=6",
        "game=othello&ask=move&moves=a1",
        "game=blackjack&ask=advice",
        "game=othello&ask=solve&position=XO",
    ] {
        assert_eq!(answer(question), None, "{question}");
    }
}
