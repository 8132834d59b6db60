//! The format of `weights.bin`: the evaluation's curves, by adaptive binary arithmetic coding.
//!
//! Each curve is stored as a precision and four multiples of its step. Rare patterns get coarse steps
//! and most of their numbers are zero, which takes much less than the bit apiece that gzip would need.

/// How much of each of the [`terms`](super::patterns::terms) a weight has, in the parts of a disc that scores are in.
pub type Curve = [i16; 4];

/// A curve of precision 0 is all zero. Each further precision halves the step.
pub const FINEST: usize = 8;
/// Chances are in parts of this many bits.
const BITS: u32 = 15;
/// Sizes beyond this share their chances.
const SIZES: usize = 12;

pub fn step(precision: usize) -> i16 {
    2 << (FINEST - precision)
}

/// The interval that the bits so far have left, and the bytes that are read or written.
struct Coder<'a> {
    low: u32,
    high: u32,
    /// When reading: the next four bytes, and those after them.
    input: Option<(u32, std::slice::Iter<'a, u8>)>,
    output: Vec<u8>,
}

impl Coder<'_> {
    /// Writes `bit`, or reads one in its stead, and brings the `chance` of a 1 nearer to what it was.
    #[inline(never)]
    fn bit(&mut self, chance: &mut u16, bit: bool) -> bool {
        let middle =
            self.low + ((u64::from(self.high - self.low) * u64::from(*chance)) >> BITS) as u32;
        let bit = self.input.as_ref().map_or(bit, |(next, _)| *next <= middle);
        if bit {
            (self.high, *chance) = (middle, *chance + (((1 << BITS) - *chance) >> 6));
        } else {
            (self.low, *chance) = (middle + 1, *chance - (*chance >> 6));
        }
        while self.low >> 24 == self.high >> 24 {
            match &mut self.input {
                Some((next, rest)) => *next = *next << 8 | u32::from(*rest.next().unwrap_or(&0)),
                None => self.output.push((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 255);
        }
        bit
    }

    /// A number up to `most`, in unary.
    #[inline(never)]
    fn count(&mut self, chances: &mut [u16; SIZES], number: usize, most: usize) -> usize {
        (0..most)
            .find(|&at| !self.bit(&mut chances[at.min(SIZES - 1)], number > at))
            .unwrap_or(most)
    }

    /// Writes the curves, or reads as many over them.
    fn curves(&mut self, curves: &mut [Curve], precisions: &[usize]) {
        const EVEN: u16 = 1 << (BITS - 1);
        // A precision is foretold by the two before it, and a number by its place and the one before it.
        let mut of_precision = [[[EVEN; SIZES]; FINEST + 1]; FINEST + 1];
        let mut of_size = [[[[EVEN; SIZES]; 4]; 4]; FINEST + 1];
        let mut of_sign = [[[EVEN; 3]; 4]; FINEST + 1];
        let (mut earlier, mut last) = (0, 0);
        for (slot, curve) in curves.iter_mut().enumerate() {
            let given = precisions.get(slot).copied().unwrap_or(0);
            (earlier, last) = (last, self.count(&mut of_precision[earlier][last], given, FINEST));
            let mut before = 0_i16;
            for (term, part) in curve.iter_mut().enumerate().filter(|_| last > 0) {
                let chances = &mut of_size[last][term][before.unsigned_abs().min(3) as usize];
                let size = (*part / step(last)).unsigned_abs().into();
                let size = self.count(chances, size, (i16::MAX / step(last)) as usize) as i16;
                let chance = &mut of_sign[last][term][(before.signum() + 1) as usize];
                before = if size > 0 && self.bit(chance, *part < 0) { -size } else { size };
                *part = before * step(last);
            }
        }
    }
}

/// Each curve's parts must be multiples of the [`step`] of its precision.
pub fn pack(curves: &[Curve], precisions: &[usize]) -> Vec<u8> {
    let mut coder = Coder { low: 0, high: u32::MAX, input: None, output: Vec::new() };
    coder.curves(&mut curves.to_vec(), precisions);
    coder.output.extend(coder.low.to_be_bytes());
    coder.output
}

pub fn unpack(bytes: &[u8], count: usize) -> Vec<Curve> {
    let (first, rest) = bytes.split_first_chunk().unwrap_or((&[0; 4], &[]));
    let input = Some((u32::from_be_bytes(*first), rest.iter()));
    let mut curves = vec![[0; 4]; count];
    Coder { low: 0, high: u32::MAX, input, output: Vec::new() }.curves(&mut curves, &[]);
    curves
}
