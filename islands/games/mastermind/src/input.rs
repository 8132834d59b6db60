//! The keys and taps that build a row.

use crate::draft::{BOARD, Draft, PALETTE};
use kit::Action;
use kit::board::spot_of;
use kit::browser::events::on_window;
use kit::browser::{element, input};
use kit::controls::shortcut;
use rules::mastermind::COLOUR_KEYS;

const CONTROLS: &str = "button:not(.peg),a,[popover]";

pub fn key_of(colour: u8) -> &'static str {
    &COLOUR_KEYS[usize::from(colour) - 1..usize::from(colour)]
}

/// Runs a change, and keeps the focus with the cursor if it was on the board.
pub fn following(draft: &Draft, change: &dyn Fn()) {
    let on_board = element::has_focus_within("#board");
    change();
    if on_board {
        draft.table.focus_home();
    }
}

pub fn check(draft: Draft) -> Action {
    Action::new(move || draft.table.can_play(), move || following(&draft, &|| draft.check()))
}

pub fn listen(draft: Draft) {
    let table = draft.table;
    for colour in 1..=16 {
        let usable = move || table.can_play() && colour <= table.game().settings().colours();
        let place = move || {
            // Enter must then check the row, and not press a tool that was clicked before.
            if element::has_focus_within("#game .tool") {
                table.focus_home();
            }
            following(&draft, &|| draft.choose(colour));
        };
        shortcut(key_of(colour), Action::new(usable, place));
    }
    for (key, step) in [("ArrowLeft", -1), ("ArrowRight", 1)] {
        let go = move || {
            let last = draft.pegs().len() - 1;
            draft.cursor.set(draft.cursor.get().saturating_add_signed(step).min(last));
            draft.focus_cursor();
        };
        shortcut(key, Action::new(move || table.can_play(), go));
    }
    on_window("keydown", move |event| {
        // Enter keeps its meaning on other controls, and on the palette while the row has room.
        let picking = input::within(event, "#palette").is_some()
            && (draft.first_empty().is_some() || draft.crosses.pencil.get());
        if input::key(event) == "Enter"
            && input::within(event, CONTROLS).is_none()
            && !picking
            && !input::is_repeat(event)
            && check(draft).run()
        {
            event.prevent_default();
        }
    });
    on_window("click", move |event| {
        if table.can_play() && input::within(event, CONTROLS).is_none() && draft.drag.is_tap(event)
        {
            match input::within(event, "[data-spot]").as_ref().and_then(spot_of) {
                Some(hole) if hole < BOARD => draft.mark(hole, input::clicks(event) == 0),
                Some(spot @ PALETTE..) => draft.choose((spot - PALETTE) as u8),
                _ => draft.drag.held.set(None),
            }
        }
    });
}
