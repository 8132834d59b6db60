//! What stands around the board: the palette, the rail and the clock.

use crate::board::Board;
use crate::draft::{Draft, PALETTE};
use crate::flow::{MS, MastermindPlay, milliseconds};
use crate::input::{check, following, key_of, listen};
use crate::names::pegs_name;
use crate::puzzle::{day, other_day};
use crate::review::{Review, ReviewButton};
use kit::board::Ghost;
use kit::controls::{Arriving, HomeTool, MenuButton, served_only, shortcut};
use kit::day::{Day, DayLink};
use kit::table::{FirstTime, GameArea, Heading, HintButton};
use kit::table::{Replay, ResultPanel, Status, Tools, share};
use kit::words::duration;
use kit::{Action, Button, Island, Region, Text, Word, count, flag, say, use_table, word};
use rules::mastermind::Answer;
use sycamore::prelude::*;

const REMOVE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
const CROSS_OUT: &str = "M12 4a8 8 0 100 16 8 8 0 000-16M4 20L20 4";
const REPEAT: &str = "M12 16V4M7 9l5-5 5 5M5 20h.01M10 20h.01M14 20h.01M19 20h.01";

#[component]
pub fn MastermindTable() -> View {
    let table = use_table::<MastermindPlay>();
    let draft = Draft::provide(table);
    let drag = draft.drag;
    listen(draft);
    Review::provide(table);
    let settings = create_selector(move || table.game().settings());
    let shape = move || {
        let (colours, pegs, rows) = settings.with(|set| (set.colours(), set.pegs(), set.rows()));
        format!(
            "--colours:{colours};--pegs:{pegs};--rows:{rows};--key-columns:{}",
            pegs.div_ceil(2)
        )
    };
    let day = create_memo(move || day(&table.session()));
    let cross_out = shortcut("x", draft.crosses.toggle());
    let hint = move |answer| {
        if let Answer::Hint(guess) = answer {
            draft.suggest(&guess);
        }
    };
    view! {
        GameArea::<MastermindPlay>(style=shape, on:touchmove=move |event| drag.claim(&event)) {
            HomeTool {}
            Heading {}
            MenuButton {}
            Status::<MastermindPlay> {}
            Board {}
            Palette {}
            SpokenRow {}
            Rail {}
            div(class="note turns") { Legend {} FirstTime::<MastermindPlay> {} }
            ResultPanel::<MastermindPlay> { DayLink(day=day) ShareResult {} }
            div(class="corner turns worded") {
                Button(id="cross-out", class="tool until-over", action=cross_out, label="cross-out", icon=CROSS_OUT, aria-pressed=draft.crosses.pencil.get().to_string())
                Arriving(shown=move || table.is_over()) { Replay::<MastermindPlay> {} }
            }
            Timing(day=day)
            Tools::<MastermindPlay> {
                HintButton::<MastermindPlay, _, _>(show=hint, go_on=|| false)
                ReviewButton {}
            }
            Ghost(drag=drag, pieces=draft) {
                span(class="peg", data-colour=drag.lifted().map(|spot| draft.colour_at(spot).to_string()))
            }
        }
    }
}

/// Typing moves no focus, so the row is read out as it changes; and at the end, the secret.
#[component]
fn SpokenRow() -> View {
    let draft = use_context::<Draft>();
    let spoken = move || match (draft.table.session().game().revealed(), draft.pegs()) {
        (Some(secret), _) => say("secret-was", &[("code", &pegs_name(secret.pegs()))]),
        (_, pegs) if pegs.iter().any(|&colour| colour > 0) => pegs_name(&pegs),
        _ => String::new(),
    };
    view! { p(class="spoken", aria-live="polite") { Text(of=spoken) } }
}

#[component]
fn Palette() -> View {
    let (table, label) = (use_table::<MastermindPlay>(), word("palette"));
    let colours =
        create_selector(
            move || if table.is_ready() { table.game().settings().colours() } else { 0 },
        );
    view! {
        div(id="palette", role="group", aria-label=label, data-many=flag(colours.get() > 8)) {
            Region(of=move || (1..=colours.get()).map(|colour| view! { PalettePeg(colour=colour) }).collect::<Vec<_>>().into())
        }
    }
}

#[component(inline_props)]
fn PalettePeg(colour: u8) -> View {
    let (Draft { table, crosses, .. }, spot) = (use_context(), PALETTE + u32::from(colour));
    let (spot_text, number) = (spot.to_string(), colour.to_string());
    let key = key_of(colour);
    view! {
        button(
            class="peg",
            r#type="button",
            data-spot=spot_text,
            data-colour=number,
            data-shortcut=key,
            aria-label=crosses.name(colour),
            data-crossed=flag(crosses.has(colour)),
            aria-disabled=(!table.can_play()).then_some("true"),
        )
    }
}

#[component]
fn Rail() -> View {
    let draft = use_context::<Draft>();
    let table = draft.table;
    let has_pegs = move || table.can_play() && draft.pegs().iter().any(|&colour| colour > 0);
    let can_repeat = move || {
        table.can_play() && !table.game().rows().is_empty() && draft.first_empty().is_some()
    };
    let remove = Action::new(has_pegs, move || following(&draft, &|| draft.remove())).repeating();
    let remove = shortcut("Backspace", shortcut("Delete", remove));
    let repeat = shortcut("r", Action::new(can_repeat, move || draft.repeat()));
    view! {
        div(class="rail until-over") {
            Arriving(shown=move || !table.is_over()) {
                Button(id="remove", class="tool", action=remove, label="remove", icon=REMOVE)
                Button(id="repeat", class="tool", action=repeat, label="repeat", icon=REPEAT)
                Button(id="check", class="button primary", action=check(draft), label="check")
            }
        }
    }
}

/// What the key pegs mean. It stands where the first-time line was.
#[component]
fn Legend() -> View {
    served_only(|| {
        view! { div(class="legend until-over") { p { Word(key="legend-red") } p { Word(key="legend-white") } } }
    })
}

#[component]
fn ShareResult() -> View {
    let table = use_table::<MastermindPlay>();
    let offered =
        move || table.is_over() && MastermindPlay::result_text(&table.session()).is_some();
    let share = share(table);
    view! {
        Button(id="share-result", class="button", action=share, label="share-result", hidden=move || !offered())
    }
}

/// The time, and under it the streak or the way to today's puzzle.
#[component(inline_props)]
fn Timing(day: ReadSignal<Option<Day>>) -> View {
    let table = use_table::<MastermindPlay>();
    // A link to a finished game does not say how long it took.
    let time = move || match table.is_over() && table.session().notes.get(MS).is_none() {
        true => "–".to_owned(),
        false => duration(milliseconds(&table.session()) / 1000),
    };
    let streak = move || {
        let days = day.get_clone().map(|day| day.streak()).filter(|&days| days > 0);
        days.map(|days| count("streak", days, &[])).unwrap_or_default()
    };
    view! {
        div(class="timing") {
            p {
                span(class="spoken") { Word(key="time") }
                span(id=if table.is_over() { "elapsed" } else { "clock" }) { Text(of=time) }
            }
            p(id="streak") { Text(of=streak) }
            a(id="to-today", href="#daily=today", hidden=table.is_over() || other_day(&table.session()).is_none()) { Word(key="to-today") }
        }
    }
}
