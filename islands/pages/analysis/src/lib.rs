//! The analysis board of Othello and Gomoku. [`model`] is its state, which has no browser in it.

pub mod model;
mod view;

pub use view::view;

#[cfg(not(target_arch = "wasm32"))]
pub fn page() -> kit::listing::GamePage {
    kit::listing::GamePage {
        name: "analysis",
        sections: &["board", "levels", "import"],
        css: include_str!("../page.css"),
        render: |props| kit::island::render(props, view),
        open_link: |slug, link| {
            let kind = study::Kind::from_slug(slug).ok_or("this game has no analysis")?;
            let study = study::Study::from_link(kind, &link.text());
            study.map(|study| study.link()).map_err(|refusal| refusal.to_string())
        },
    }
}
