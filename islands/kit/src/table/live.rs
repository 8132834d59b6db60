//! Joins a live game to the relay, and calls the player when it is their move.

use super::state::{Island, Table};
use crate::browser::events::create_timer;
use crate::browser::{self, sound};
use crate::relay::{self, Heard, Line};
use crate::words::say;
use play::{Connection, Match};
use sycamore::prelude::*;

/// How soon the relay's script is asked for again.
const RETRY_MS: u32 = 10_000;

pub(super) fn connect<P: Island>(table: Table<P>) {
    let secret = create_selector(move || table.read(|game| game.secret().map(str::to_owned)));
    let letter = create_selector(move || table.read(Match::letter).unwrap_or_default());
    let (is_loaded, line) = (load_script(table, secret), create_signal(None::<Line>));
    create_effect(move || {
        let listen = |secret: String| relay::listen(&secret, move |heard| hear(table, heard));
        let opened = secret.get_clone().filter(|_| is_loaded.get()).map(listen);
        line.replace(opened).inspect(Line::close);
    });
    create_effect(move || {
        let letter = letter.get_clone();
        line.get_clone().inspect(|line| line.offer(&letter));
    });
    call_player(table);
}

/// Whether the script has come. It is asked for once there is a secret.
fn load_script<P: Island>(table: Table<P>, secret: ReadSignal<Option<String>>) -> ReadSignal<bool> {
    let (is_loaded, attempts, timer) = (create_signal(false), create_signal(0), create_timer());
    let wanted = create_selector(move || secret.with(Option::is_some) && !is_loaded.get());
    let done = move |has_come| {
        is_loaded.set(has_come);
        if !has_come {
            hear(table, Heard::Lost);
            timer.start(RETRY_MS, move || attempts.set(attempts.get() + 1));
        }
    };
    create_effect(on((wanted, attempts), move || _ = wanted.get().then(|| relay::load(done))));
    *is_loaded
}

fn hear<P: Island>(table: Table<P>, heard: Heard) {
    table.change(&|game| match &heard {
        Heard::Opening => game.set_connection(Connection::Opening),
        Heard::Opened => game.start_listening(),
        Heard::Connected => game.set_connection(Connection::Connected(browser::now())),
        Heard::Lost => game.set_connection(Connection::Lost),
        Heard::Letter(text, age) => game.receive(text, (*age).into()),
    });
}

/// In the tab's title, and with a sound where the move's own would not be played.
fn call_player<P: Island>(table: Table<P>) {
    let is_due = create_selector(move || {
        table.read(|game| {
            game.is_live() && game.session().is_in_reach() && !game.is_busy() && !game.is_over()
        })
    });
    on_mount(move || {
        let plain = document().title();
        create_effect(on(is_due, move || {
            let calling = is_due.get().then(|| say("title-your-move", &[("title", &plain)]));
            document().set_title(calling.as_ref().unwrap_or(&plain));
            if is_due.get() && browser::is_hidden() && table.sound.is_on() {
                sound::play(sound::GAIN);
            }
        }));
    });
}
