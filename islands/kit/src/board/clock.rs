//! A player's clock.

use crate::browser::events::create_timer;
use crate::browser::now;
use crate::controls::{Text, flag};
use crate::table::{Island, use_table};
use crate::words::duration;
use rules::Side;
use sycamore::prelude::*;

const TICK_MS: u32 = 200;
/// Below this, a running clock stands out.
const LOW_MS: i64 = 20_000;

/// The match works out the time left from the moment when the clock started, so a late tick loses nothing.
#[component(inline_props)]
pub(super) fn Clock<P: Island>(side: Side) -> View {
    let (table, timer, ticks) = (use_table::<P>(), create_timer(), create_signal(()));
    let is_running = create_selector(move || table.session().running() == Some(side));
    let left = create_selector(move || {
        ticks.track();
        let session = table.session();
        session.time_control().and_then(|_| session.time_left(side, now())).map(|ms| ms.max(0))
    });
    let tick = move || {
        ticks.set(());
        if left.get() == Some(0) {
            table.change(&|game| _ = game.check_clock());
        }
    };
    create_effect(on((is_running, ticks), move || match is_running.get() {
        true => timer.start(TICK_MS, tick),
        false => timer.stop(),
    }));
    let id = ["clock-", side.digit()].concat();
    let text =
        move || left.get().map(|ms| duration((ms as u32).div_ceil(1000))).unwrap_or_default();
    view! {
        span(
            id=id,
            class="clock",
            role="timer",
            hidden=left.get().is_none(),
            data-ms=left.get().map(|ms| (ms as u32).to_string()),
            data-running=flag(is_running.get()),
            data-low=flag(left.get().is_some_and(|ms| ms < LOW_MS)),
        ) { Text(of=text) }
    }
}
