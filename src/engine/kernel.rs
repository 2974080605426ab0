//! The net's inner loops. They are plain Rust that the compiler turns into vector code, save for
//! the dot product in WebAssembly.

use super::net::{CEILING, NARROW, WIDE, WIDE_ONE};

/// One weight or sum for each unit of the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDE]);

/// This many sums fit in the vector registers at once.
const BLOCK: usize = 64;

/// Adds up the rows of the inputs that are on, and gives the result to each unit of a head.
#[cfg_attr(
    all(target_arch = "wasm32", not(feature = "scalar")),
    target_feature(enable = "simd128")
)]
#[inline(never)]
pub fn forward(rows: &[Row], inputs: &[u16], head: &[Row; NARROW]) -> [i32; NARROW] {
    let mut wide = Row([0; WIDE]);
    for (block, units) in wide.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut sums = [0_i16; BLOCK];
        for &input in inputs {
            let weights = &rows[usize::from(input)].0.as_chunks::<BLOCK>().0[block];
            for unit in 0..BLOCK {
                sums[unit] = sums[unit].wrapping_add(weights[unit]);
            }
        }
        for unit in 0..BLOCK {
            units[unit] = sums[unit].clamp(0, (CEILING * WIDE_ONE) as i16);
        }
    }
    let mut narrow = [0; NARROW];
    for (sum, weights) in narrow.iter_mut().zip(head) {
        *sum = dot(&wide, weights);
    }
    narrow
}

#[cfg(not(all(target_arch = "wasm32", not(feature = "scalar"))))]
#[inline(never)]
fn dot(one: &Row, other: &Row) -> i32 {
    let pairs = one.0.iter().zip(&other.0);
    pairs.fold(0, |sum, (&x, &y)| {
        sum.wrapping_add(i32::from(x) * i32::from(y))
    })
}

#[cfg(all(target_arch = "wasm32", not(feature = "scalar")))]
#[target_feature(enable = "simd128")]
#[inline]
fn dot(one: &Row, other: &Row) -> i32 {
    use std::arch::wasm32::*;

    let lanes = |x: &[i16; 8]| i16x8(x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]);
    let mut sums = i32x4_splat(0);
    for (x, y) in one.0.as_chunks().0.iter().zip(other.0.as_chunks().0) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(lanes(x), lanes(y)));
    }
    sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums))
}
