//! The dice of Dice-A-Roo and Pig.

use crate::{Picture, Result, encode, raster::Raster};

const ROO_DIE: &str = include_str!("../svg/roo-die.svg");
const ROO_SIDE: u16 = 320;
const ROO_BUDGET: usize = 7_100;

/// The placeholders in `roo-die.svg`, from light to dark.
const TONES: [&str; 6] = ["{glint}", "{light}", "{gloss}", "{body}", "{shade}", "{deep}"];

/// Each lacquer's colours, in the order of [`TONES`].
#[rustfmt::skip]
const LACQUERS: [(&str, [&str; 6]); 5] = [
    ("red",    ["#ffd0c4", "#ee6f5e", "#d63f34", "#c72f28", "#9a1e1d", "#4a0c10"]),
    ("blue",   ["#cfe6ff", "#62a2ec", "#3078d0", "#2367be", "#184b94", "#0b2149"]),
    ("green",  ["#d0f6d6", "#5cc481", "#289c57", "#1c8a49", "#126737", "#07301b"]),
    ("yellow", ["#fffbe0", "#ffe680", "#facb32", "#f2bb1b", "#cb8e0e", "#4d2c05"]),
    ("silver", ["#ffffff", "#eef2f6", "#cdd4dc", "#bac2cc", "#8b95a3", "#252b37"]),
];

/// A face's name and drawing.
type Emblem = (&'static str, &'static str);

const WIN: Emblem = ("win", include_str!("../svg/emblems/win.svg"));
const LOSE: Emblem = ("lose", include_str!("../svg/emblems/lose.svg"));
const NOTHING: Emblem = ("nothing", include_str!("../svg/emblems/nothing.svg"));
const CONTINUE: Emblem = ("continue", include_str!("../svg/emblems/continue.svg"));
const DEATH: Emblem = ("death", include_str!("../svg/emblems/death.svg"));
const JACKPOT: Emblem = ("jackpot", include_str!("../svg/emblems/jackpot.svg"));

const PIG_DIE: &str = include_str!("../svg/pig-die.svg");

/// The pips of each face, as cells of a three-by-three grid in reading order.
const PIPS: [&[u8]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// Dice-A-Roo's 25 faces.
pub fn roo() -> Result<Vec<Picture>> {
    let mut pictures = Vec::new();
    for (colour, tones) in LACQUERS {
        let onward = if colour == "silver" { JACKPOT } else { CONTINUE };
        for (face, emblem) in [WIN, LOSE, NOTHING, onward, DEATH] {
            let mut svg = ROO_DIE.replace("{emblem}", emblem);
            for (placeholder, tone) in TONES.into_iter().zip(tones) {
                svg = svg.replace(placeholder, tone);
            }
            let raster = Raster::render(&svg, ROO_SIDE, ROO_SIDE)?;
            let path = format!("dice/{colour}-{face}.gif");
            pictures.push(encode::within(ROO_BUDGET, path, &raster, encode::gif)?);
        }
    }
    Ok(pictures)
}

/// Pig's six faces.
pub fn pig() -> impl Iterator<Item = Picture> {
    PIPS.into_iter().map(|cells| {
        // A round cap on a stroke of no length draws a pip in a few bytes.
        let pips: Vec<_> = cells
            .iter()
            .map(|cell| format!("M{} {}h0", 27 + cell % 3 * 23, 27 + cell / 3 * 23))
            .collect();
        Picture {
            path: format!("dice/pig-{}.svg", cells.len()),
            bytes: PIG_DIE.replace("{pips}", &pips.concat()).into(),
        }
    })
}
