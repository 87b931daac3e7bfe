use std::convert::Infallible;
use std::fmt::Debug;

use crate::rules::bits::{Reader, Writer};

/// A saved memory begins with three counts of this many bits. A game uses one of them, and leaves the others at zero.
const COUNT_BITS: usize = 10;
const COUNTS: usize = 3;

/// One thing that Expert has seen a person do, such as a throw or a fleet.
pub trait Observation: Clone + Debug + PartialEq {
    /// Expert remembers this many, the latest. It must be under 1,024.
    const LIMIT: usize;
    /// Which of a saved memory's counts this game uses.
    const COUNT_INDEX: usize = 0;

    fn write(&self, out: &mut Writer);

    fn read(from: &mut Reader) -> Option<Self>;
}

impl Observation for Infallible {
    const LIMIT: usize = 0;

    fn write(&self, _: &mut Writer) {
        match *self {}
    }

    fn read(_: &mut Reader) -> Option<Self> {
        None
    }
}

/// What Expert has seen of one person in one game, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory<T>(Vec<T>);

impl<T: Observation> Memory<T> {
    /// Keeps the latest observations, up to the game's limit.
    pub fn new(mut observations: Vec<T>) -> Self {
        observations.drain(..observations.len().saturating_sub(T::LIMIT));
        Self(observations)
    }

    pub fn observations(&self) -> &[T] {
        &self.0
    }

    pub fn followed_by(mut self, mut later: Self) -> Self {
        self.0.append(&mut later.0);
        Self::new(self.0)
    }

    /// Whether an earlier match would add nothing.
    pub fn is_full(&self) -> bool {
        self.0.len() >= T::LIMIT
    }

    pub fn write(&self, out: &mut Writer) {
        for index in 0..COUNTS {
            out.bits(if index == T::COUNT_INDEX { self.0.len() } else { 0 }, COUNT_BITS);
        }
        for observation in &self.0 {
            observation.write(out);
        }
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let counts = (0..COUNTS).map(|_| from.bits(COUNT_BITS)).collect::<Option<Vec<_>>>()?;
        (0..counts[T::COUNT_INDEX]).map(|_| T::read(from)).collect::<Option<_>>().map(Self::new)
    }
}
