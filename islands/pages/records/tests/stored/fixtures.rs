//! Each version of every stored format, which all later releases must open.

use crate::corpus::{self, Values, import};
use play::memory::{Memory, Tab};
use play::store::ledger::{EntryKind, Ledger};
use play::store::results::Opponent;
use play::store::{Saved, Standing};
use play::{Match, Play, Session};
use rules::{Event, Game, Next, Outcome, Pairs, Side, blackjack::Rules};
use study::BoardGame;
use study::library::Library;

const GAMES: [&str; 6] = ["blackjack", "dice-a-roo", "gomoku", "mastermind", "othello", "pig"];

fn value(name: &str) -> String {
    corpus::storage(1).remove(&format!("parlour.{name}")).expect(name)
}

fn session<P: Play>(name: &str) -> Session<P> {
    let mut game = Match::<P>::new(Tab::new(&corpus::device(&corpus::storage(1))));
    game.open(if name.ends_with(".guest") { "resume=guest" } else { "" });
    assert!(game.can_play(), "{name}");
    Session::clone(game.session())
}

fn ledger(name: &str) -> Ledger {
    Ledger::parse(&value(name)).expect(name)
}

#[test]
fn each_games_save_opens_at_its_position() {
    let saved = session::<blackjack::BlackjackPlay>("blackjack.save");
    let game = saved.game();
    assert_eq!(
        (game.rules(), game.cash(), game.pot(), game.has_face_down()),
        (Rules::Casino, 90, 10, true)
    );
    assert_eq!(session::<dice_a_roo::DicePlay>("dice-a-roo.save").game().pot(), 2);
    assert_eq!(session::<pig::PigPlay>("pig.save").game().turn_total(), 2);
    let saved = session::<gomoku::GomokuPlay>("gomoku.save");
    let board = saved.game().board();
    assert_eq!((board.size(), board.run(), board.played()), (10, 3, 2));
    let saved = session::<mastermind::MastermindPlay>("mastermind.save");
    assert_eq!(saved.game().rows()[0].guess.pegs(), [1, 1, 2, 2, 3]);
    assert_eq!((saved.notes.get("row"), saved.notes.get("ms")), (Some("efaaa"), Some("1323")));
}

#[test]
fn a_save_keeps_its_names_tally_and_redo() {
    let saved = session::<othello::OthelloPlay>("othello.save");
    assert_eq!(Side::BOTH.map(|side| saved.person(side, &*Memory::new(0))), ["Ann & Bo", "שרה"]);
    assert_eq!((saved.record.moves().as_str(), saved.series, saved.guest), ("f5d6", [1, 0], false));
    assert_eq!(saved.undone.iter().map(|cell| cell.text()).collect::<Vec<_>>(), ["c3"]);
    assert!(session::<othello::OthelloPlay>("othello.guest").guest);
}

#[test]
fn records_keep_their_counts_bests_days_and_lines() {
    for (game, kind, name, number) in [
        ("blackjack", EntryKind::High, "house", 90),
        ("dice-a-roo", EntryKind::High, "pot", 2),
        ("gomoku", EntryKind::Low, "moves-10-3", 3),
        ("mastermind", EntryKind::Low, "guesses-8-5", 1),
        ("mastermind", EntryKind::Day, "2026-12-25", 2),
        ("othello", EntryKind::High, "discs-8", 13),
        ("pig", EntryKind::High, "margin", 102),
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
        records.of(EntryKind::Line).map(|line| (&*line.text, line.number, line.when)).collect();
    assert_eq!(lines, [("Ann", 90, 1_798_173_986_232)]);
}

#[test]
fn every_game_in_a_history_replays_to_its_winner() {
    fn check<P: Play>(name: &str, games: usize) {
        let history = ledger(name);
        assert_eq!(history.of(EntryKind::Game).count(), games, "{name}");
        for entry in history.of(EntryKind::Game) {
            let session =
                Session::<P>::from_link(&Pairs::parse(&entry.text).unwrap(), &*Memory::new(0))
                    .unwrap();
            let winner = Side::BOTH[entry.number as usize - 1];
            assert_eq!(session.game().next(), Next::Over(Outcome::Won(winner)), "{name}");
        }
    }
    check::<blackjack::BlackjackPlay>("blackjack.history", 2);
    check::<dice_a_roo::DicePlay>("dice-a-roo.history", 2);
    check::<gomoku::GomokuPlay>("gomoku.history", 1);
    check::<mastermind::MastermindPlay>("mastermind.history", 2);
    check::<othello::OthelloPlay>("othello.history", 1);
    check::<pig::PigPlay>("pig.history", 1);
}

/// A storage as its player sees it: the games, the results, the records and the unnamed scores.
fn summary(values: &Values) -> Vec<String> {
    let store = corpus::device(values).store();
    let of = |game| {
        let position =
            |saved: &Saved| [&*saved.id, &saved.moves, &saved.redo, &saved.names[0]].join(" ");
        let mut games: Vec<String> =
            [store.unfinished(game), store.finished(game), store.history(game)]
                .concat()
                .iter()
                .map(position)
                .collect();
        games.sort();
        format!(
            "{games:?} {:?} {:?} {:?}",
            store.tally(game),
            store.records(game).entries(),
            store.scores(game)
        )
    };
    GAMES.map(of).into()
}

#[test]
fn each_export_restores_the_storage_that_it_came_from() {
    for version in [1, 2, 4, 5, 6] {
        let (restored, storage) =
            (import(&corpus::exported(version), &Values::new()).unwrap(), corpus::storage(version));
        assert_eq!(summary(&restored), summary(&storage));
        for (key, text) in storage
            .iter()
            .filter(|(key, _)| key.contains(".switch.") || key.contains(".unreadable."))
        {
            assert_eq!(&restored[key], text);
        }
        assert!(
            restored.get("parlour.pig.records").is_none_or(|text| text.contains("&device=&")),
            "it took over the device's id"
        );
    }
}

#[test]
fn version_1_counts_its_games_and_its_pending_score_opens() {
    let store = corpus::device(&corpus::storage(1)).store();
    let plays = GAMES.map(|game| store.tally(game).iter().map(|count| count.1).sum::<u32>());
    assert_eq!(plays, [2, 2, 1, 2, 1, 1]);
    assert_eq!(
        store
            .scores("blackjack")
            .iter()
            .map(|score| (&*score.board, score.points))
            .collect::<Vec<_>>(),
        [("house", 90)]
    );
}

#[test]
fn version_2_opens_whole() {
    fn opens<P: Play>(store: &play::store::Store) {
        let all = [store.unfinished(P::Game::SLUG), store.finished(P::Game::SLUG)].concat();
        assert!(!all.is_empty(), "{}", P::Game::SLUG);
        for saved in all {
            let session = Session::<P>::from_saved(&saved, store.device()).unwrap();
            let kind = if saved.standing == Standing::Over { "done" } else { "game" };
            let key = format!("parlour.{}.{kind}.{}", P::Game::SLUG, saved.id);
            assert_eq!(Some(saved.text()), store.get(&key), "it is written back as it was");
            assert_eq!(
                (session.record.moves().as_str(), session.outcome()),
                (&*saved.moves, saved.outcome)
            );
        }
    }
    let device = corpus::device(&corpus::storage(2));
    let store = device.store();
    opens::<blackjack::BlackjackPlay>(&store);
    opens::<dice_a_roo::DicePlay>(&store);
    opens::<gomoku::GomokuPlay>(&store);
    opens::<mastermind::MastermindPlay>(&store);
    opens::<othello::OthelloPlay>(&store);
    opens::<pig::PigPlay>(&store);
    let by_link = store
        .unfinished("othello")
        .into_iter()
        .find(|saved| saved.standing == Standing::Waiting)
        .unwrap();
    assert_eq!((&*by_link.names[0], by_link.friend), ("Ann & Bo", Some(Side::Two)));
    assert!(store.unfinished("othello").iter().any(|saved| saved.redo == "c3"));
    assert!(store.unfinished("gomoku").iter().any(|saved| saved.id != saved.origin()));
    let opponents: Vec<Opponent> =
        store.tally("gomoku").iter().map(|count| count.0.opponent).collect();
    assert!(
        opponents.contains(&Opponent::Friend { side: Side::Two })
            && opponents.contains(&Opponent::Nobody)
    );
    assert_eq!(store.scores("blackjack").len(), 1);
    assert_eq!(*device.notices.borrow(), []);
}

#[test]
fn version_3_opens_with_its_rule_and_its_colours() {
    let mut game = Match::<gomoku::GomokuPlay>::new(Tab::new(&corpus::device(&corpus::storage(3))));
    game.open("");
    assert_eq!(game.game().board().rule(), rules::gomoku::Rule::Renju);
    assert_eq!(game.game().colour(Side::Two), Some(Side::One));
}

#[test]
fn version_2s_analysis_becomes_a_study() {
    let slot = "v=2&link=size%3D8%26moves%3Df5d6%26lines%3D1f6%26note.3%3DSharp&mine=1&end=1";
    let device = corpus::device(&Values::from([("parlour.othello.analysis".into(), slot.into())]));
    let studies = Library::new(device.store()).all(BoardGame::Othello);
    assert!(studies[0].text().contains("&mine=1&size=8&moves=f5d6&lines=1f6&note.3=Sharp"));
    assert_eq!((studies.len(), device.values.borrow().len()), (1, 1));
}

#[test]
fn version_4_opens_with_its_notes_marks_and_facts() {
    let exported = import(&corpus::exported(4), &Values::new()).unwrap();
    for values in [corpus::storage(4), exported] {
        let library = Library::new(corpus::device(&values).store());
        let [othello, gomoku] = [BoardGame::Othello, BoardGame::Gomoku]
            .map(|kind| library.all(kind)[0].study().unwrap().sgf());
        for part in ["GN[Club night]", "PB[Ann & Bo]", "C[The Cow?]", "TR[", "B[c3]", "B[c5]"] {
            assert!(othello.contains(part), "{part} in {othello}");
        }
        for part in ["EV[Cup]", "RE[W+T]", "XX[kept]", "LB[aa:A]", "B[jf]"] {
            assert!(gomoku.contains(part), "{part} in {gomoku}");
        }
    }
}

#[test]
fn version_5_opens_with_its_clock_its_secret_and_its_players() {
    let device = corpus::device(&corpus::storage(5));
    let store = device.store();
    let live =
        Session::<othello::OthelloPlay>::from_saved(&store.unfinished("othello")[0], &*device)
            .unwrap();
    assert_eq!((live.time_control(), live.running()), (Some((5, 3)), Some(Side::Two)));
    assert!(live.friendship.secret.len() == 24 && live.is_in_reach());
    assert_eq!(live.offer_of(Side::One), play::Offer::Draw);

    let party = Session::<pig::PigPlay>::from_saved(&store.unfinished("pig")[0], &*device).unwrap();
    assert_eq!((party.game().scores().len(), party.options.get("third")), (4, Some("Cy")));
    for (game, saved) in [("othello", live.saved()), ("pig", party.saved())] {
        assert_eq!(store.get(&format!("parlour.{game}.game.{}", saved.id)), Some(saved.text()));
    }
}

#[test]
fn version_6_opens_with_its_bankroll_its_visit_its_rating_and_its_mistakes() {
    let device = corpus::device(&corpus::storage(6));
    let store = device.store();
    let mut table = Match::<blackjack::BlackjackPlay>::new(Tab::new(&device));
    table.open("resume=tab");
    let visit = blackjack::shoe::visit(table.session());
    assert_eq!((table.session().chapter, table.game().bankroll().halves), (1, 1910));
    assert_eq!((visit.latest().round, visit.errors), (52, 28));

    let fitting =
        Session::<othello::OthelloPlay>::from_saved(&store.unfinished("othello")[0], &*device);
    assert_eq!((fitting.unwrap().level(), store.rating("othello").results), (6, 1));
    device.clock.set(u64::MAX >> 20);
    assert_eq!(study::mistakes::due(&store, BoardGame::Othello).len(), 3);
}
