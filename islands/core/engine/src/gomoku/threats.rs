//! What a stone on an empty cell would threaten, from the four shapes that it would make.

use super::shapes::Shape::{self, *};

/// A cell's four shapes, four bits each.
pub type Code = u16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// It makes an open three.
    Three,
    /// It makes a four, which must be answered.
    Four,
    /// It makes an open four or two fours, which cannot be.
    Winning,
    Five,
}

#[inline]
fn shapes(code: Code) -> [usize; 4] {
    [0, 4, 8, 12].map(|shift| usize::from(code >> shift & 15))
}

/// How many of a code's shapes are from `least` to `most`.
#[inline]
pub fn count(code: Code, least: Shape, most: Shape) -> usize {
    shapes(code).iter().filter(|shape| (least as usize..=most as usize).contains(shape)).count()
}

fn is_barred(code: Code) -> bool {
    count(code, Foul, Foul) > 0 || count(code, ClosedFour, OpenFour) > 1
}

/// Whether Renju may forbid it to Black, which takes the whole board to tell.
pub fn is_suspect(code: Code) -> bool {
    count(code, Five, Five) == 0 && (is_barred(code) || count(code, OpenThree, WideThree) > 1)
}

/// The top bit of each shape that is a closed four or more, in two codes side by side.
#[inline]
pub fn fours(codes: u32) -> u32 {
    const _: () = assert!(ClosedFour as u8 == 0b1010);
    codes & (codes << 1 | codes << 2) & 0x8888_8888
}

/// For Black in Renju, who is `restricted`, a cell that looks forbidden threatens at most a four. So no
/// win is counted on it, and White still looks there for a defence.
#[inline]
pub fn threat(code: Code, restricted: bool) -> Threat {
    const _: () =
        assert!(OpenThree as u8 == 0b1000 && OpenFour as u8 == 0b1011 && Five as u8 == 0b1100);
    let fours = fours(code.into()) as Code;
    match () {
        () if code & 0x8888 == 0 => Threat::None,
        () if fours == 0 => Threat::Three,
        () if restricted && is_suspect(code) => Threat::Four,
        () if fours & code << 1 != 0 => Threat::Five,
        () if fours & code << 3 != 0 || !fours.is_power_of_two() => Threat::Winning,
        () => Threat::Four,
    }
}

/// How much a cell catches a beginner's eye: each shape does, and more so where two cross.
pub fn appeal(code: Code) -> i32 {
    const APPEAL: [i32; 16] = [0, 1, 3, 6, 14, 17, 20, 20, 44, 52, 50, 400, 2000, 0, 0, 0];
    let each = shapes(code).map(|shape| APPEAL[shape]);
    let crossings = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| each[a].min(60) * each[b].min(60) / 20);
    each.iter().chain(&crossings).sum()
}
