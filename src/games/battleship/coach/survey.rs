//! The hint: where the ships probably are.

use std::task::Poll;

use super::{BRANCHES, open_chances};
use crate::games::battleship::bot::{Census, Clues, aim};
use crate::games::battleship::{Cell, Waters};
use crate::rules::Level;

/// Enough to bring every cell within a percentage point in most positions.
const COUNTS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap {
    /// The chance of a ship by [`Cell::index`]; zero for a cell that is not open.
    pub chance: [f32; 100],
    /// Expert's shot, which is not always the likeliest cell.
    pub suggestion: Option<Cell>,
}

/// A heat map in the making.
pub struct Survey {
    waters: Waters,
    census: Census,
    counts_left: usize,
}

impl Survey {
    pub fn new(waters: &Waters) -> Self {
        Self { waters: waters.clone(), census: Census::default(), counts_left: COUNTS }
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Poll<HeatMap> {
        if self.counts_left > 0 {
            self.census.count(&Clues::new(&self.waters), BRANCHES);
            self.counts_left = if self.census.is_exact() { 0 } else { self.counts_left - 1 };
            return Poll::Pending;
        }
        let chance = open_chances(&self.census, self.waters.open());
        Poll::Ready(HeatMap { chance, suggestion: suggest(&self.waters, &chance) })
    }
}

/// Expert never leaves several ships wounded as people do, and its choice among them can be a long shot.
fn suggest(waters: &Waters, chance: &[f32; 100]) -> Option<Cell> {
    let experts = aim(Level::Expert, 0, waters).filter(|_| !waters.all_sunk())?;
    let likeliest = waters.open().iter().max_by(|one, other| chance[one.index()].total_cmp(&chance[other.index()]))?;
    let long_shot = waters.hits() != waters.wrecks() && chance[experts.index()] < 0.75 * chance[likeliest.index()];
    Some(if long_shot { likeliest } else { experts })
}
