//! Two friends, each with a seat, playing by link.

use crate::page::*;
use play::memory::Memory;
use play::name::Name;
use play::store::Standing;
use play::store::results::Opponent;
use play::{Arrival, Play, Stop};
use rules::{Cell, Outcome, Side};

fn send<P: Play>(mut page: Page<P>) -> String {
    assert!(page.session().must_send());
    let link = page.link();
    page.mark_sent();
    link
}

#[test]
fn a_whole_game_enters_both_players_records() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let link = send(Gomoku::open(&ann, "size=10&run=3&first=Ann&friend=2").make("a1"));
    let mut page = Gomoku::open(&bo, &link);
    assert_eq!((page.arrival(), page.session().seat()), (Arrival::Invited, Some(Side::Two)));
    let name = |text| Name::new(text, &*bo).unwrap();
    assert!(!page.give_name(&name("Ann")) && page.give_name(&name("Bo")));
    let mut link = send(page.make("a2"));
    for (device, cell) in [(&ann, "b1"), (&bo, "b2"), (&ann, "c1")] {
        link = send(Gomoku::open(device, &link).make(cell));
    }
    for (device, friend) in [(&bo, Side::One), (&ann, Side::Two), (&bo, Side::One)] {
        let page = Gomoku::open(device, &link);
        assert_eq!(Side::BOTH.map(|side| page.session().person(side, &**device)), ["Ann", "Bo"]);
        let [ending] = endings(device, "gomoku")[..] else { panic!("it counts once") };
        assert_eq!(
            (ending.outcome, ending.opponent),
            (Outcome::Won(Side::One), Opponent::Friend { side: friend })
        );
        assert!(unfinished(device, "gomoku").is_empty());
    }
    assert_eq!([&ann, &bo].map(|device| device.store().records("gomoku").entries().len()), [1, 0]);
}

#[test]
fn each_moves_only_for_their_seat_and_takes_back_only_what_is_unsent() {
    let ann = Memory::new(1);
    let mut page = Othello::open(&ann, "friend=2").make("f5");
    assert!(!page.play(Cell::parse("d6").unwrap()));
    let state = || ann.store().unfinished("othello")[0].standing;
    assert_eq!(state(), Standing::Playing);
    page.undo();
    let link = send(page.make("d3"));
    assert_eq!(state(), Standing::Waiting);
    let own = Othello::open(&ann, &link);
    assert!(own.session().seat() == Some(Side::One) && !own.can_undo() && !own.can_play());
    assert!(!Othello::open(&Memory::new(2), &link).can_undo());
}

#[test]
fn a_friend_who_starts_is_invited_before_any_move() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let link = send(Othello::open(&ann, "second=Ann&friend=1"));
    assert_eq!(Othello::open(&bo, &link).arrival(), Arrival::Invited);
    assert_eq!(unfinished(&bo, "othello"), [""]);
    let reply = send(Othello::open(&bo, &link).make("f5"));
    let page = Othello::open(&ann, &reply);
    assert!(page.can_play() && page.arrival() == Arrival::Plain);
    assert_eq!(unfinished(&ann, "othello"), ["f5"]);
}

#[test]
fn a_player_whose_friend_must_pass_moves_again_before_sending() {
    let mut page = Othello::open(&Memory::new(1), "friend=1&id=g&moves=d3c3b3b2f5a3a1").make("c1");
    assert!(!page.session().must_send() && page.can_undo());
    page.mark_sent();
    assert!(!page.can_undo(), "its link has been handed on");
    assert!(page.make("e3").session().must_send());
}

#[test]
fn games_with_one_friend_run_side_by_side() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let links = [(); 3].map(|()| send(Othello::open(&ann, "first=Ann&friend=2").make("f5")));
    for (link, cell) in links.iter().zip(["d6", "f4", "f6"]) {
        Othello::open(&ann, &send(Othello::open(&bo, link).make(cell)));
    }
    assert_eq!(unfinished(&ann, "othello"), ["f5d6", "f5f4", "f5f6"]);
}

#[test]
fn a_resignation_stands_even_when_a_move_crosses_it() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let invitation = send(Othello::open(&ann, "friend=2").make("f5"));
    let reply = send(Othello::open(&bo, &invitation).make("d6"));
    let mut page = Othello::open(&ann, "");
    page.resign();
    assert!(page.is_over() && !page.can_undo());
    let resignation = send(page);
    for (device, link) in [(&bo, &resignation), (&ann, &reply)] {
        let page = Othello::open(device, link);
        assert_eq!(
            (page.session().stop, page.moves().as_str()),
            (Some(Stop::Resigned(Side::One)), "f5d6")
        );
        assert_eq!(winners(device, "othello"), "2");
        assert!(unfinished(device, "othello").is_empty(), "there is nothing more to send");
    }
}

#[test]
fn a_reply_seats_a_player_who_opened_their_own_link_on_another_device() {
    let (ann, bo, tablet) = (Memory::new(1), Memory::new(2), Memory::new(3));
    let invitation = send(Othello::open(&ann, "first=Ann&friend=2").make("f5"));
    assert_eq!(Othello::open(&tablet, &invitation).session().seat(), Some(Side::Two));
    let mut page = Othello::open(&tablet, &send(Othello::open(&bo, &invitation).make("d6")));
    assert!(page.session().seat() == Some(Side::One) && page.can_play());
    assert_eq!((page.arrival(), unfinished(&tablet, "othello").len()), (Arrival::Reseated, 1));
    page.take_other_seat();
    assert_eq!(page.reloaded().session().seat(), Some(Side::Two));
}

#[test]
fn both_friends_know_how_their_series_stands() {
    let devices = [Memory::new(1), Memory::new(2)];
    let mut link = send(Othello::open(&devices[0], "friend=2").make("f5"));
    for loser in [1, 0, 1] {
        link = send(Othello::open(&devices[1], &link).make("d6"));
        let mut pages = [&link, ""]
            .into_iter()
            .zip(&devices)
            .map(|(link, it)| Othello::open(it, link))
            .collect::<Vec<_>>();
        pages[loser].resign();
        let ending = pages[loser].link();
        pages[loser].mark_sent();
        pages[1 - loser].open(&ending);
        pages[0].again();
        link = send(pages.remove(0).make("f5"));
    }
    for device in &devices {
        assert_eq!(Othello::open(device, &link).session().series, [2, 1]);
        assert_eq!(winners(device, "othello"), "112");
    }
}

#[test]
fn two_people_who_give_one_invitation_the_same_reply_have_two_games() {
    let ann = Memory::new(1);
    let invitation = send(Gomoku::open(&ann, "size=10&run=3&friend=2").make("a1"));
    let arrivals = [2, 3].map(|seed| {
        let friend = Memory::new(seed);
        let page = Gomoku::open(&ann, &send(Gomoku::open(&friend, &invitation).make("a2")));
        let arrival = page.arrival();
        let reply = send(Gomoku::open(&friend, &send(page.make("b1"))).make("b2"));
        send(Gomoku::open(&ann, &reply).make("c1"));
        arrival
    });
    assert_eq!((arrivals, &*winners(&ann, "gomoku")), ([Arrival::Plain, Arrival::Second], "11"));
}

#[test]
fn a_game_from_a_transcript_is_yet_to_be_sent_and_keeps_its_title() {
    let ann = Memory::new(1);
    let page = Othello::open(&ann, "first=Ann&second=Kim&friend=2&moves=f5d6c3");
    let id = page.session().id.clone();
    let reply = send(Othello::open(&Memory::new(2), &send(page)).make("d3"));
    ann.store().amend("othello", &id, &|saved| saved.set_title("Tiger"));
    assert_eq!(Othello::open(&ann, &reply).session().saved().title(), "Tiger");
}
