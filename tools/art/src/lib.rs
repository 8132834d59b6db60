//! Draws Parlour's raster pictures from their SVG sources.
//!
//! `cargo run -p parlour-art --example draw` redraws them all. The results are
//! committed, so building the site does not need this package.

mod dice;
mod encode;
mod icons;
mod indexed;
mod raster;

/// The outcome of drawing, with whatever the renderer or an encoder reported.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A finished file.
pub struct Picture {
    /// Where it belongs, relative to the root of the repository.
    pub path: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// Draws every picture. The same sources always give the same bytes.
///
/// # Errors
///
/// Fails if a source is not valid SVG or a picture cannot meet its size budget.
pub fn draw_all() -> Result<Vec<Picture>> {
    let mut pictures = dice::roo()?;
    pictures.extend(dice::pig());
    pictures.extend(icons::draw()?);
    Ok(pictures)
}
