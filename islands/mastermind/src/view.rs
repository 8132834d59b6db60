//! What stands around the board: the palette, the rails, and the keys.

use crate::board::{self, spot_button};
use crate::draft::{Draft, PALETTE};
use crate::{Island, clock, colour_name, pegs_name, puzzle, review};
use kit::board::drag::spot_of;
use kit::browser::{self, element, input};
use kit::page::controls::Action;
use kit::page::words::duration;
use kit::{El, Table, effect, el, memo, menu_button};
use rules::mastermind::Code;
use rules::text;

/// Each colour's key.
const KEYS: &str = "1234567890abcdef";

pub fn table(table: &'static Table<Island>, game: El) -> El {
    let draft = Draft::new(table);
    listen(draft);
    let shape = || {
        let settings = table.game().settings();
        let [colours, pegs, rows] =
            [settings.colours(), settings.pegs(), settings.rows()].map(u32::from);
        text![
            "--colours:",
            colours,
            ";--pegs:",
            pegs,
            ";--rows:",
            rows,
            ";--key-columns:",
            pegs.div_ceil(2)
        ]
    };
    let ghost = draft.drag.attach(draft, |ghost, spot| {
        ghost.child(
            el("span.peg")
                .maybe("data-colour", move || spot.get().map(|spot| text![draft.colour_at(spot)])),
        )
    });
    let hint = table.hint_button(|reply| {
        _ = reply.get("guess").and_then(Code::from_digits).map(|guess| draft.suggest(&guess))
    });
    let review = table.review_button(|reply, _| review::view(table, reply));
    // Typing moves no focus, so the row is read out as it changes; and at the end, the secret.
    let spoken = || match (table.session().game().revealed(), draft.pegs()) {
        (Some(secret), _) => kit::say("secret-was", &[("code", &pegs_name(secret.pegs()))]),
        (_, pegs) if pegs.iter().any(|&colour| colour > 0) => pegs_name(&pegs),
        _ => String::new(),
    };
    draft
        .drag
        .surface(game)
        .attr_with("style", shape)
        .child(table.heading())
        .baked(menu_button)
        .child(table.status())
        .child(board::view(draft))
        .child(palette(draft))
        .child(el("p.spoken").attr("aria-live", "polite").text_with(spoken))
        .child(rail(draft))
        .child(timing(table))
        .child(el("div.tools").child(hint).child(review).child(table.share_button()))
        .child(ghost)
}

fn palette(draft: &'static Draft) -> El {
    let table = draft.table;
    let colours = || if table.is_ready() { table.game().settings().colours() } else { 0 };
    let peg = move |colour: u8| {
        spot_button(draft, PALETTE + u32::from(colour))
            .attr("data-colour", &text![colour])
            .attr("data-shortcut", key_of(colour))
            .attr("aria-label", &colour_name(colour))
            .aria("aria-disabled", || !table.can_play())
    };
    let palette = el("div#palette").attr("role", "group").label("palette");
    palette
        .flag("data-many", move || colours() > 8)
        .rebuild(move || text![colours()], move |_| (1..=colours()).map(peg).collect())
}

fn key_of(colour: u8) -> &'static str {
    &KEYS[usize::from(colour) - 1..usize::from(colour)]
}

/// Runs a change, and keeps the focus with the cursor if it was on the board.
fn following(draft: &'static Draft, change: impl Fn() + 'static) -> impl Fn() {
    move || {
        let on_board = element::has_focus_within("#board");
        change();
        if on_board {
            draft.table.home.focus();
        }
    }
}

fn check(draft: &'static Draft) -> Action {
    Action::new(|| draft.table.can_play(), following(draft, || draft.check()))
}

fn rail(draft: &'static Draft) -> El {
    let table = draft.table;
    let has_pegs = || table.can_play() && draft.pegs().iter().any(|&colour| colour > 0);
    let can_repeat =
        || table.can_play() && !table.game().rows().is_empty() && draft.first_empty().is_some();
    let remove = table.shortcut(
        "Backspace",
        Action::new(has_pegs, following(draft, || draft.remove())).repeating(),
    );
    let repeat = table.shortcut("r", Action::new(can_repeat, || draft.repeat()));
    let playing = el("div.playing")
        .child(
            table
                .shortcut("Delete", remove)
                .button("button#remove.tool")
                .icon("remove", "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6"),
        )
        .child(
            repeat
                .button("button#repeat.tool")
                .icon("repeat", "M12 16V4M7 9l5-5 5 5M5 20h.01M10 20h.01M14 20h.01M19 20h.01"),
        )
        .child(check(draft).button("button#check.button primary").word("check"));
    // Check gives way to Play again at the end, and must not take the focus with it.
    let over = memo(|| table.is_over());
    effect(move || {
        if over.get() && element::has_focus_within(".playing") {
            kit::mounted(|| table.home.focus());
        }
    });
    el("div.rail").child(playing).child(table.ending())
}

fn timing(table: &'static Table<Island>) -> El {
    // A link to a finished game does not say how long it took.
    let time = || match table.is_over() && !clock::has_run(&table.session()) {
        true => "–".to_owned(),
        false => duration(clock::seconds(&table.session())),
    };
    let face = move |over: &str| {
        vec![el(if over == "true" { "span#elapsed" } else { "span#clock" }).text_with(time)]
    };
    el("div.timing")
        .child(
            el("p")
                .child(el("span.spoken").word("time"))
                .rebuild(|| table.is_over().to_string(), face),
        )
        .child(
            el("p#streak").text_with(|| {
                puzzle::streak(&table.session(), &table.records()).unwrap_or_default()
            }),
        )
}

fn listen(draft: &'static Draft) {
    let table = draft.table;
    for colour in 1..=16 {
        let usable = move || table.can_play() && colour <= table.game().settings().colours();
        let place = following(draft, move || draft.place(draft.cursor.get(), colour));
        table.shortcut(key_of(colour), Action::new(usable, place));
    }
    for (key, step) in [("ArrowLeft", -1), ("ArrowRight", 1)] {
        let go = move || {
            draft
                .cursor
                .set(draft.cursor.get().saturating_add_signed(step).min(draft.pegs().len() - 1));
            draft.focus_cursor();
        };
        table.shortcut(key, Action::new(|| table.can_play(), go));
    }
    kit::mounted(move || {
        let check = check(draft);
        browser::listen("keydown", move |event| {
            // Enter keeps its meaning on other controls, and on the palette while the row has room.
            let on_control = input::within(event, "button:not(.peg),a,[popover]").is_some();
            let picking =
                input::within(event, "#palette").is_some() && draft.first_empty().is_some();
            if input::key(event) == "Enter"
                && !on_control
                && !picking
                && !input::is_repeat(event)
                && check.run()
            {
                event.prevent_default();
            }
        });
        browser::listen("click", |event| {
            let on_control = input::within(event, "button:not(.peg),a,[popover]").is_some();
            if table.can_play() && !on_control && draft.drag.is_tap(event) {
                draft.tap(input::within(event, "[data-spot]").as_ref().and_then(spot_of));
            }
        });
    });
}
