//! The network's arithmetic. The compiler turns these loops into SIMD only while each stands alone,
//! which is why they are not inlined.

pub const WIDTH: usize = 32;

pub type Vector = [f32; WIDTH];

/// A vector in fixed point.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

/// As `std::array::from_fn`, which is not always inlined.
#[inline(always)]
pub fn each<T: Copy + Default, const N: usize>(make: impl Fn(usize) -> T) -> [T; N] {
    let mut made = [T::default(); N];
    for (unit, made) in made.iter_mut().enumerate() {
        *made = make(unit);
    }
    made
}

#[inline(always)]
fn sum_at(unit: usize, rows: [&Row; 4]) -> i16 {
    let [a, b, c, d] = [rows[0].0[unit], rows[1].0[unit], rows[2].0[unit], rows[3].0[unit]];
    a.wrapping_add(b).wrapping_add(c).wrapping_add(d)
}

/// Adds to `gain` what a sum of rows gains, cut off below zero, when its last one changes from `old` to `new`.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn swap(gain: &mut Row, [a, b, c, d]: [&Row; 4], old: &Row, new: &Row) {
    *gain = Row(each(|unit| {
        let rest = sum_at(unit, [a, b, c, d]);
        let [old, new] = [rest.wrapping_add(old.0[unit]), rest.wrapping_add(new.0[unit])];
        gain.0[unit].wrapping_add(new.max(0)).wrapping_sub(old.max(0))
    }));
}

/// A sum of rows, cut off below zero.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn cut_sum(bias: &Row, rows: [&Row; 4]) -> Row {
    Row(each(|unit| sum_at(unit, rows).wrapping_add(bias.0[unit]).max(0)))
}

/// The product of [`cut_sum`] and another row.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn cut_product(bias: &Row, rows: [&Row; 4], other: &Row) -> i32 {
    let mut product = 0_i32;
    for unit in 0..WIDTH {
        let cut = sum_at(unit, rows).wrapping_add(bias.0[unit]).max(0);
        product = product.wrapping_add(i32::from(cut).wrapping_mul(other.0[unit].into()));
    }
    product
}

/// `start`, and each of `vectors` times its factor.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn mix(start: &Vector, vectors: &[Vector], factors: &Vector) -> Vector {
    let mut sum = *start;
    for (vector, factor) in vectors.iter().zip(factors) {
        sum = each(|unit| sum[unit] + vector[unit] * factor);
    }
    sum
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn products(a: &Vector, b: &Vector) -> [f32; 8] {
    let half: [f32; 16] = each(|unit| a[unit] * b[unit] + a[unit + 16] * b[unit + 16]);
    each(|unit| half[unit] + half[unit + 8])
}

/// Summed in halves, an order that SIMD keeps, so that every machine rounds alike.
#[inline]
pub fn dot(a: &Vector, b: &Vector) -> f32 {
    let [a, b, c, d, e, f, g, h] = products(a, b);
    ((a + b) + (c + d)) + ((e + f) + (g + h))
}

/// A vector cut off below zero.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn cut(vector: &Vector) -> Vector {
    each(|unit| if vector[unit] > 0.0 { vector[unit] } else { 0.0 })
}

/// The roots of a sum that is in these `parts`, shifted to pass through zero.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn roots(sum: &[i32; WIDTH], parts: f32) -> Vector {
    let part = parts.recip();
    each(|unit| (1.0 + sum[unit] as f32 * part).sqrt() - 1.0)
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn widened_sum(sum: &[i32; WIDTH], row: &Row) -> [i32; WIDTH] {
    each(|unit| sum[unit].wrapping_add(row.0[unit].into()))
}

/// Rounds to the nearest, in a way that SIMD has: after this sum, a float's low bits are its whole part.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub fn fixed(vector: &Vector, parts: f32) -> Row {
    Row(each(|unit| (vector[unit] * parts + (3 << 22) as f32).to_bits() as i16))
}
