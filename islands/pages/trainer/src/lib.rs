//! Blackjack's trainer and its strategy chart. [`model`] is the trainer's state, which has no browser in it.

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
            let wish = model::Wish::read(link).map_err(|error| error.to_string())?;
            Ok(format!("{wish:?}"))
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
