//! The Swap2 opening: whose turn it is, and who has which colour.

use rules::gomoku::{Contest, Terms};
use rules::{Game, Illegal, Next, Outcome, Pairs, ReadError, Record, Settings, Side};

fn read(link: &str) -> Result<Record<Contest>, ReadError> {
    Record::read(&Pairs::parse(link)?)
}

#[test]
fn each_way_through_gives_the_turns_and_the_colours() {
    for (moves, turns, black) in [
        ("h8 i9 h6", "1112", None),
        ("h8 i9 h6 w j7 g7", "1112212", Some(Side::One)),
        ("h8 i9 h6 j7 g7", "111212", Some(Side::One)),
        ("h8 i9 h6 b j7 g7", "1112121", Some(Side::Two)),
        ("h8 i9 h6 t j7 g7", "1112221", None),
        ("h8 i9 h6 t j7 g7 b a1", "111222121", Some(Side::One)),
        ("h8 i9 h6 t j7 g7 w a1", "111222112", Some(Side::Two)),
        ("h8 i9 h6 t j7 g7 a1", "11122212", Some(Side::Two)),
    ] {
        let record = read(&format!("opening=swap2&moves={moves}")).unwrap();
        let turn = |count| match record.after(count).next() {
            Next::Turn(seat) => seat.digit(),
            _ => "-",
        };
        assert_eq!((0..=record.events().len()).map(turn).collect::<String>(), turns, "{moves}");
        let has_black = |&seat: &Side| record.game().colour(seat) == Some(Side::One);
        assert_eq!(Side::BOTH.into_iter().find(has_black), black, "{moves}");
        assert_eq!(record.moves(), moves.replace(' ', ""));
        assert_eq!(record.on_board().game(), record.game().board());
    }
}

#[test]
fn a_win_is_the_seats_whichever_colour_made_it() {
    for (link, seat) in [
        ("run=4&moves=a1 a3 b1 w b3 c1 c3 d1", Side::One),
        ("run=4&moves=a1 a3 b1 b b3 c1 c3 d1", Side::Two),
        ("run=3&moves=a1 a3 b1 t b3 c1", Side::Two),
    ] {
        let record = read(&format!("opening=swap2&{link}")).unwrap();
        assert_eq!(record.game().next(), Next::Over(Outcome::Won(seat)), "{link}");
    }
}

#[test]
fn a_pick_is_refused_out_of_its_place() {
    for (link, expected) in [
        ("opening=swap2&moves=h8 i9 b", Illegal::OutOfTurn),
        ("opening=swap2&moves=h8 i9 h6 b w", Illegal::OutOfTurn),
        ("opening=swap2&moves=h8 i9 h6 t j7 g7 t", Illegal::OutOfTurn),
        ("opening=swap2&moves=h8 i9 h6 h6", Illegal::Occupied),
        ("moves=h8 i9 h6 b", Illegal::Unknown),
    ] {
        assert!(
            matches!(read(link), Err(ReadError::Move { why, .. }) if why == expected),
            "{link}"
        );
    }
    assert_eq!(read("opening=pro").err(), Some(ReadError::key("opening")));
}

#[test]
fn only_what_differs_from_the_plain_game_is_written() {
    for (link, written) in [
        ("rule=freestyle&opening=free", "size=15&run=5"),
        ("opening=swap2&rule=renju", "size=15&run=5&rule=renju&opening=swap2"),
    ] {
        let mut pairs = Pairs::default();
        Terms::read(&Pairs::parse(link).unwrap()).unwrap().write(&mut pairs);
        assert_eq!(pairs.text(), written);
    }
}
