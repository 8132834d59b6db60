//! Reduces a picture to a palette.
//!
//! The art is mostly flat shapes. Their colours are kept exactly, and only the
//! blends along their edges are thinned out. Dithering would multiply the size.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::raster::{Raster, Rgb};

/// A colour that covers at least one pixel in this many is kept exactly.
const FLAT_SHARE: usize = 700;

/// A picture of at most 256 colours.
pub struct Indexed {
    pub width: u16,
    pub height: u16,
    /// Three bytes a colour, commonest first.
    pub palette: Vec<u8>,
    pub indices: Vec<u8>,
}

impl Indexed {
    /// Keeps the flat colours, and each blend that lies more than `spacing` from
    /// every commoner colour kept. Gives `None` if that makes more than 256.
    pub fn reduce(raster: &Raster, spacing: u32) -> Option<Self> {
        let mut counts = BTreeMap::<Rgb, usize>::new();
        for &pixel in &raster.pixels {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut colours: Vec<_> = counts.into_iter().collect();
        colours.sort_by_key(|&(_, count)| Reverse(count));

        let mut palette = Vec::new();
        for &(colour, count) in &colours {
            let flat = count * FLAT_SHARE >= raster.pixels.len();
            let apart = |&kept: &Rgb| squared_distance(kept, colour) > spacing * spacing;
            if flat || palette.iter().all(apart) {
                palette.push(colour);
            }
            if palette.len() > 256 {
                return None;
            }
        }

        let index_of = colours
            .iter()
            .map(|&(colour, _)| Some((colour, nearest(&palette, colour)?)))
            .collect::<Option<BTreeMap<_, _>>>()?;
        Some(Self {
            width: raster.width,
            height: raster.height,
            palette: palette.concat(),
            indices: raster.pixels.iter().map(|pixel| index_of[pixel]).collect(),
        })
    }
}

fn nearest(palette: &[Rgb], colour: Rgb) -> Option<u8> {
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|&(_, &kept)| squared_distance(kept, colour))
        .map(|(index, _)| index)
}

fn squared_distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
