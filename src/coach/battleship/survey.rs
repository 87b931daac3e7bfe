//! The hint: where the ships probably are.

use std::task::Poll;

use super::{BRANCHES, open_chances};
use crate::bots::battleship::{Census, Clues, aim};
use crate::play::Level;
use crate::rules::battleship::{Cell, Waters};

/// Enough to bring every cell within a percentage point in most positions.
const COUNTS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeatMap {
    /// The chance of a ship by [`Cell::index`]; zero for a cell that is not open.
    pub chance: [f32; 100],
    /// Expert's shot, which is not always the likeliest cell.
    pub suggestion: Option<Cell>,
}

/// A heat map in the making.
pub(crate) struct Survey {
    waters: Waters,
    census: Census,
    counts_left: usize,
}

impl Survey {
    pub fn new(waters: &Waters) -> Self {
        Self { waters: waters.clone(), census: Census::new(), counts_left: COUNTS }
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Poll<HeatMap> {
        if self.counts_left > 0 {
            self.census.count(&Clues::new(&self.waters), BRANCHES);
            self.counts_left = if self.census.is_exact() { 0 } else { self.counts_left - 1 };
            return Poll::Pending;
        }
        let suggestion = if self.waters.all_sunk() { None } else { aim(Level::Expert, 0, &self.waters) };
        Poll::Ready(HeatMap { chance: open_chances(&self.census, self.waters.open()), suggestion })
    }
}
