//! Games that start from a set-up position.

use rules::gomoku::{Contest, Gomoku};
use rules::othello::Othello;
use rules::{Game, Next, Outcome, Pairs, ReadError, Record, Settings, Side};

fn read<G: Game>(link: &str) -> Result<Record<G>, ReadError> {
    Record::read(&Pairs::parse(link)?)
}

fn written<G: Game>(link: &str) -> String {
    let mut pairs = Pairs::default();
    read::<G>(link).unwrap().settings().write(&mut pairs);
    pairs.text()
}

#[test]
fn a_position_gives_the_size_and_is_written_one_way() {
    let full = format!("XO{}O", "-".repeat(62));
    for link in ["position=xo62o", "size=8&position=XO-60-%20O", &format!("position={full}")] {
        assert_eq!(written::<Othello>(link), format!("size=8&position={full}"));
    }
    assert_eq!(written::<Othello>("position=-XO--95X"), "size=10&position=1XO97X");
    assert_eq!(written::<Contest>("position=675OO"), "size=26&run=5&position=675OO");
}

#[test]
fn what_is_no_position_of_the_game_is_refused_by_its_key() {
    let refused = Some(ReadError::key("position"));
    for position in [
        "",
        "X",
        "64",
        "63X",
        "65X",
        "49X",
        "324X",
        "XO62-",
        "XZ62X",
        "ä63X",
        "99999999999999999999X",
    ] {
        assert_eq!(read::<Othello>(&format!("position={position}")).err(), refused, "{position}");
    }
    for link in
        ["position=64X", "size=20&position=225X", "position=XXXXX10OOOOO205X", "position=729X"]
    {
        assert_eq!(read::<Gomoku>(link).err(), refused, "{link}");
    }
    let swap2 = read::<Contest>("opening=swap2&position=225X");
    assert_eq!(swap2.err(), Some(ReadError::key("opening")));
}

#[test]
fn play_goes_on_from_it_by_the_rules() {
    let passes = read::<Othello>("position=OX62X").unwrap();
    assert_eq!(
        (passes.game().next(), passes.game().passed()),
        (Next::Turn(Side::Two), Some(Side::One))
    );
    let white_wins = Next::Over(Outcome::Won(Side::Two));
    assert_eq!(read::<Othello>("position=OX62X&moves=c1").unwrap().game().next(), white_wins);
    assert_eq!(read::<Othello>("position=64X").unwrap().game().next(), Next::Over(Outcome::Drawn));
    for link in ["position=OOOO221O&moves=e1", "position=OOOOO220O", "position=OOOO221X&moves=h8e1"]
    {
        let record = read::<Gomoku>(link).unwrap();
        assert_eq!(
            (record.game().next(), record.game().winning().len()),
            (white_wins, 5),
            "{link}"
        );
    }
    assert!(read::<Gomoku>("rule=renju&position=XXX-XX219X&moves=d1").is_err());
}
