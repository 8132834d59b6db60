//! Standard Gomoku's exact runs, and what Renju forbids.

use crate::players::play;
use crate::sample::seeded;
use rules::gomoku::{Gomoku, Rule, Settings, foul};
use rules::{Cell, Game, Illegal, Next, Outcome, Pairs, ReadError, Record, Side};

fn read(link: &str) -> Result<Gomoku, ReadError> {
    Ok(Record::<Gomoku>::read(&Pairs::parse(link)?)?.game().clone())
}

/// What a black stone on h8 would be, among these black and white ones.
fn on_h8(black: &str, white: &str) -> Option<Illegal> {
    let has = |cells: &str, cell| cells.split(' ').any(|text| Cell::parse(text) == Some(cell));
    let stones = |cell| Side::BOTH.into_iter().find(|side| has([black, white][side.index()], cell));
    foul(&stones, Cell::new(7, 7))
}

#[test]
fn an_overline_wins_only_in_freestyle_and_for_white_in_renju() {
    let (black, white) =
        ("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "o15 a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1");
    let after = |rule, moves| read(&format!("rule={rule}&moves={moves}"));
    let won = |side| Ok(Next::Over(Outcome::Won(side)));
    assert_eq!(after("freestyle", black).map(|game| game.next()), won(Side::One));
    assert_eq!(after("renju", white).map(|game| game.next()), won(Side::Two));
    for moves in [black, white] {
        assert!(
            after("standard", moves).is_ok_and(|game| game.is_overlong() && !game.next().is_over())
        );
    }
    assert!(matches!(
        after("renju", black),
        Err(ReadError::Move { number: 11, why: Illegal::Overline, .. })
    ));
}

#[test]
fn a_five_made_with_an_overline_wins_alone() {
    let moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d2 k9 d3 m9 d4 o9 d5 a11 d1";
    for rule in ["standard", "renju"] {
        assert_eq!(read(&format!("rule={rule}&moves={moves}")).unwrap().winning().len(), 5);
    }
}

#[test]
fn each_forbidden_point_has_its_reason() {
    use Illegal::{Overline, TwoFours, TwoThrees};
    for (what, black, white, why) in [
        ("six", "e8 f8 g8 i8 j8", "", Some(Overline)),
        ("fours that cross", "e8 f8 g8 h5 h6 h7", "d8 h4", Some(TwoFours)),
        ("fours in one line", "e8 g8 i8 k8", "", Some(TwoFours)),
        ("fours in one line, of pairs", "d8 e8 g8 j8 k8", "", Some(TwoFours)),
        ("threes that cross", "f8 g8 h6 h7", "", Some(TwoThrees)),
        ("threes with gaps", "e8 f8 j10 k11", "", Some(TwoThrees)),
        ("a four and two threes", "e8 f8 g8 h6 h7 f6 g7", "", Some(TwoThrees)),
        ("an open four", "e8 f8 g8", "", None),
        ("a four and a three", "e8 f8 g8 h6 h7", "", None),
        ("a closed three", "f8 g8 h6 h7", "e8", None),
        ("a three with no room", "f8 g8 h6 h7", "d8 j8", None),
        ("a three that could only grow into six", "c8 f8 g8 k8 h6 h7", "", None),
        ("a four that could only become six", "c8 e8 f8 g8 h5 h6 h7", "i8", None),
        ("a five and two threes", "d8 e8 f8 g8 h6 h7 f6 g7", "", None),
        // The row's only open four is at g8.
        ("a three whose fourth stone makes two fours", "e8 f8 h6 h7 g9 g10 g11", "", None),
        ("a three whose fourth stone makes a five", "e8 f8 h6 h7 g9 g10 g11 g12", "", None),
        ("a three whose fourth stone makes two threes", "e8 f8 h10 h11 g6 g7 e6 f7", "", None),
    ] {
        assert_eq!(on_h8(black, white), why, "{what}");
    }
}

#[test]
fn points_are_forbidden_only_to_black_and_only_in_renju() {
    let (moves, h8) = ("f8 a1 g8 a3 h6 a5 h7", Cell::new(7, 7));
    let mut game = read(&format!("rule=renju&moves={moves} a7")).unwrap();
    let before = game.clone();
    assert_eq!((game.apply(h8), &game), (Err(Illegal::TwoThrees), &before));
    assert!(read(&format!("rule=renju&moves={moves}")).unwrap().allows(h8));
    assert!(read(&format!("rule=standard&moves={moves} a7")).unwrap().allows(h8));
}

#[test]
fn renju_is_five_on_fifteen() {
    for (link, key) in
        [("size=19&rule=renju", "size"), ("run=4&rule=renju", "run"), ("rule=caro", "rule")]
    {
        assert_eq!(read(link), Err(ReadError::key(key)));
    }
    assert!(read("size=19&run=4&rule=standard").is_ok());
}

#[test]
fn what_is_forbidden_is_the_same_in_a_mirror() {
    let (settings, mut forbidden) = (Settings::default().with_rule(Rule::Renju).unwrap(), 0);
    let mirrors: [fn(Cell) -> Cell; 2] =
        [|cell| Cell::new(cell.row, cell.column), |cell| Cell::new(14 - cell.column, cell.row)];
    for seed in 0..20 {
        play::<Gomoku>(settings, &mut seeded(seed), |record| {
            let game = record.game();
            let empty = Cell::all(15).filter(|&cell| game.piece(cell).is_none());
            for cell in empty.filter(|_| game.next() == Next::Turn(Side::One)) {
                let seen = mirrors.map(|mirror| foul(&|at| game.piece(mirror(at)), mirror(cell)));
                assert_eq!(seen, [game.forbidden(cell); 2], "{}", record.moves());
                forbidden += u32::from(seen[0].is_some());
            }
        });
    }
    assert!(forbidden > 100, "{forbidden}");
}

#[test]
fn black_draws_when_all_that_is_left_is_forbidden() {
    // Pairs that shift from row to row hold no five. Row 1 is changed so that d1 would make six.
    let is_black = |cell: Cell| match (cell.row, cell.column) {
        (0, column) => column < 6 || column == 9,
        (row, column) => (column / 2 + row) % 2 == 0,
    };
    let cells = || Cell::all(15).filter(|&cell| cell != Cell::new(3, 0));
    let (mut black, mut white): (Vec<Cell>, Vec<Cell>) = cells().partition(|&cell| is_black(cell));
    // White's run in row 1 is broken too, which evens the count.
    black.extend(white.extract_if(.., |cell| [Cell::new(12, 0)].contains(cell)));
    assert_eq!([black.len(), white.len()], [112; 2]);
    let mut game = Gomoku::new(&Settings::default().with_rule(Rule::Renju).unwrap());
    for white in white {
        let place = black.iter().position(|&cell| game.allows(cell)).unwrap();
        game.apply(black.remove(place)).and_then(|()| game.apply(white)).unwrap();
    }
    assert_eq!((game.played(), game.next()), (224, Next::Over(Outcome::Drawn)));
}
