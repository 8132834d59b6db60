//! Version 1 of every stored format, which all later releases must open.

use crate::corpus;
use kit::store::ledger::{Kind, Ledger};
use kit::{Play, Session, store};
use records::archive::{Values, import};
use rules::{Event, Game, Next, Outcome, Pairs, Side, blackjack::Rules};

const GAMES: [&str; 6] = ["blackjack", "dice-a-roo", "gomoku", "mastermind", "othello", "pig"];

fn value(name: &str) -> String {
    corpus::storage().remove(&format!("parlour.{name}")).expect(name)
}

fn session<P: Play>(name: &str) -> Session<P> {
    corpus::speak();
    let session = Session::from_save(&value(name)).expect(name);
    assert!(P::is_unfinished(&session));
    session
}

fn ledger(name: &str) -> Ledger {
    Ledger::parse(&value(name)).expect(name)
}

#[test]
fn each_games_save_opens_at_its_position() {
    let saved = session::<blackjack::Island>("blackjack.save");
    let game = saved.game();
    assert_eq!(
        (game.rules(), game.cash(), game.pot(), game.has_face_down()),
        (Rules::Casino, 90, 10, true)
    );
    assert_eq!(session::<dice_a_roo::Island>("dice-a-roo.save").game().pot(), 2);
    assert_eq!(session::<pig::Island>("pig.save").game().turn_total(), 2);
    let saved = session::<gomoku::Island>("gomoku.save");
    assert_eq!((saved.game().size(), saved.game().run(), saved.game().played()), (10, 3, 2));
    let saved = session::<mastermind::Island>("mastermind.save");
    assert_eq!(saved.game().rows()[0].guess.pegs(), [1, 1, 2, 2, 3]);
    assert_eq!((saved.notes.get("row"), saved.notes.get("ms")), (Some("efaaa"), Some("1323")));
}

#[test]
fn a_save_keeps_its_names_tally_and_redo() {
    let saved = session::<othello::Island>("othello.save");
    assert_eq!(Side::BOTH.map(|side| saved.name(side)), ["Ann & Bo", "שרה"]);
    assert_eq!((saved.record.moves().as_str(), saved.series, saved.guest), ("f5d6", [1, 0], false));
    assert_eq!(saved.undone.iter().map(|cell| cell.text()).collect::<Vec<_>>(), ["c3"]);
    assert!(session::<othello::Island>("othello.guest").guest);
}

#[test]
fn records_keep_their_counts_bests_days_and_lines() {
    for (game, kind, name, number) in [
        ("blackjack", Kind::High, "house", 90),
        ("dice-a-roo", Kind::High, "pot", 2),
        ("gomoku", Kind::Low, "moves-10-3", 3),
        ("mastermind", Kind::Low, "guesses-8-5", 1),
        ("mastermind", Kind::Day, "2026-12-25", 2),
        ("othello", Kind::High, "discs-8", 13),
        ("pig", Kind::High, "margin", 102),
    ] {
        let records = ledger(&format!("{game}.records"));
        assert_eq!(
            records.get(kind, name).map(|entry| entry.number),
            Some(number),
            "{game} {name}"
        );
    }
    assert_eq!(ledger("dice-a-roo.records").total("face-death"), 3);
    let records = ledger("blackjack.records");
    let lines: Vec<_> =
        records.of(Kind::Line).map(|line| (&*line.text, line.number, line.when)).collect();
    assert_eq!(lines, [("Ann", 90, 1_798_173_986_232)]);
}

#[test]
fn every_game_in_a_history_replays_to_its_winner() {
    fn check<P: Play>(name: &str, games: usize) {
        let history = ledger(name);
        assert_eq!(history.of(Kind::Game).count(), games, "{name}");
        for entry in history.of(Kind::Game) {
            let session = Session::<P>::from_link(&Pairs::parse(&entry.text).unwrap()).unwrap();
            let winner = Side::BOTH[entry.number as usize - 1];
            assert_eq!(session.game().next(), Next::Over(Outcome::Won(winner)), "{name}");
        }
    }
    corpus::speak();
    check::<blackjack::Island>("blackjack.history", 2);
    check::<dice_a_roo::Island>("dice-a-roo.history", 2);
    check::<gomoku::Island>("gomoku.history", 1);
    check::<mastermind::Island>("mastermind.history", 2);
    check::<othello::Island>("othello.history", 1);
    check::<pig::Island>("pig.history", 1);
}

#[test]
fn a_pending_score_opens() {
    let pending = store::unwrap(&value("blackjack.pending"), Pairs::LIMIT).unwrap();
    assert_eq!(["board", "score"].map(|key| pending.get(key)), [Some("house"), Some("90")]);
}

#[test]
fn the_export_restores_the_storage_that_it_came_from() {
    let (restored, storage) =
        (import(&corpus::export(), &Values::new()).unwrap(), corpus::storage());
    assert!(restored.keys().eq(storage.keys()));
    for game in GAMES {
        assert!(restored.contains_key(&format!("parlour.{game}.save")));
    }
    assert_eq!(restored["parlour.switch.sound"], "off");
    for (key, text) in &storage {
        if key.ends_with(".records") || key.ends_with(".history") {
            let [old, new] = [text, &restored[key]].map(|text| Ledger::parse(text).unwrap());
            assert_eq!(new.entries(), old.entries(), "{key}");
            assert!(restored[key].contains("&device=&"), "{key} took over the device's id");
        } else {
            assert_eq!(&restored[key], text, "{key}");
        }
    }
}
