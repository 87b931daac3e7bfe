use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Where a match's luck comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds {
    /// Drawn afresh for each match.
    pub game: u64,
    /// Kept over a run of matches, for a bot's habits that outlast one.
    pub run: u64,
}

/// A seeded generator that gives the same numbers on every platform.
///
/// The daily fleets are drawn from it, so its output must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of a seed's many unrelated streams, so that a move's luck does not depend on earlier draws.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(seed ^ Self::new(stream).next_u64())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`, uniform to within `bound` parts in 2⁶⁴; zero if `bound` is zero.
    pub fn below(&mut self, bound: usize) -> usize {
        // The top word of a 64 × 32 bit product, in halves: wasm has no wide multiply.
        let (word, bound) = (self.next_u64(), u64::from(u32::try_from(bound).unwrap_or(u32::MAX)));
        (((word >> 32) * bound + (((word & 0xffff_ffff) * bound) >> 32)) >> 32) as usize
    }

    /// Uniform in `[0, 1)`.
    pub fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn below_is_the_top_of_the_wide_product() {
        let (mut fast, mut plain) = (Dice::new(1), Dice::new(1));
        for bound in 0..5_000 {
            assert_eq!(fast.below(bound) as u128, (u128::from(plain.next_u64()) * bound as u128) >> 64);
        }
    }
}
