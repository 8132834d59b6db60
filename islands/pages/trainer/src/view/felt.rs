//! The felt: the table's rule, the hands, and the sitting's figures.

use super::state::use_page;
use super::wording::status;
use crate::model::{Stage, Trainer};
use blackjack::count::CountFigure;
use blackjack::hand::Hand;
use kit::browser::intl;
use kit::controls::Icon;
use kit::{Button, Region, Text, Word, word};
use rules::blackjack::MOST_HANDS;
use sycamore::prelude::*;

const SWAP: &str = "M4 8h15l-4-4M20 16H5l4 4";

#[component]
pub fn Felt() -> View {
    let (page, label) = (use_page(), word("your-cards"));
    let rule = move || word(&["soft17-", page.trainer().terms.soft17.name()].concat());
    // The same words for the next hand are spoken again.
    let told = create_selector(move || (page.trainer().hands, status(&page.trainer())));
    let surrender =
        move || word(if page.surrender.is_on() { "surrender-late" } else { "surrender-none" });
    let hands: Vec<View> =
        (0..MOST_HANDS).map(|place| view! { Hand(game=page.game, place=Some(place)) }).collect();
    let is_counting = create_selector(move || page.trainer().is_counting());
    let is_asked = create_selector(move || matches!(page.trainer().stage, Stage::Checking(_)));
    view! {
        div(class="felt") {
            div(class="inscriptions") {
                Button(id="soft17", class="inscription", action=page.hits_soft_17.flip(), title=word("change-rule")) {
                    Text(of=rule)
                    Icon(outline=SWAP)
                }
                Button(id="surrender-rule", class="inscription", action=page.surrender.flip(), title=word("change-rule")) {
                    Text(of=surrender)
                    Icon(outline=SWAP)
                }
            }
            div(id="dealer") { Hand(game=page.game, place=None) }
            p(id="status", role="status") { Region(of=move || told.get_clone().1.into()) }
            div(id="player", role="group", aria-label=label, tabindex="-1", r#ref=page.home) { (hands) }
            div(class="figures") {
                Figure(id="score", value=score)
                Figure(id="run", value=|trainer| intl::number(trainer.tally.run))
                Figure(id="weak", value=|trainer| trainer.weak.len().to_string())
                CountFigure(game=page.game, is_counting=is_counting, is_asked=is_asked)
            }
        }
    }
}

fn score(trainer: &Trainer) -> String {
    [trainer.tally.right, trainer.tally.asked].map(intl::number).join("/")
}

/// `id` is also the key of its label.
#[component(inline_props)]
fn Figure(id: &'static str, value: fn(&Trainer) -> String) -> View {
    let page = use_page();
    view! { p(class="figure") { span { Word(key=id) } span(id=id) { Text(of=move || value(&page.trainer())) } } }
}
