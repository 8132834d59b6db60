//! What each guess of a finished game achieved.

use crate::board::lying;
use crate::flow::MastermindPlay;
use crate::names::{keys_name, pegs_name};
use kit::words::sentences;
use kit::{count, say, use_table};
use rules::mastermind::{Answer, Reviewed, Row};
use sycamore::prelude::*;

pub fn review(answer: &Answer) -> View {
    let Answer::Review(found) = answer else {
        return View::new();
    };
    let session = use_table::<MastermindPlay>().session();
    let rows = session.game().rows().iter().zip(found);
    let lines: Vec<View> =
        rows.map(|(&row, &found)| view! { Line(row=row, found=found) }).collect();
    view! { ol { (lines) } }
}

#[component(inline_props)]
fn Line(row: Row, found: Reviewed) -> View {
    let left = u32::try_from(found.left).unwrap_or(u32::MAX);
    let left = count(if found.exact { "codes-left" } else { "codes-left-about" }, left, &[]);
    let slip = found.contradicts.map(|row| say("contradicts", &[("row", &(row + 1).to_string())]));
    let text = sentences(&[keys_name(row.feedback) + ".", left, slip.unwrap_or_default()]);
    let (name, pegs) = (pegs_name(row.guess.pegs()), lying(row.guess.pegs()));
    view! { li { div(class="peg-row", role="img", aria-label=name) { (pegs) } p { (text) } } }
}
