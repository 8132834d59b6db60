//! The site's icons and its link preview.

use crate::{Picture, Result, encode, raster::Raster};

const FAVICON: &str = include_str!("../svg/favicon.svg");
/// Full bleed, with the motif inside the central 80% that every mask keeps.
const APP_ICON: &str = include_str!("../svg/app-icon.svg");
const PREVIEW: &str = include_str!("../svg/preview.svg");

/// Everything in `content/icons/`.
pub fn draw() -> Result<Vec<Picture>> {
    let path = |name| format!("content/icons/{name}");
    let png = |name, svg, width, height, budget| {
        let raster = Raster::render(svg, width, height)?;
        encode::within(budget, path(name), &raster, encode::png)
    };
    Ok(vec![
        Picture { path: path("icon.svg"), bytes: FAVICON.into() },
        png("icon-180.png", APP_ICON, 180, 180, 2_450)?,
        png("icon-192.png", APP_ICON, 192, 192, 2_450)?,
        png("icon-512.png", APP_ICON, 512, 512, 9_000)?,
        png("preview.png", PREVIEW, 1200, 630, 59_900)?,
    ])
}
