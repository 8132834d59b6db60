//! The computer at a board: as an opponent, for hints, and to review a game.

use super::grid::{Grid, OnGrid};
use crate::page::controls::Action;
use crate::table::{COMPUTER, LEVEL};
use crate::{El, Play, Session, Table, el, say, word};
use rules::{Cell, Event, Game, Next, Pairs, Side, text, whole};

/// For [`Play::OPTIONS`]: the side that the computer plays, if any, and how well.
pub(crate) const OPTIONS: &[(&str, &[&str])] =
    &[(COMPUTER, &["none", "2", "1"]), (LEVEL, &["1", "2", "3", "4", "5"])];

#[cfg(not(target_arch = "wasm32"))]
pub fn fields() -> [crate::field::Field; 2] {
    use crate::field::{Field, Kind};
    let levels = OPTIONS[1].1.iter().map(|&level| level.to_owned()).collect();
    [Field::choice(COMPUTER, OPTIONS[0].1), Field::new(LEVEL, Kind::SubChoice(levels))]
}

/// For [`Play::pause`]. The player's move has time to land before the reply is sought.
pub fn pause<P: Play>(session: &Session<P>, game: &P::Game) -> Option<u32> {
    (game.next() == Next::Turn(session.computer()?)).then_some(450)
}

/// For [`Play::proceed`].
pub(crate) fn proceed<P: Play>(table: &'static Table<P>) {
    table.ask("move", |reply| _ = chosen(&reply).map(|event| table.play(event)));
}

fn chosen<E: Event>(reply: &Pairs) -> Option<E> {
    let text = reply.get("move")?;
    E::read(text.bytes().next()?, text.get(1..)?)
}

pub fn hint<P: OnGrid>(table: &'static Table<P>, grid: &'static Grid<P>) -> El {
    table.hint_button(move |reply| {
        _ = chosen(&reply).map(|cell| point_out(table, grid, cell, "hint-move"))
    })
}

fn point_out<P: OnGrid>(table: &Table<P>, grid: &Grid<P>, cell: Cell, words: &str) {
    grid.point_at(cell);
    table.remark(say(words, &[("cell", &cell.text())]));
}

pub fn review<P: OnGrid>(table: &'static Table<P>, grid: &'static Grid<P>) -> El {
    table.review_button(move |reply, close| {
        let values = |key| reply.iter().filter(move |pair| pair.0 == key).map(|pair| pair.1);
        let slip = |text: &str| {
            let mut parts = text.split(' ');
            let (place, side) =
                (whole::<u32>(parts.next()?)?, Side::BOTH[usize::from(parts.next()? == "2")]);
            let (played, better, cost) =
                (parts.next()?, Cell::parse(parts.next()?)?, whole(parts.next()?)?);
            let close = close.clone();
            let show = move || {
                close.run();
                table.seek(place as usize);
                point_out(table, grid, better, "better-move");
            };
            // The advantage runs from -100 to 100.
            let grade = match cost {
                0..30_u32 => "slip-small",
                30..70 => "slip-large",
                _ => "slip-grave",
            };
            let about = [
                ("grade", &*word(grade)),
                ("number", &text![place + 1]),
                ("name", &table.session().called(side)),
                ("cell", played),
                ("better", &better.text()),
            ];
            Some(Action::always(show).button("button.item slip").text(&say("slip", &about)))
        };
        let mut parts = vec![plot(&table.session(), values("advantage"))];
        parts.extend(values("slip").filter_map(slip));
        if parts.len() == 1 {
            parts.push(el("p").word("no-slips"));
        }
        parts
    })
}

/// The advantage over the game, with side one's upwards.
fn plot<'a, P: Play>(session: &Session<P>, advantages: impl Iterator<Item = &'a str>) -> El {
    let (mut points, mut last) = ("0,100".to_owned(), 0);
    for (place, advantage) in (0..).zip(advantages) {
        points += &text![" ", place, ",", 200_u32.saturating_sub(whole(advantage).unwrap_or(100))];
        last = place;
    }
    let area = el("polygon").attr("points", &text![points, " ", last, ",100"]);
    let chart = el("svg")
        .attr("viewBox", &text!["0 0 ", u32::max(last, 1), " 200"])
        .attr("preserveAspectRatio", "none")
        .attr("role", "img")
        .attr("aria-label", &word("plot"))
        .child(area);
    let leader = |side| el("span").text(&say("ahead", &[("name", &session.called(side))]));
    el("div.plot").child(leader(Side::One)).child(chart).child(leader(Side::Two))
}
