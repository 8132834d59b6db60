//! A finished board game, gone over by the engine.

use super::grid::{OnGrid, use_grid};
use crate::controls::{Action, Button, Word};
use crate::table::{ReviewButton, ReviewPanel, about, called, use_table};
use crate::words::{say, word};
use rules::{BoardAnswer, Event, Side, Slip};
use sycamore::prelude::*;

#[component]
pub fn BoardReview<P: OnGrid>() -> View {
    view! { ReviewButton::<P>(body=body::<P>) }
}

fn body<P: OnGrid>(answer: &BoardAnswer) -> View {
    let BoardAnswer::Review(review) = answer else {
        return View::new();
    };
    let slips: Vec<View> =
        review.slips.iter().map(|&slip| view! { SlipButton::<P>(slip=slip) }).collect();
    let (advantages, faultless) = (review.advantages.clone(), slips.is_empty());
    view! {
        Plot::<P>(advantages=advantages)
        if faultless { p { Word(key="no-slips") } } else { (slips) }
    }
}

/// Leads to the position before a slip, and points out the better move.
#[component(inline_props)]
fn SlipButton<P: OnGrid>(slip: Slip) -> View {
    let (grid, panel) = (use_grid::<P>(), use_context::<ReviewPanel>());
    let show = Action::always(move || {
        panel.close();
        grid.table.change(&|game| game.seek(slip.place as usize));
        grid.point_out(slip.better, "better-move");
    });
    let grade = match slip.cost {
        ..30 => "slip-small",
        30..70 => "slip-large",
        _ => "slip-grave",
    };
    let facts = [
        ("grade", &*word(grade)),
        ("number", &(slip.place + 1).to_string()),
        ("name", &called(&grid.table.session(), slip.side)),
        ("cell", &slip.played.text()),
        ("better", &slip.better.text()),
    ];
    let text = say("slip", &facts);
    view! { Button(class="item slip", action=show) { (text) } }
}

/// The advantage over the game, with side one's upwards.
#[component(inline_props)]
fn Plot<P: OnGrid>(advantages: Vec<i32>) -> View {
    let session = use_table::<P>().session();
    let [one, two] = Side::BOTH
        .map(|side| say(&about(&session, side, "ahead"), &[("name", &called(&session, side))]));
    let last = advantages.len().saturating_sub(1);
    let line =
        advantages.iter().enumerate().map(|(place, lead)| format!(" {place},{}", 100 - lead));
    let points = format!("0,100{} {last},100", line.collect::<String>());
    let (area, label) = (format!("0 0 {} 200", last.max(1)), word("plot"));
    view! {
        div(class="plot") {
            span { (one) }
            svg(viewBox=area, preserveAspectRatio="none", "role"="img", aria-label=label) {
                polygon(points=points)
            }
            span { (two) }
        }
    }
}
