//! Checks of the count at the six-deck table.

use crate::count::{CountAnswer, true_count, verdict};
use crate::flow::BlackjackPlay;
use kit::controls::Switch;
use kit::device::use_store;
use kit::words::sentences;
use kit::{Table, word};
use strategy::progress;
use sycamore::prelude::*;

/// A check follows every so many rounds of a shoe.
const EVERY: u32 = 7;

#[derive(Clone, Copy)]
pub struct Quiz {
    table: Table<BlackjackPlay>,
    pub is_counting: ReadSignal<bool>,
    pub is_asked: ReadSignal<bool>,
    /// The shoe and the round after which the count was last given.
    answered: Signal<(u32, u32)>,
}

/// The menu and the desk share it.
pub fn counting_switch() -> Switch {
    #[derive(Clone, Copy)]
    struct Counting(Switch);
    use_context_or_else(|| Counting(Switch::new("blackjack-count", false))).0
}

fn now(table: Table<BlackjackPlay>) -> (u32, u32) {
    (table.session().chapter, table.game().rounds())
}

impl Quiz {
    pub fn new(table: Table<BlackjackPlay>) -> Self {
        let (switch, answered) = (counting_switch(), create_signal((0, 0)));
        let is_counting =
            create_selector(move || switch.is_on() && table.game().rules().shoe().is_some());
        let is_asked = create_selector(move || {
            let game = table.game();
            let is_due = game.is_settled() && game.rounds().is_multiple_of(EVERY);
            is_counting.get() && is_due && answered.get() != now(table)
        });
        create_effect(on(is_asked, move || {
            if is_asked.get() {
                on_mount(move || table.remark(word("count-question")));
            }
        }));
        Self { table, is_counting, is_asked, answered }
    }

    pub fn buttons(self, node: NodeRef) -> View {
        let (Self { table, is_asked, answered, .. }, number, store) =
            (self, create_signal(0), use_store());
        let said = create_selector(move || is_asked.get().then(|| number.get()));
        let answer = move || {
            let (game, said) = (table.game(), number.get());
            progress::note_check(&store, said == game.running_count());
            table
                .remark(sentences(&[verdict(said, game.running_count()) + ".", true_count(&game)]));
            answered.set(now(table));
            number.set(game.running_count());
        };
        let shoe = create_selector(move || now(table).0);
        create_effect(on(shoe, move || number.set(0)));
        view! { CountAnswer(said=said, nudge=move |by| number.set(number.get() + by), answer=answer, node=node) }
    }
}
