//! Timers, the engine, help, undo and the replay.

use crate::page::*;
use play::memory::Memory;
use rules::{Ask, BoardAnswer, Cell, pig::Advice};

fn reply(cell: &str) -> BoardAnswer {
    Cell::parse(cell).map(BoardAnswer::Move).unwrap()
}

#[test]
fn a_roll_is_saved_before_it_is_shown_and_a_reload_keeps_the_luck() {
    let device = Memory::new(1);
    let page = Blackjack::open(&device, "new").make("b25");
    assert_eq!(page.session().record.events().len(), 5);
    assert_eq!(unfinished(&device, "blackjack"), [page.moves()]);
    assert_eq!(
        [page.reloaded().moves(), Blackjack::open(&device, "").moves()],
        [page.moves(), page.moves()]
    );
}

#[test]
fn the_dealer_and_the_computer_play_on_after_a_reload() {
    let device = Memory::new(1);
    let mut page = Blackjack::resume(&device, "moves=b25s10h10s9h2").make("k").reloaded();
    while page.is_busy() {
        page.wait();
    }
    assert!(page.game().pot() == 0 && page.game().dealer().len() > 2);
    let mut page = Pig::resume(&device, "moves=r6hr6r6r6r6").reloaded();
    page.wait();
    assert!(page.moves().ends_with("r6h") && page.can_play());
}

#[test]
fn undo_while_the_computer_thinks_drops_its_reply_and_its_timer() {
    let mut page = Othello::open(&Memory::new(1), "computer=2&level=4").make("f5");
    let timer = page.tab.timer.get().unwrap().0;
    page.wait();
    let (ticket, question) = page.tab.question.borrow().clone().unwrap();
    assert_eq!(question.ask, Ask::Move { level: 4 });
    page.undo();
    assert!(page.tab.question.borrow().is_none());
    let mut page = page.make("f5");
    page.hear(ticket, reply("d6"));
    page.ring(timer);
    assert!(page.moves() == "f5" && !page.awaits(ticket));
}

#[test]
fn undoing_the_computers_move_takes_back_ones_own_and_counts_as_help() {
    let mut page = Othello::resume(&Memory::new(1), "computer=1&moves=f5d6c3");
    page.undo();
    assert!(page.moves() == "f5" && page.session().assisted && !page.can_undo());
    page.redo();
    assert_eq!(page.moves(), "f5d6c3");
}

#[test]
fn an_answer_that_the_computer_cannot_use_leaves_its_question_open() {
    let mut page = Othello::open(&Memory::new(1), "computer=1");
    page.wait();
    let ticket = page.tab.question.take().unwrap().0;
    page.hear(ticket, BoardAnswer::Pick(rules::gomoku::Pick::ALL[0]));
    assert!(page.awaits(ticket));
    page.hear(ticket, reply("f5"));
    assert!(page.can_play() && !page.awaits(ticket));
}

#[test]
fn the_engine_is_told_nothing_that_is_hidden() {
    let mut page = Blackjack::resume(&Memory::new(1), "moves=b25s10h10s9d8");
    page.ask(Ask::Advice);
    assert_eq!(page.tab.question.take().unwrap().1.link, "rules=house&moves=b25s10h10s9u");
}

#[test]
fn advice_counts_as_help_once_it_is_about_a_choice() {
    let mut page = Pig::open(&Memory::new(1), "new");
    for helped in [false, true] {
        page.ask(Ask::Advice);
        let ticket = page.tab.question.take().unwrap().0;
        assert!(page.hear(ticket, Advice { hold: false, chance: 0.5 }).is_some());
        assert_eq!(page.session().assisted, helped);
        page = page.make("r4");
    }
}

#[test]
fn a_replay_shows_earlier_positions_and_changes_nothing() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, SMALL).make("a1 a2 b1 b2 c1");
    let before = device.values.borrow().clone();
    page.seek(2);
    assert_eq!((page.game().board().played(), page.cursor(), page.stops().len()), (2, Some(2), 6));
    assert!(page.is_over() && *device.values.borrow() == before);
}

#[test]
fn an_earlier_position_takes_no_move_and_outlasts_the_computers_reply() {
    let mut page = Othello::open(&Memory::new(1), "computer=2").make("f5");
    page.seek(0);
    page.wait();
    let ticket = page.tab.question.take().unwrap().0;
    page.hear(ticket, reply("d6"));
    assert_eq!((&*page.moves(), page.cursor(), page.game().last()), ("f5d6", Some(0), None));
    let c3 = Cell::parse("c3").unwrap();
    assert!(page.is_looking_back() && !page.play(c3));
    page.seek(2);
    assert!(page.play(c3));
}

#[test]
fn an_earlier_position_outlasts_another_tabs_move_but_not_its_undoing() {
    let device = Memory::new(1);
    let mut page = Othello::open(&device, "new").make("f5 d6 c3");
    page.seek(2);
    let mut other = Othello::open(&device, "").make("d3");
    page.catch_up(false);
    assert_eq!((&*page.moves(), page.cursor()), ("f5d6c3d3", Some(2)));
    (0..3).for_each(|_| other.undo());
    page.catch_up(false);
    assert_eq!((&*page.moves(), page.cursor()), ("f5", None));
}

#[test]
fn looking_back_drops_a_hint_that_is_on_its_way() {
    let mut page = Othello::open(&Memory::new(1), "new").make("f5");
    page.ask(Ask::Hint);
    let ticket = page.tab.question.take().unwrap().0;
    page.seek(0);
    assert!(page.hear(ticket, reply("d6")).is_none() && !page.session().assisted);
}

#[test]
fn named_players_take_turns_to_start_at_pig() {
    let device = Memory::new(1);
    let mut page =
        Pig::open(&device, "players=3&goal=30&first=Ann&third=Cy").make("r6 r6 r6 r6 r6");
    let starters = [(); 3].map(|()| {
        page.again();
        page.game().player()
    });
    assert_eq!(starters, [1, 2, 0]);
    assert_eq!(page.reloaded().session().options.get("third"), Some("Cy"));
    assert!(endings(&device, "pig").is_empty());
    for link in ["players=3&first=Ann&third=Ann", "players=3&opponent=hold20", "players=3&friend=2"]
    {
        assert!(!Pig::open(&device, link).is_ready(), "{link}");
    }
}

#[test]
fn the_fitting_computer_plays_at_the_players_rating_which_help_cannot_raise() {
    let device = Memory::new(1);
    let mut page = Othello::open(&device, "computer=2&level=6").make("f5");
    page.wait();
    assert_eq!(page.tab.question.take().unwrap().1.ask, Ask::Rated { rating: 400 });
    page.resign();
    assert_eq!(device.store().rating("othello").points, 140);
    for (has_help, points) in [(true, 400), (false, 660)] {
        let mut page = Gomoku::open(&device, "run=3&computer=2&level=6");
        page.note(&|session| session.assisted = has_help);
        for (own, other) in [("a1", "o1"), ("b1", "o9")] {
            page = page.make(own);
            page.wait();
            let ticket = page.tab.question.take().unwrap().0;
            page.hear(ticket, reply(other));
        }
        assert!(page.make("c1").is_over());
        assert_eq!(device.store().rating("gomoku").points, points);
    }
}
