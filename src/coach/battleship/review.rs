//! The review: each shot's chance beside the best that was on offer.

use std::task::Poll;

use super::{BRANCHES, open_chances};
use crate::bots::battleship::{Belief, Census, Clues, highest};
use crate::rules::battleship::{Cell, Report, Shot, Waters};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShotReview {
    pub cell: Cell,
    pub hit: bool,
    /// The chance of a hit, from what was known before the shot.
    pub chance: f32,
    /// The likeliest cell, which is `cell` itself if none was likelier.
    pub best: Cell,
    pub best_chance: f32,
    /// It is proved that no fleet that fitted the reports had a ship there.
    pub hopeless: bool,
}

/// A review in the making.
pub(crate) struct Review {
    shots: Vec<Shot>,
    /// The record before the next shot to review.
    before: Waters,
    reviewed: Vec<ShotReview>,
}

impl Review {
    /// Takes the final record of one side's shots.
    pub fn new(waters: &Waters) -> Self {
        Self { shots: waters.shots().to_vec(), before: Waters::new(waters.variant()), reviewed: Vec::new() }
    }

    /// Reviews one more shot.
    pub fn advance(&mut self) -> Poll<Vec<ShotReview>> {
        let Some(&shot) = self.shots.get(self.reviewed.len()) else { return Poll::Ready(self.reviewed.clone()) };
        self.reviewed.push(review(&self.before, shot));
        // The same shots were accepted in the same order before.
        let _ = self.before.record(shot);
        Poll::Pending
    }
}

fn review(before: &Waters, Shot { cell, report }: Shot) -> ShotReview {
    let (clues, mut census) = (Clues::new(before), Census::new());
    census.count(&clues, BRANCHES);
    let chances = open_chances(&census, before.open());
    // The highest of many noisy figures is too high, so the sample that prices the best cell does not also pick it.
    let ranking = if census.is_exact() { chances } else { Belief::new(&clues).chances() };
    let (likeliest, chance) = (highest(&ranking, before.open()), chances[cell.index()]);
    let best = likeliest.iter().next().filter(|best| !likeliest.contains(cell) && chances[best.index()] > chance);
    let best = best.unwrap_or(cell);
    let hit = report != Report::Miss;
    let hopeless = !hit && chance == 0.0 && is_ruled_out(clues, cell);
    ShotReview { cell, hit, chance, best, best_chance: chances[best.index()], hopeless }
}

/// Supposes a ship on the cell, and looks at every way in which that could be.
fn is_ruled_out(clues: Clues, cell: Cell) -> bool {
    let mut census = Census::new();
    census.count(&clues.with_ship_on(cell), BRANCHES);
    census.is_exact() && !census.found_a_fleet()
}
