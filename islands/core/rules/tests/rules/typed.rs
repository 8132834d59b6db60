//! Text as a Japanese keyboard types it.

#[test]
fn full_width_text_is_read_as_moves_and_as_a_bet() {
    let record = rules::Record::<rules::othello::Othello>::replay(Default::default(), "Ｃ４　ｅ３");
    assert_eq!(record.unwrap().moves(), "c4e3");
    assert_eq!(rules::blackjack::read_bet("　２５", 1..=100), Ok(25));
    assert_eq!(rules::blackjack::read_bet("－５", 1..=100), Err(rules::blackjack::BadBet::TooLow));
}
