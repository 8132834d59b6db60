//! Asking the relay whether friends have replied.

use super::entry::{Entry, Shelf};
use kit::browser::events::on_window;
use kit::browser::{is_hidden, now};
use kit::device::use_store;
use kit::relay;
use play::store::Standing;
use std::rc::Rc;
use sycamore::prelude::*;

/// Each game costs a request, so only the latest few are asked about, and only so often.
const MOST: usize = 10;
const PAUSE_MS: u64 = 60_000;
/// For this long, a friend may still be waiting for a game's ending.
const ENDING_MS: u64 = 7 * 24 * 3_600_000;

/// Checks when the page opens and when the player comes back to it. `changed` is called after each answer.
pub fn check(entries: ReadSignal<Vec<Rc<Entry>>>, changed: impl Fn() + Copy + 'static) {
    let last = create_signal(0);
    let check = move || {
        let is_awaited = |entry: &Rc<Entry>| {
            entry.saved().is_some_and(|it| {
                let has_just_ended = it.standing == Standing::Over && now() < it.played + ENDING_MS;
                (it.standing == Standing::Waiting || has_just_ended)
                    && !it.friendship.secret.is_empty()
            })
        };
        let mut awaited: Vec<_> = entries.get_clone().into_iter().filter(is_awaited).collect();
        awaited.sort_by_key(|entry| entry.shelf() == Shelf::Finished);
        awaited.truncate(MOST);
        if !awaited.is_empty() && !is_hidden() && now().abs_diff(last.get()) >= PAUSE_MS {
            last.set(now());
            relay::load(move |has_come| {
                awaited.iter().filter(|_| has_come).for_each(|entry| _ = ask(entry, changed));
            });
        }
    };
    on_mount(check);
    on_window("visibilitychange", move |_| check());
}

fn ask(entry: &Entry, changed: impl Fn() + 'static) -> Option<()> {
    let (game, saved) = (entry.game.clone(), entry.saved()?.clone());
    relay::poll(&saved.friendship.secret.clone(), move |letters| {
        if let Some(letter) = use_store().collect_reply(&game, &saved.id, letters) {
            relay::post(&saved.friendship.secret, &letter);
        }
        changed();
    });
    Some(())
}
