//! What is said of an answer: whether it was right, the right one, and what the error costs.

use super::state::use_page;
use crate::chart::{mark, table};
use crate::model::Correction;
use blackjack::coach::{hand_name, why};
use blackjack::count;
use blackjack::figures::{cost_per_hundred, per_hundred, signed};
use kit::controls::{CROSS, Icon, served_only};
use kit::{Region, Text, Word, flag, say, word};
use rules::blackjack::Choice;
use strategy::{Cell, Situation};
use sycamore::prelude::*;

const TICK: &str = "M4 13l5 5L20 7";

/// Until there is a verdict, its place says what the trainer is.
#[component]
pub fn VerdictPanel() -> View {
    let page = use_page();
    // It comes with its number, so that the same one twice is spoken twice.
    let latest =
        create_selector(move || Some((page.trainer().verdict?, page.trainer().tally.asked)));
    let is_right = move || latest.get().map(|(verdict, _)| verdict.is_right().to_string());
    let said = move || match latest.get() {
        Some((Correction::Play { chosen, faced }, _)) => play(chosen, faced),
        Some((Correction::Count { said, count }, _)) => {
            let detail = untrack(|| count::true_count(&page.trainer().round.game));
            lines(said == count, count::verdict(said, count), detail)
        }
        None => View::new(),
    };
    view! {
        div(class="turns answer") {
            div(class="preamble") { p(class="error", role="alert") { Text(of=move || page.fault.get_clone()) } Preamble {} }
            div(id="verdict", role="status", data-right=is_right) { Region(of=said) }
        }
    }
}

#[component]
fn Preamble() -> View {
    served_only(|| {
        view! {
            p(class="lead") { Word(key="choose-first") }
            p(class="count-lead") { Word(key="count-note") }
            p(id="no-money") { Word(key="no-money") }
        }
    })
}

fn lines(is_right: bool, headline: String, detail: String) -> View {
    let outline = if is_right { TICK } else { CROSS };
    view! { p(class="ruling") { Icon(outline=outline) (headline) } " " p { (detail) } " " }
}

fn play(chosen: Choice, faced: Situation) -> View {
    let Situation { cell, gains, points, .. } = faced;
    let (is_right, best) = (chosen == gains.best(), word(gains.best().name()));
    let headline = say(if is_right { "play-right" } else { "play-wrong" }, &[("best", &best)]);
    let gain = |(choice, gain): (Choice, i16)| {
        let about =
            [("choice", &*word(choice.name())), ("gain", &signed(per_hundred(gain.into()), "1"))];
        let (text, is_best) = (say("gain", &about), flag(choice == gains.best()));
        view! { " " span(data-best=is_best) { (text) } }
    };
    let figures: View = if is_right {
        let lead = say("play-gains", &[("hand", &hand_name(cell, Some(points)))]);
        [lead.into()].into_iter().chain(gains.each().map(gain)).collect::<Vec<View>>().into()
    } else {
        say(
            "play-cost",
            &[("choice", &word(chosen.name())), ("cost", &cost_per_hundred(gains.cost(chosen)))],
        )
        .into()
    };
    // The hand's row of the chart, with the plays that this hand had.
    let fill = |other| {
        let mark = mark(other, faced.gains_in(other), None);
        if other == cell {
            view! { span(class="here") { (mark) } }
        } else {
            mark
        }
    };
    let row = (cell != Cell::INSURANCE).then(|| table(View::new(), &[cell.row], &fill));
    let lines = lines(is_right, headline, why(faced));
    view! { (lines) p(class="gains") { (figures) } div(aria-hidden="true") { (row) } }
}
