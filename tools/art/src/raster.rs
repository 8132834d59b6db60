//! Renders SVG to opaque pixels.

use resvg::{tiny_skia, usvg};

use crate::Result;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A full-colour picture, row by row.
pub struct Raster {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<Rgb>,
}

impl Raster {
    /// Renders `svg`, which must paint its whole background, at the given size.
    pub fn render(svg: &str, width: u16, height: u16) -> Result<Self> {
        let tree =
            usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
        let mut pixmap =
            tiny_skia::Pixmap::new(width.into(), height.into()).ok_or("the picture is empty")?;
        let scale = tiny_skia::Transform::from_scale(
            f32::from(width) / tree.size().width(),
            f32::from(height) / tree.size().height(),
        );
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        let pixels = pixmap
            .pixels()
            .iter()
            .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
            .collect();
        Ok(Self { width, height, pixels })
    }
}
