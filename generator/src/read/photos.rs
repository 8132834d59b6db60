//! Taking the private metadata out of photos, without decoding their pixels.
//!
//! Only what a browser needs to draw the picture is kept, so an unknown kind of metadata goes too.

use crate::body::{Body, Piece};
use crate::problem::Problem;
use exif::{In, Tag};
use img_parts::jpeg::{Jpeg, JpegSegment, markers};
use img_parts::png::PngChunk;
use img_parts::{Bytes, DynImage, ImageEXIF};
use std::io::Cursor;

/// The tags that say which way is up, and what the colours mean.
const KEPT_TAGS: [Tag; 6] = [
    Tag::Orientation,
    Tag::ColorSpace,
    Tag::InteroperabilityIndex,
    Tag::Gamma,
    Tag::WhitePoint,
    Tag::PrimaryChromaticities,
];
/// Besides the chunks that no reader may skip: transparency, colour, density and animation.
const KEPT_PNG: [&[u8; 4]; 14] = [
    b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT", b"cICP", b"mDCV", b"cLLI", b"bKGD",
    b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const KEPT_WEBP: [&[u8; 4]; 7] = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];
const CLEANED: [&str; 3] = ["image/jpeg", "image/png", "image/webp"];
/// Cameras make none of these.
const DRAWN: [&str; 5] =
    ["image/gif", "image/svg+xml", "image/bmp", "image/x-icon", "image/vnd.microsoft.icon"];

pub enum Cleaned {
    /// It is no photo.
    Other,
    Photo(Body),
    /// A picture that may have metadata, in a format from which that cannot be removed.
    Impossible,
    /// A film, or an AVIF picture with no Exif. Their other metadata can be neither seen nor removed.
    Unchecked,
}

/// A file is known by its first bytes, and only failing that by its name. It is in memory until this returns.
pub fn clean(body: &Body, name: &str) -> Result<Cleaned, Problem> {
    let Body::OnDisk { path, .. } = body else { return Ok(Cleaned::Other) };
    let failed = |error| Problem::new(name, error);
    let mut file = body.open().map_err(failed)?;
    let found = infer::get(file.fill_buf().map_err(failed)?).map(|kind| kind.mime_type());
    let found = found.filter(|kind| kind.starts_with("image/") || kind.starts_with("video/"));
    let kind = found.or(mime_guess::from_path(path).first_raw()).unwrap_or("");
    if CLEANED.contains(&kind) {
        let bytes = Bytes::from(body.read()?.into_owned());
        let cause = "this picture is damaged or cut short, so its metadata cannot be removed; save it again";
        let parts = without_metadata(&bytes).ok_or_else(|| Problem::new(name, cause))?;
        return Ok(Cleaned::Photo(Body::OnDisk {
            path: path.clone(),
            pieces: pieces(&bytes, parts),
        }));
    }
    let has_no_exif = || {
        let read = |bytes| exif::Reader::new().read_from_container(&mut Cursor::new(bytes));
        body.read().is_ok_and(|bytes| matches!(read(bytes), Err(exif::Error::NotFound(_))))
    };
    Ok(
        if found.is_some_and(|kind| kind.starts_with("video/"))
            || kind == "image/avif" && has_no_exif()
        {
            Cleaned::Unchecked
        } else if kind.starts_with("image/") && !DRAWN.contains(&kind) {
            Cleaned::Impossible
        } else {
            Cleaned::Other
        },
    )
}

/// The parts of the clean file, in order. `None` if the picture is damaged.
fn without_metadata(bytes: &Bytes) -> Option<Vec<Bytes>> {
    let image = DynImage::from_bytes(bytes.clone()).ok()??;
    let exif = image.exif().and_then(|exif| kept_exif(&exif));
    match image {
        DynImage::Jpeg(jpeg) => clean_jpeg(jpeg, bytes, exif),
        DynImage::Png(mut png) => {
            png.dimensions().and(png.chunk_by_type(*b"IDAT")).and(png.chunk_by_type(*b"IEND"))?;
            let is_kept = |kind: [u8; 4]| kind[0].is_ascii_uppercase() || KEPT_PNG.contains(&&kind);
            // The new Exif takes the place of the old, as a browser heeds it only before the pixels.
            let kept = png.chunks().iter().filter_map(|chunk| match &chunk.kind() {
                b"eXIf" => Some(PngChunk::new(chunk.kind(), exif.clone()?)),
                &kind => is_kept(kind).then(|| chunk.clone()),
            });
            *png.chunks_mut() = kept.collect();
            Some(png.encoder().collect())
        }
        DynImage::WebP(mut webp) => {
            webp.dimensions()?;
            webp.chunks_mut().retain(|chunk| KEPT_WEBP.contains(&&chunk.id()));
            webp.set_exif(exif);
            Some(webp.encoder().collect())
        }
    }
}

/// New Exif data with only the [`KEPT_TAGS`], if it has any.
fn kept_exif(exif: &[u8]) -> Option<Bytes> {
    let read = exif::Reader::new().continue_on_error(true).read_raw(exif.to_vec());
    let read = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    let (mut writer, mut written) = (exif::experimental::Writer::new(), Cursor::new(Vec::new()));
    let kept = KEPT_TAGS.into_iter().filter_map(|tag| read.get_field(tag, In::PRIMARY));
    kept.for_each(|field| writer.push_field(field));
    writer.write(&mut written, read.little_endian()).ok()?;
    Some(written.into_inner().into())
}

fn is_kept_segment(marker: u8, contents: &[u8]) -> bool {
    match marker {
        // A longer one holds a thumbnail, which may show what was cropped away.
        markers::APP0 => contents.starts_with(b"JFIF\0") && contents.len() <= 14,
        markers::APP2 => contents.starts_with(b"ICC_PROFILE\0"),
        markers::APP14 => contents.starts_with(b"Adobe"),
        markers::APP1..=markers::APP15 | markers::COM => false,
        _ => true,
    }
}

/// `img_parts` reads up to the first scan, and keeps all the rest as it is. But phones add further pictures
/// and films after the last scan, each with metadata of its own.
fn clean_jpeg(mut jpeg: Jpeg, bytes: &Bytes, exif: Option<Bytes>) -> Option<Vec<Bytes>> {
    jpeg.dimensions()?;
    let first = jpeg.segments_mut().pop().filter(JpegSegment::has_entropy)?;
    let mut at = bytes.len() - (first.len_with_entropy() - first.len());
    jpeg.segments_mut().retain(|segment| is_kept_segment(segment.marker(), segment.contents()));
    jpeg.set_exif(exif);
    let head = JpegSegment::new_with_contents(first.marker(), first.contents().clone());
    let segments = jpeg.segments().iter().cloned().chain([head]).flat_map(JpegSegment::encoder);
    let (mut parts, mut kept_from) =
        ([bytes.slice(..2)].into_iter().chain(segments).collect::<Vec<_>>(), at);
    loop {
        at += memchr::memchr(markers::P, bytes.get(at..)?)?;
        match *bytes.get(at + 1)? {
            markers::EOI => break,
            markers::Z | markers::P | markers::RST0..=markers::RST7 => at += 1,
            marker => {
                let length = u16::from_be_bytes(*bytes.get(at + 2..)?.first_chunk()?);
                let end = at + 2 + usize::from(length);
                if !is_kept_segment(marker, bytes.get(at + 4..end)?) {
                    parts.push(bytes.slice(kept_from..at));
                    kept_from = end;
                }
                at = end;
            }
        }
    }
    parts.push(bytes.slice(kept_from..at + 2));
    Some(parts)
}

/// The same parts as places in the file, wherever they stand in it, so that its bytes need not be kept.
fn pieces(file: &[u8], parts: Vec<Bytes>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        let length = part.len() as u64;
        match (pieces.last_mut(), file.element_offset(&part[0])) {
            (Some(Piece::OfFile(last)), _) if file[last.end as usize..].starts_with(part) => {
                last.end += length;
            }
            (_, Some(start)) => pieces.push(Piece::OfFile(start as u64..start as u64 + length)),
            (_, None) => pieces.push(Piece::New(part.to_vec())),
        }
    }
    pieces
}
