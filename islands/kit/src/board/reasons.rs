//! The engine's reasons in words, and the way to their lessons.

use crate::controls::Word;
use crate::words::{say, side_name, word};
use rules::analysis::{Motif, Reason};
use rules::{Event as _, Side};
use sycamore::prelude::*;

/// Why a side's move is an error.
pub fn why(reason: &Reason, side: Side) -> String {
    let [played, better] = reason.counts.map(|count| count.to_string());
    let [name, other] = [side, side.other()].map(side_name);
    let about = [("name", &*name), ("other", &other), ("played", &played), ("better", &better)];
    say(
        &["why-", reason.motif.name()].concat(),
        &[&about[..], &[("cell", &reason.cell.text())]].concat(),
    )
}

/// What to look for. It names no cell.
pub fn idea(reason: &Reason) -> String {
    word(&["idea-", reason.motif.name()].concat())
}

/// It shows while there is a motif.
#[component(inline_props)]
pub fn LessonLink(of: impl Fn() -> Option<Motif> + Copy + 'static) -> View {
    let href = move || of().map(|motif| ["rules.html#", motif.lesson()].concat());
    view! { a(class="lesson-link", href=href, hidden=of().is_none()) { Word(key="lesson") } }
}
