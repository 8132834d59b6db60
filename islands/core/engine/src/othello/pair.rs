//! Two 64-bit words that are worked on at once: in wasm, in one vector register.
//!
//! Left to itself, the compiler does not vectorise the evaluation's sums, and a review takes half as long again.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::{v128 as Words, *};
#[cfg(not(target_arch = "wasm32"))]
type Words = [u64; 2];

/// In wasm, a function that uses these is quick only if it enables `simd128`.
#[derive(Clone, Copy)]
pub struct Pair(Words);

impl Pair {
    #[inline(always)]
    pub const fn new(words: [u64; 2]) -> Self {
        #[cfg(target_arch = "wasm32")]
        let words = u64x2(words[0], words[1]);
        Self(words)
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        let words = self.0;
        #[cfg(target_arch = "wasm32")]
        let words = [u64x2_extract_lane::<0>(words), u64x2_extract_lane::<1>(words)];
        words
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($a:ident, $b:ident: $type:ty), $wasm:expr, $each:expr) => {
        impl $name<$type> for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $type) -> Self {
                let $a = self.0;
                #[cfg(target_arch = "wasm32")]
                let words = $wasm;
                #[cfg(not(target_arch = "wasm32"))]
                let words = [0_usize, 1].map($each);
                Self(words)
            }
        }
    };
}

operator!(Add::add(a, b: Pair), u64x2_add(a, b.0), |i| a[i].wrapping_add(b.0[i]));
operator!(Sub::sub(a, b: Pair), u64x2_sub(a, b.0), |i| a[i].wrapping_sub(b.0[i]));
operator!(BitAnd::bitand(a, b: Pair), v128_and(a, b.0), |i| a[i] & b.0[i]);
operator!(BitOr::bitor(a, b: Pair), v128_or(a, b.0), |i| a[i] | b.0[i]);
operator!(Shl::shl(a, by: u32), u64x2_shl(a, by), |i| a[i] << by);
operator!(Shr::shr(a, by: u32), u64x2_shr(a, by), |i| a[i] >> by);
