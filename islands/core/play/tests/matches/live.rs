//! A live game: what is sent, what is offered, and who else may have the invitation.

use crate::page::*;
use crate::relay::{Table, device};
use play::memory::Memory;
use play::store::Standing;
use play::{Offer, Stop};
use rules::{Outcome, Side};

fn othello(settings: &str) -> Table<othello::OthelloPlay> {
    let mut table = Table::new(1, settings, |page| page.make("f5"));
    table.settle();
    table
}

#[test]
fn a_move_takes_one_letter_and_an_idle_table_none() {
    let mut table = othello("");
    assert!(table.pages[0].session().friendship.has_joined(Side::Two));
    assert_eq!([table.make(1, "d6"), table.make(0, "c3"), table.settle()], [1, 1, 0]);
    assert!(
        table.pages[1].can_play()
            && !table.pages[0].session().must_send()
            && !table.pages[0].can_undo()
    );
    table.pages[0] = table.pages[0].reloaded();
    table.reconnect(0);
    assert_eq!(table.settle(), 0);
}

#[test]
fn with_no_relay_a_game_has_no_secret_and_sends_nothing() {
    let mut page = Othello::open(&Memory::new(1), "friend=2").make("f5");
    page.mark_sent();
    assert!(!page.link().contains("key=") && page.letter().is_none());
    assert!(Othello::open(&Memory::new(2), &othello("").invitation).letter().is_none());
}

#[test]
fn a_letter_that_has_expired_is_sent_again_by_the_table_or_by_your_games() {
    let mut table = othello("");
    table.pages[1].play(rules::Cell::parse("d6").unwrap());
    let letter = table.pages[1].letter().unwrap();
    table.pages[1].receive(&letter, 0);
    let (id, stores) =
        (table.pages[1].session().id.clone(), [0, 1].map(|who| table.devices[who].store()));
    assert_eq!(stores[1].collect_reply("othello", &id, &[&letter]), None);
    assert_eq!(stores[1].collect_reply("othello", &id, &[]), Some(letter.clone()));
    table.pages[1].start_listening();
    assert_eq!(table.pages[1].letter().as_ref(), Some(&letter));

    stores[0].collect_reply("othello", &id, &["", "junk", &letter]);
    assert_eq!(stores[0].unfinished("othello")[0].standing, Standing::Playing);
    let page = Othello::open(&table.devices[0], &format!("resume={id}"));
    assert!(page.moves() == "f5d6" && !stores[0].unfinished("othello")[0].has_reply());
}

#[test]
fn a_friend_cannot_move_or_resign_for_the_player_or_change_the_rules() {
    let mut table = othello("");
    table.make(1, "d6");
    table.pages[1].start_listening();
    let honest = table.pages[1].letter().unwrap();
    let before = table.pages[0].session().saved();
    for forged in [
        honest.replace("f5d6", "f5d6c3d3"),
        honest.clone() + "&resigned=1",
        honest.clone() + "&minutes=1&resigned=2",
        honest.clone() + "&resigned=2&x=" + &"x".repeat(4000),
    ] {
        table.pages[0].receive(&forged, 0);
        assert_eq!(table.pages[0].session().saved(), before, "{forged}");
    }
    table.pages[0].receive(&(honest + "&resigned=2"), 0);
    assert!(table.pages[0].is_over());
}

#[test]
fn a_second_person_who_accepts_gets_a_game_of_their_own() {
    let mut table = othello("");
    table.make(1, "d6");
    table.make(0, "c3");
    table.invite(9);
    table.reconnect(2);
    assert_eq!(table.pages[2].moves(), "f5");
    table.make(2, "d6");
    table.pages[2].resign();
    table.settle();
    assert!(table.pages[..2].iter().all(|page| page.moves() == "f5d6c3" && !page.is_over()));
    assert!(table.pages[1].other_game().is_none());

    table.pages[0].open_other_game();
    table.reconnect(0);
    assert_eq!(table.pages[0].session().stop, Some(Stop::Resigned(Side::Two)));
    assert_eq!(unfinished(&table.devices[0], "othello"), ["f5d6c3"]);
}

#[test]
fn a_take_back_and_a_draw_need_the_friends_consent() {
    let mut table = othello("");
    table.make(1, "d6");
    table.make(0, "c3");
    let mut ask = |who: usize, offer, accepts| {
        table.pages[who].offer(offer);
        table.settle();
        assert_eq!(table.pages[1 - who].offered(), offer);
        if accepts {
            table.pages[1 - who].accept()
        } else {
            table.pages[1 - who].decline()
        }
        table.settle();
        assert_eq!(table.pages[who].session().is_declined(), !accepts);
        (table.pages[who].moves(), table.pages[who].session().outcome())
    };
    assert_eq!(ask(1, Offer::TakeBack, false), ("f5d6c3".into(), None));
    assert_eq!(ask(1, Offer::TakeBack, true), ("f5".into(), None));
    assert_eq!(ask(0, Offer::Draw, false), ("f5".into(), None));
    assert_eq!(ask(0, Offer::Draw, true), ("f5".into(), Some(Outcome::Drawn)));
    assert!(table.devices.iter().all(|device| winners(device, "othello") == "0"));
}

#[test]
fn a_rematch_needs_no_link_and_brings_the_ending_before_it() {
    let mut table = othello("");
    table.make(1, "d6");
    table.pages[1].resign();
    let bo = table.devices[1].clone();
    table.pages[1].again_with(&|next| next.swap_sides(&*bo));
    table.settle();
    assert!(table.pages[0].is_over() && table.pages[0].rematch_waits());
    table.pages[0].again();
    table.settle();
    table.make(1, "d3");
    let session = table.pages[0].session();
    assert_eq!(
        (session.seat(), session.series, &*session.record.moves()),
        (Some(Side::Two), [0, 1], "d3")
    );
    assert_eq!(unfinished(&bo, "othello"), ["d3"]);
}

#[test]
fn pig_sends_a_turn_at_a_time_and_plays_it_out() {
    let mut table = Table::<pig::PigPlay>::new(1, "goal=30", |page| page.make("r2 h"));
    table.pages[1].wait();
    table.settle();
    assert_eq!([table.make(1, "r6 r5"), table.make(1, "r4 h")], [0, 1]);
    assert_eq!(unfinished(&table.devices[0], "pig"), ["r2hr6r5r4h"]);
    for shown in ["r2hr6", "r2hr6r5", "r2hr6r5r4"] {
        assert!(table.pages[0].moves() == shown && !table.pages[0].can_play());
        table.pages[0].wait();
    }
    assert!(table.pages[0].can_play());
}

#[test]
fn clocks_start_once_both_are_there_and_a_friend_flags_only_over_a_sound_line() {
    let mut table = othello("minutes=1&increment=2");
    table.wait(600_000);
    table.make(1, "d6");
    table.wait(600_000);
    table.make(0, "c3");
    assert_eq!(table.pages[1].session().running(), None);
    table.make(1, "d3");
    table.wait(10_000);
    table.make(0, "c4");
    let seconds = |table: &Table<_>| {
        let left = |who: usize, side| {
            table.pages[who].session().time_left(side, table.devices[who].clock.get()).unwrap()
        };
        [0, 1].map(|who| Side::BOTH.map(|side| (left(who, side) + 500) / 1000))
    };
    assert_eq!(seconds(&table), [[52, 62]; 2]);
    table.pages[0].offer(Offer::TakeBack);
    table.settle();
    table.pages[1].accept();
    table.settle();
    assert_eq!(seconds(&table), [[50, 62]; 2], "the increment goes back with the move");
    table.make(0, "c4");

    table.wait(70_000);
    table.reconnect(0);
    assert!(!table.pages[0].check_clock());
    table.wait(60_000);
    assert!(!table.pages[0].check_clock(), "the friend may try only once a minute");
    table.wait(5_000);
    assert!(table.pages[0].check_clock());
    table.settle();
    assert_eq!(table.pages[1].session().stop, Some(Stop::Flagged(Side::Two)));
}

#[test]
fn a_move_that_was_made_in_time_voids_the_flag_of_one_who_had_not_heard_of_it() {
    let mut table = othello("minutes=1");
    table.make(1, "d6");
    table.make(0, "c3");
    table.reconnect(0);
    table.pages[1].play(rules::Cell::parse("d3").unwrap());
    table.wait(70_000);
    assert!(table.pages[0].check_clock());
    table.settle();
    assert!(table.pages.iter().all(|page| page.moves() == "f5d6c3d3" && !page.is_over()));
    table.pages[0].resign();
    table.settle();
    assert!(table.devices.iter().all(|device| winners(device, "othello") == "2"));
}

#[test]
fn inviting_before_the_first_move_still_seats_each_who_accepts_apart() {
    let mut table = Table::<othello::OthelloPlay>::new(1, "", |page| page);
    table.invite(9);
    table.settle();
    table.make(0, "f5");
    table.make(1, "d6");
    table.pages[2].resign();
    table.settle();
    assert!(table.pages[..2].iter().all(|page| page.moves() == "f5d6" && !page.is_over()));
}

#[test]
fn an_ending_keeps_the_title_and_is_sent_again_to_a_friend_who_missed_it() {
    let mut table = othello("");
    table.make(1, "d6");
    let (id, store) = (table.pages[0].session().id.clone(), table.devices[0].store());
    store.amend("othello", &id, &|saved| saved.set_title("Club night"));
    table.pages[0].catch_up(true);
    table.pages[1].start_listening();
    let older = table.pages[1].letter().unwrap();
    table.pages[1].resign();
    table.settle();
    assert_eq!(store.finished("othello")[0].title(), "Club night");
    assert_eq!(store.collect_reply("othello", &id, &[]), None);
    assert!(store.collect_reply("othello", &id, &[&older]).unwrap().contains("resigned=2"));
}

#[test]
fn two_who_propose_different_rematches_end_up_in_one() {
    for has_heard in [false, true] {
        let mut table = othello("");
        table.make(1, "d6");
        table.pages[1].resign();
        table.settle();
        table.pages[0].again();
        if has_heard {
            table.settle();
            table.pages[1].dismiss_other_game();
        }
        let bo = table.devices[1].clone();
        table.pages[1].again_with(&|next| next.swap_sides(&*bo));
        table.settle();
        table.pages.iter_mut().for_each(|page| page.open_other_game());
        table.settle();
        assert_eq!(table.pages[0].session().id, table.pages[1].session().id);
    }
}

#[test]
fn the_secret_is_in_the_invitation_alone() {
    let page = Othello::open(&device(1), "friend=2").make("f5");
    let (secret, session) = (page.secret().unwrap(), page.session());
    assert!(secret.len() == 24 && page.link().contains(secret));
    for text in [session.position().text(), session.saved().replay_link()] {
        assert!(!text.contains(secret), "{text}");
    }
}
