//! Two 64-bit words that are worked on at once, in a vector register where there is sure to be one.
//!
//! Left to itself, the compiler vectorises the evaluation's sums badly or not at all.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::{v128 as Words, *};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i as Words, *};
#[cfg(not(any(target_arch = "wasm32", target_arch = "x86_64")))]
type Words = [u64; 2];

/// In wasm, a function that uses these is quick only if it enables `simd128`.
#[derive(Clone, Copy)]
pub struct Pair(Words);

impl Pair {
    #[inline(always)]
    pub const fn new(words: [u64; 2]) -> Self {
        // SAFETY: both are 16 bytes, for which any bits are valid.
        Self(unsafe { std::mem::transmute::<[u64; 2], Words>(words) })
    }

    #[inline(always)]
    pub const fn words(self) -> [u64; 2] {
        // SAFETY: as in `new`.
        unsafe { std::mem::transmute::<Words, [u64; 2]>(self.0) }
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($a:ident, $b:ident: $type:ty), $wasm:expr, $sse:expr, $each:expr) => {
        impl $name<$type> for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $type) -> Self {
                let $a = self.0;
                #[cfg(target_arch = "wasm32")]
                let words = $wasm;
                // SAFETY: these touch no memory and need only SSE2, which every x86-64 processor has.
                #[cfg(target_arch = "x86_64")]
                let words = unsafe { $sse };
                #[cfg(not(any(target_arch = "wasm32", target_arch = "x86_64")))]
                let words = [0_usize, 1].map($each);
                Self(words)
            }
        }
    };
}

operator!(Add::add(a, b: Pair), u64x2_add(a, b.0), _mm_add_epi64(a, b.0), |i| a[i].wrapping_add(b.0[i]));
operator!(Sub::sub(a, b: Pair), u64x2_sub(a, b.0), _mm_sub_epi64(a, b.0), |i| a[i].wrapping_sub(b.0[i]));
operator!(BitAnd::bitand(a, b: Pair), v128_and(a, b.0), _mm_and_si128(a, b.0), |i| a[i] & b.0[i]);
operator!(BitOr::bitor(a, b: Pair), v128_or(a, b.0), _mm_or_si128(a, b.0), |i| a[i] | b.0[i]);
operator!(Shl::shl(a, by: u32), u64x2_shl(a, by), _mm_sll_epi64(a, _mm_cvtsi64_si128(by.into())), |i| a[i] << by);
operator!(Shr::shr(a, by: u32), u64x2_shr(a, by), _mm_srl_epi64(a, _mm_cvtsi64_si128(by.into())), |i| a[i] >> by);
