//! Blackjack's trainer and its strategy chart. [`model`] is the trainer's state, which has no browser in it.
//!
//! It deals from six decks, shuffled when a quarter is left. A natural pays 3:2, and the dealer checks for one. Any
//! two cards may be doubled, also after a split. A pair may be split once, and split aces take one card each.
//! There is no surrender or insurance. The Hi-Lo count never changes the right play.
//!
//! A missed hand comes again about four hands later. Its cell of the chart is a weak spot until it has been played
//! rightly three times running, and meanwhile one hand in three comes from the weak spots.
//!
//! `build.rs` works out both charts with `odds`. A cell's gain is the mean over its two-card hands from a fresh
//! shoe, and a longer hand goes by its total's cell. A split is estimated as twice the gain of one hand.

pub mod model;
pub mod strategy;

mod chart;
#[cfg(not(target_arch = "wasm32"))]
mod sheet;
mod view;

pub use view::view;

#[cfg(not(target_arch = "wasm32"))]
pub fn page() -> kit::listing::GamePage {
    kit::listing::GamePage {
        name: "trainer",
        sections: &["chart"],
        css: concat!(include_str!("../chart.css"), include_str!("../page.css")),
        render: |props| kit::island::render(props, view),
        open_link: |_, link| {
            let request = model::Request::read(link).map_err(|error| error.to_string())?;
            Ok(format!("{request:?}"))
        },
    }
}

/// The chart as a page of its own, with the script that goes with it.
#[cfg(not(target_arch = "wasm32"))]
pub fn chart_page(script: &'static str) -> kit::listing::PlainPage {
    kit::listing::PlainPage {
        name: "strategy",
        sections: &["chart"],
        css: concat!(include_str!("../chart.css"), include_str!("../sheet.css")),
        script,
        render: sheet::sheet,
    }
}
