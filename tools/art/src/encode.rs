//! Writes GIF and PNG files within a size budget.

use crate::{Picture, Result, indexed::Indexed, raster::Raster};

/// Palette spacings to try, finest first.
const SPACINGS: [u32; 12] = [6, 8, 10, 12, 15, 18, 22, 28, 36, 46, 58, 72];

/// Encodes `raster` with the richest palette that fits in `budget` bytes.
pub fn within(
    budget: usize,
    path: String,
    raster: &Raster,
    format: fn(&Indexed) -> Result<Vec<u8>>,
) -> Result<Picture> {
    for image in SPACINGS.iter().filter_map(|&spacing| Indexed::reduce(raster, spacing)) {
        let bytes = format(&image)?;
        if bytes.len() <= budget {
            return Ok(Picture { path, bytes });
        }
    }
    Err(format!("{path} does not fit in {budget} bytes").into())
}

/// A still, opaque GIF.
pub fn gif(image: &Indexed) -> Result<Vec<u8>> {
    let mut encoder = gif::Encoder::new(Vec::new(), image.width, image.height, &image.palette)?;
    encoder.write_frame(&gif::Frame {
        width: image.width,
        height: image.height,
        buffer: image.indices.as_slice().into(),
        ..gif::Frame::default()
    })?;
    Ok(encoder.into_inner()?)
}

/// An opaque palette PNG.
pub fn png(image: &Indexed) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(image.palette.as_slice());
    encoder.set_deflate_compression(png::DeflateCompression::Level(9));
    // Filters predict from neighbouring values, which means nothing for indices.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.indices)?;
    writer.finish()?;
    Ok(bytes)
}
