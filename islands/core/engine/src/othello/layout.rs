//! The patterns that the 8×8 evaluation looks at, and how to find their indexes in a position.
//!
//! A pattern is a number whose digits describe squares. Each digit adds up what its squares hold, so
//! all the indexes together are a sum of vectors, and a move changes them by a few additions.

use super::board::{Board, squares};
use super::pair::Pair;
use Sight::*;
use std::sync::LazyLock;

/// The patterns in all their places.
pub const FEATURES: usize = 56;
/// The first so many of them also see where either side can move.
const MOBILE: usize = 24;

/// What a pattern sees of some squares.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    /// Each square's disc.
    Discs,
    /// Each square's disc, or whether I can move there.
    DiscsAndMyMoves,
    /// Each square's disc, or who can move there.
    DiscsAndMoves,
    /// Whether each square is filled, or who can move there.
    Moves,
    CountMine,
    CountTheirs,
    CountFilled,
    CountMyMoves,
    CountTheirMoves,
}

impl Sight {
    /// What a square adds for my disc, their disc, my move and their move. Where each square is a digit of its
    /// own, also that digit's radix.
    const fn code(self) -> ([u8; 4], Option<u32>) {
        match self {
            Discs => ([1, 2, 0, 0], Some(3)),
            DiscsAndMyMoves => ([1, 2, 3, 0], Some(4)),
            DiscsAndMoves => ([4, 5, 1, 2], Some(6)),
            Moves => ([4, 4, 1, 2], Some(5)),
            CountMine => ([1, 0, 0, 0], None),
            CountTheirs => ([0, 1, 0, 0], None),
            CountFilled => ([1, 1, 0, 0], None),
            CountMyMoves => ([0, 0, 1, 0], None),
            CountTheirMoves => ([0, 0, 0, 1], None),
        }
    }
}

const fn at(names: &str) -> u64 {
    let (names, mut set, mut place) = (names.as_bytes(), 0, 0);
    while place < names.len() {
        set |= 1 << (names[place] - b'a' + 8 * (names[place + 1] - b'1'));
        place += 3;
    }
    set
}

const QUADRANT: u64 = 0x0f0f_0f0f;

/// How many places on the board each pattern has, and the pattern in one of them.
const SHAPES: [(usize, &[(Sight, u64)]); 15] = [
    (4, &[(DiscsAndMyMoves, 0xff)]),
    (8, &[(DiscsAndMoves, at("a1 b1 c1 b2")), (Discs, at("d1 c2"))]),
    (4, &[(Moves, at("a1 b1 c1 a2 b2 a3"))]),
    (4, &[(CountMyMoves, QUADRANT), (CountTheirMoves, QUADRANT), (CountFilled, QUADRANT)]),
    (2, &[(DiscsAndMoves, at("a1 h8")), (Discs, at("b2 c3 d4 e5 f6 g7"))]),
    (1, &[(CountMyMoves, !0), (CountTheirMoves, !0)]),
    (1, &[(CountMine, !0), (CountTheirs, !0)]),
    (4, &[(Discs, 0xff | at("b2 g2"))]),
    (4, &[(Discs, at("a1 b1 c1 a2 b2 c2 a3 b3 c3"))]),
    (4, &[(Discs, 0xff << 8)]),
    (4, &[(Discs, 0xff << 16)]),
    (4, &[(Discs, 0xff << 24)]),
    (4, &[(Discs, at("b1 c2 d3 e4 f5 g6 h7"))]),
    (4, &[(Discs, at("c1 d2 e3 f4 g5 h6"))]),
    (4, &[(Discs, at("d1 e2 f3 g4 h5"))]),
];

/// The place among [`Layout::slots`] that each feature's index counts from.
pub const OFFSETS: [usize; FEATURES] = {
    let (mut offsets, mut feature, mut offset, mut shapes) =
        ([0; FEATURES], 0, 0, SHAPES.as_slice());
    while let [(places, parts), later @ ..] = shapes {
        let (end, mut size, mut parts) = (feature + *places, 1, *parts);
        while feature < end {
            (offsets[feature], feature) = (offset, feature + 1);
        }
        while let [(sight, set), rest @ ..] = parts {
            size *= match sight.code().1 {
                Some(radix) => radix.pow(set.count_ones()),
                None => set.count_ones() + 1,
            };
            parts = rest;
        }
        assert!(size <= 1 << u16::BITS);
        (offset, shapes) = (offset + size as usize, later);
    }
    assert!(feature == FEATURES);
    offsets
};

#[derive(Clone, Copy, PartialEq)]
struct Digit {
    squares: u64,
    adds: [u8; 4],
    radix: u32,
}

fn digits(shape: &[(Sight, u64)]) -> Vec<Digit> {
    let mut digits = Vec::new();
    for &(sight, set) in shape {
        let (adds, radix) = sight.code();
        match radix {
            Some(radix) => {
                digits.extend(squares(set).map(|square| Digit {
                    squares: 1 << square,
                    adds,
                    radix,
                }));
            }
            None => digits.push(Digit { squares: set, adds, radix: set.count_ones() + 1 }),
        }
    }
    digits
}

/// A set of squares under one of the board's eight symmetries.
pub fn turned(set: u64, symmetry: u32) -> u64 {
    let turn = |square: u32| {
        let square = square ^ [0, 7, 56, 63][symmetry as usize & 3];
        if symmetry < 4 { square } else { square >> 3 | (square & 7) << 3 }
    };
    squares(set).map(|square| 1_u64 << turn(square)).sum()
}

/// A 16-bit number for each feature, four to a word. Words are added whole, which is exact wherever all the
/// final numbers fit, whatever was carried or borrowed on the way.
#[derive(Clone, Copy)]
pub struct Indexes<const N: usize = { FEATURES / 8 }>([Pair; N]);

impl<const N: usize> Indexes<N> {
    const ZERO: Self = Self([Pair::new([0; 2]); N]);

    #[inline(always)]
    pub fn get(&self, feature: usize) -> usize {
        usize::from((self.0[feature / 8].words()[feature / 4 % 2] >> (feature % 4 * 16)) as u16)
    }

    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn raise(&mut self, feature: usize, by: i64) {
        let mut words = [0; 2];
        words[feature / 4 % 2] = (by << (feature % 4 * 16)) as u64;
        self.0[feature / 8] = self.0[feature / 8] + Pair::new(words);
    }

    #[inline(always)]
    fn add<const M: usize>(&mut self, other: &Indexes<M>) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = *own + *other;
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = *own - *other;
        }
    }
}

/// A position, and what its discs add to the indexes as each side sees them.
#[derive(Clone, Copy)]
pub struct Indexed {
    pub board: Board,
    own: Indexes,
    other: Indexes,
}

impl Indexed {
    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), own: self.other, other: self.own }
    }
}

/// Where each feature's weights are, and what each square adds to it.
pub struct Layout {
    /// For each four squares and each set of them, what my discs there add, and what theirs do.
    discs: Box<[[[Indexes; 2]; 16]; 16]>,
    /// The same for each row and each set of moves in it.
    moves: Box<[[[Indexes<{ MOBILE / 8 }>; 2]; 256]; 8]>,
    /// What a disc adds by turning from mine to theirs.
    flips: [Indexes; 64],
    /// For each index, the stored weight that it shares with its mirror image.
    pub slots: Vec<u32>,
    pub slot_count: usize,
}

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

/// An array that is too large to pass through the stack.
pub(super) fn boxed<T: Clone, const N: usize>(each: T) -> Box<[T; N]> {
    vec![each; N].try_into().unwrap_or_else(|_| unreachable!())
}

impl Layout {
    #[cold]
    fn new() -> Self {
        let mut layout = Self {
            discs: boxed([[Indexes::ZERO; 2]; 16]),
            moves: boxed([[Indexes::ZERO; 2]; 256]),
            flips: [Indexes::ZERO; 64],
            slots: Vec::new(),
            slot_count: 0,
        };
        let mut feature = 0;
        for shape in SHAPES.map(|(_, parts)| digits(parts)) {
            let (mut places, mut mirror) = (Vec::<Vec<Digit>>::new(), shape.clone());
            for symmetry in 0..8 {
                let turn =
                    |digit: &Digit| Digit { squares: turned(digit.squares, symmetry), ..*digit };
                let place: Vec<Digit> = shape.iter().map(turn).collect();
                let is_same = |other: &Vec<Digit>| place.iter().all(|digit| other.contains(digit));
                if is_same(&shape) && place != shape {
                    mirror = place;
                } else if !places.iter().any(is_same) {
                    layout.add_feature(feature, &place);
                    places.push(place);
                    feature += 1;
                }
            }
            layout.add_slots(&shape, &mirror);
        }
        layout
    }

    #[inline(never)]
    fn add_feature(&mut self, feature: usize, digits: &[Digit]) {
        assert_eq!(OFFSETS[feature], self.slots.len());
        let mut unit = 1;
        for digit in digits {
            let adds = digit.adds.map(|adds| i64::from(u32::from(adds) * unit));
            for square in squares(digit.squares).map(|square| square as usize) {
                self.flips[square].raise(feature, adds[1] - adds[0]);
                for side in 0..2 {
                    for set in (0..16).filter(|set| set >> (square % 4) & 1 == 1) {
                        self.discs[square / 4][set][side].raise(feature, adds[side]);
                    }
                    if adds[2 + side] != 0 {
                        for set in (0..256).filter(|set| set >> (square % 8) & 1 == 1) {
                            self.moves[square / 8][set][side].raise(feature, adds[2 + side]);
                        }
                    }
                }
            }
            unit *= digit.radix;
        }
    }

    fn add_slots(&mut self, shape: &[Digit], mirror: &[Digit]) {
        // For each index, that of its mirror image. It grows by a digit at a time.
        let mut images = vec![0];
        for digit in mirror {
            let lower = shape.iter().take_while(|own| *own != digit);
            let unit: usize = lower.map(|own| own.radix as usize).product();
            let count = images.len();
            for index in 0..count * (digit.radix as usize - 1) {
                images.push(images[index] + unit);
            }
        }
        let start = self.slots.len();
        for image in images {
            let twin = self.slots.get(start + image).copied();
            self.slots.push(twin.unwrap_or(self.slot_count as u32));
            self.slot_count += usize::from(twin.is_none());
        }
    }

    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn of_discs(&self, board: Board) -> Indexes {
        let mut indexes = Indexes::ZERO;
        for (place, sets) in self.discs.iter().enumerate() {
            indexes.add(&sets[(board.mine >> (4 * place)) as usize & 15][0]);
            indexes.add(&sets[(board.theirs >> (4 * place)) as usize & 15][1]);
        }
        indexes
    }

    /// Adds what the two sides' moves do.
    #[inline(always)]
    fn add_moves(&self, indexes: &mut Indexes, [mine, theirs]: [u64; 2]) {
        for (row, sets) in self.moves.iter().enumerate() {
            indexes.add(&sets[(mine >> (8 * row)) as usize & 255][0]);
            indexes.add(&sets[(theirs >> (8 * row)) as usize & 255][1]);
        }
    }

    #[inline(always)]
    fn of_flips(&self, flips: u64) -> Indexes {
        let mut change = Indexes::ZERO;
        for square in squares(flips) {
            change.add(&self.flips[square as usize & 63]);
        }
        change
    }

    #[inline(always)]
    fn of_disc(&self, square: u32) -> &[Indexes; 2] {
        &self.discs[square as usize / 4 % 16][1 << (square % 4)]
    }

    #[inline(always)]
    pub fn indexed(&self, board: Board) -> Indexed {
        Indexed { board, own: self.of_discs(board), other: self.of_discs(board.passed()) }
    }

    #[inline(always)]
    pub fn after(&self, at: &Indexed, square: u32) -> Indexed {
        let flips = at.board.flips(square);
        let (change, [mine, theirs]) = (self.of_flips(flips), self.of_disc(square));
        let (mut own, mut other) = (at.other, at.own);
        own.add(&change);
        own.add(theirs);
        other.subtract(&change);
        other.add(mine);
        Indexed { board: at.board.flipped(square, flips), own, other }
    }

    /// A position's indexes.
    #[inline(always)]
    pub fn features(&self, board: Board) -> Indexes {
        let mut indexes = self.of_discs(board);
        self.add_moves(&mut indexes, board.moves_of_both());
        indexes
    }

    /// Those after a move, and the replies to it.
    #[inline(always)]
    pub fn features_after(&self, at: &Indexed, square: u32) -> (Indexes, u64) {
        let flips = at.board.flips(square);
        let moves = at.board.flipped(square, flips).moves_of_both();
        let mut indexes = self.of_flips(flips);
        indexes.add(&at.other);
        indexes.add(&self.of_disc(square)[1]);
        self.add_moves(&mut indexes, moves);
        (indexes, moves[0])
    }
}
