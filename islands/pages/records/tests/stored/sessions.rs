//! Any session of each game survives its save and its link.

use crate::corpus;
use play::memory::Memory;
use play::{Play, Session, Sides};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Seeded};
use rules::{Cell, Event, Game, Next, Pairs, ReadError, Side, below};

const NAMES: [&str; 6] = [
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "<b>&\"'",
    "Ann & Bo=#1%",
    "שרה",
    "abcdefghijklmnopqrstuvw👨‍👩‍👧‍👦",
    "a+b&end=1",
];

fn open<P: Play>(link: &str) -> Result<Session<P>, ReadError> {
    Session::from_link(&play::link::read(link)?, &*Memory::new(0))
}

/// Plays one of `moves` or an outcome of chance, if the game goes on.
fn advance<P: Play>(session: &mut Session<P>, moves: &[String], rng: &mut Seeded) {
    let before = session.record.events().len();
    while session.record.events().len() == before && !session.game().next().is_over()
        || session.game().next() == Next::Chance
    {
        let wants_chance = session.game().next() == Next::Chance || below(rng, 10) > 0;
        if let Some(event) = session.game().draw(rng).filter(|_| wants_chance) {
            session.record.push(event).unwrap();
        } else {
            let _ = session.record.extend(&moves[below(rng, moves.len() as u32) as usize]);
        }
    }
}

/// All that a session holds, in a form that can be compared.
fn contents<P: Play>(session: &Session<P>) -> String {
    let Session {
        record,
        undone,
        names,
        options,
        notes,
        series,
        id,
        round,
        chapter,
        revision,
        guest,
        assisted,
        counted,
        played,
        trail,
        stop,
        clocks,
        friendship,
        sent,
    } = session;
    let undone: Vec<String> = undone.iter().map(|event| event.text()).collect();
    format!(
        "{:?}",
        (
            record.moves(),
            undone,
            names,
            options,
            notes,
            series,
            (id, played, trail, stop, clocks, friendship, sent),
            (round, chapter),
            revision,
            guest,
            assisted,
            counted
        )
    )
}

fn assert_round_trips<P: Play>(session: &Session<P>) {
    let saved = corpus::session::<P>(&session.saved().text()).unwrap();
    assert_eq!(contents(&saved), contents(session));
    let linked = open::<P>(&session.link()).unwrap();
    assert_eq!(linked.record.moves(), session.record.visible_moves());
    assert_eq!(
        (linked.guest, &linked.names, &linked.options),
        (true, &session.names, &session.options)
    );
    assert!([saved, linked].iter().all(|copy| copy.record.settings() == session.record.settings()));
}

fn check<P: Play>(links: &[&str], moves: impl IntoIterator<Item = impl ToString>) {
    let moves: Vec<String> = moves.into_iter().map(|text| text.to_string()).collect();
    let mut rng = Seeded::seed_from_u64(1);
    for (round, link) in links.iter().cycle().take(12).enumerate() {
        let mut link = Pairs::parse(link).unwrap();
        link.push("first", NAMES[round % 6]);
        link.push("second", NAMES[(round + 1) % 6]);
        let mut session = open::<P>(&link.text()).unwrap();
        assert_eq!(
            session.person(Side::One, &*Memory::new(0)) == NAMES[round % 6],
            P::WITH_FRIENDS
        );
        session.id = format!("game-{round}");
        session.notes.push("a&b", NAMES[round % 6]);
        while !session.game().next().is_over() {
            advance(&mut session, &moves, &mut rng);
            [session.round, session.revision, session.series[0], session.series[1], session.sent] =
                [(); 5].map(|()| below(&mut rng, u32::MAX));
            [session.guest, session.assisted, session.counted] =
                [(); 3].map(|()| below(&mut rng, 2) == 0);
            if session.record.events().len() < 60 || session.game().next().is_over() {
                assert_round_trips(&session);
            }
        }
        for _ in (0..3).filter(|_| P::SIDES == Sides::Seated) {
            session.undone.extend(session.record.pop());
            assert_round_trips(&session);
        }
    }
}

#[test]
fn dice_a_roo_sessions() {
    check::<dice_a_roo::DicePlay>(&[""], ["q"]);
}

#[test]
fn pig_sessions() {
    check::<pig::PigPlay>(&["", "opponent=hold20"], ["h"]);
}

#[test]
fn blackjack_sessions() {
    check::<blackjack::BlackjackPlay>(&["", "rules=casino"], ["b1", "b15", "t", "k", "x", "p"]);
}

#[test]
fn gomoku_sessions() {
    check::<gomoku::GomokuPlay>(
        &["", "size=10&run=3", "size=26&run=10", "rule=renju&opening=swap2"],
        Cell::all(26)
            .map(Cell::text)
            .chain(["b", "w", "t"].repeat(40).into_iter().map(String::from)),
    );
}

#[test]
fn othello_sessions() {
    check::<othello::OthelloPlay>(&["", "size=4", "size=16"], Cell::all(16).map(Cell::text));
}

#[test]
fn mastermind_sessions() {
    let guesses = ["g01020304", "g05050601", "g020202", "g010304", "g0910111201", "g0304050607"];
    check::<mastermind::MastermindPlay>(
        &["", "colours=4&pegs=3&rows=4", "colours=12&pegs=5&rows=16"],
        guesses,
    );
}

#[test]
fn only_settings_start_a_game_of_ones_own() {
    for (link, guest) in [("size=6&first=Ann", false), ("moves=", false), ("moves=f5", true)] {
        assert_eq!(open::<othello::OthelloPlay>(link).unwrap().guest, guest, "{link}");
    }
}

#[test]
fn a_link_with_an_unusable_name_says_which() {
    for (link, key) in [
        ("first=", "first"),
        ("second=%20%E2%80%8B", "second"),
        ("first=WWWWWWWWWWWWWWWWWWWWWWWWW", "first"),
        ("first=Ann&second=Ann", "second"),
        ("first=White", "first"),
    ] {
        assert_eq!(open::<othello::OthelloPlay>(link).err(), Some(ReadError::key(key)), "{link}");
    }
}

#[test]
fn the_tally_follows_the_players_when_they_change_sides() {
    let won = open::<othello::OthelloPlay>("first=Ann&second=Bo&moves=e6f4e3f6g5d6e7f5c5").unwrap();
    let mut next = won.again();
    next.swap_sides(&*Memory::new(0));
    let tally = Side::BOTH.map(|side| (next.person(side, &*Memory::new(0)), next.wins(side)));
    assert_eq!(tally, [("Bo".to_owned(), 0), ("Ann".to_owned(), 1)]);
}
