//! What is said of an answer: whether it was right, the right one, and what the error costs.

use super::state::use_page;
use super::wording::{hand_name, per_hundred, signed, true_count};
use crate::chart::{mark, table};
use crate::model::Correction;
use crate::strategy::{Cell, Gains, Soft17};
use kit::browser::intl;
use kit::controls::{CROSS, Icon, served_only};
use kit::{Region, Text, Word, flag, say, word};
use rules::blackjack::Choice;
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
        Some((Correction::Play { chosen, cell, points, rule, gains }, _)) => {
            play(chosen, cell, points, rule, gains)
        }
        Some((Correction::Count { said, count }, _)) => {
            let numbers = [count, said].map(|number| signed(number.into(), "0"));
            let key = if said == count { "count-right" } else { "count-wrong" };
            let about = [("number", &*numbers[0]), ("said", &numbers[1])];
            let detail = untrack(|| true_count(&page.trainer().shoe));
            lines(said == count, say(key, &about), detail)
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

fn play(chosen: Choice, cell: Cell, points: u32, rule: Soft17, gains: Gains) -> View {
    let (is_right, best) = (chosen == gains.best(), word(gains.best().name()));
    let (headline, detail) = if is_right {
        let hand = hand_name(cell.row, points, cell.up);
        (say("play-right", &[("best", &best)]), say("play-gains", &[("hand", &hand)]))
    } else {
        let cost = intl::decimal(per_hundred(gains.cost(chosen)), "decimal", "2");
        let about = [("choice", &*word(chosen.name())), ("cost", &cost)];
        (say("play-wrong", &[("best", &best)]), say("play-cost", &about))
    };
    let gain = |(choice, gain): (Choice, i16)| {
        let about =
            [("choice", &*word(choice.name())), ("gain", &signed(per_hundred(gain.into()), "2"))];
        let (text, is_best) = (say("gain", &about), flag(choice == gains.best()));
        view! { span(data-best=is_best) { (text) } " " }
    };
    let (lines, each): (_, Vec<View>) =
        (lines(is_right, headline, detail), gains.each().map(gain).collect());
    // The hand's row of the chart, with the plays that this hand had.
    let row = table(View::new(), &[cell.row], &|other| {
        let all = other.gains(rule);
        let mark =
            mark(other, if gains.allows(Choice::Double) { all } else { all.after_drawing() }, None);
        if other == cell {
            view! { span(class="here") { (mark) } }
        } else {
            mark
        }
    });
    view! { (lines) p(class="gains") { (each) } div(aria-hidden="true") { (row) } }
}
