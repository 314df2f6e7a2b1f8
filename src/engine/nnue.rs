//! What the engines' efficiently updatable neural networks (NNUE) share.
//!
//! A network computes in whole numbers only, so every processor and every kind of vector
//! instruction gives the same result. Its file is a list of 16-bit little-endian numbers, which the
//! program in `lab/` writes.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i16x32};

/// The number of 16-bit numbers in a [`Vector`].
pub const LANES: usize = 32;

/// A block of weights or activations that fills the widest vector register, and one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Vector(pub [i16; LANES]);

impl Vector {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// Reads the numbers of a weights file in order. Each network checks the length of the file first.
#[derive(Clone)]
pub struct Reader<'a>(&'a [[u8; 2]]);

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self(file.as_chunks().0)
    }

    pub fn number(&mut self) -> i16 {
        self.0.split_off_first().map_or(0, |&bytes| i16::from_le_bytes(bytes))
    }

    pub fn skip(&mut self, numbers: usize) {
        self.0 = self.0.get(numbers..).unwrap_or_default();
    }

    pub fn numbers<const N: usize>(&mut self) -> [i16; N] {
        array::from_fn(|_| self.number())
    }

    pub fn vectors<const N: usize>(&mut self) -> [Vector; N] {
        array::from_fn(|_| Vector(self.numbers()))
    }
}

/// Every set of vector instructions that this processor has.
#[cfg(test)]
pub fn every_level() -> impl Iterator<Item = fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let older: [Option<Level>; 0] = [];
    older.into_iter().flatten().chain([Level::baseline(), best])
}
