//! Blackjack's trainer and its strategy chart. [`model`] is the trainer's state, which has no browser in it.
//!
//! It deals by the six-deck table's own rules, and judges by `strategy`. Surrender and insurance are offered
//! only where the player has asked for them.
//!
//! A missed hand comes again about four hands later. Its cell of the chart is a weak spot until it has been played
//! rightly three times running, and meanwhile one hand in three comes from the weak spots.

pub mod model;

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
        render: |_| sheet::sheet(),
    }
}
