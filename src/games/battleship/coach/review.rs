//! The review: each shot's chance beside the best that was on offer.

use std::collections::BTreeSet;
use std::task::Poll;

use super::{BRANCHES, open_chances};
use crate::games::battleship::bot::{Belief, Census, Clues, highest};
use crate::games::battleship::{Cell, Report, Shot, Waters};

/// For each shot. They leave noise of about one percentage point or less.
const COUNTS: usize = 2;
const MOST_COUNTS: usize = 10;
/// Expert itself often gives up less than this, to shorten its search.
const COST_WORTH_TELLING: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotReview {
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

/// The places in the list of the three shots that gave up the most chance, the worst first.
///
/// A cell that was overlooked for several shots is one lesson, so each has a different better cell.
pub fn costliest(shots: &[ShotReview]) -> Vec<usize> {
    let cost = |nth: usize| shots[nth].best_chance - shots[nth].chance;
    let mut costly: Vec<_> = (0..shots.len()).filter(|nth| cost(*nth) >= COST_WORTH_TELLING).collect();
    costly.sort_by(|one, other| cost(*other).total_cmp(&cost(*one)));
    let mut taught = BTreeSet::new();
    costly.into_iter().filter(|nth| taught.insert(shots[*nth].best.index())).take(3).collect()
}

/// A review in the making.
pub struct ShotReviewer {
    shots: Vec<Shot>,
    reviewed: Vec<ShotReview>,
    /// The record before the next shot to review, and the census of it so far.
    before: Waters,
    census: Census,
    counts: usize,
}

impl ShotReviewer {
    /// Takes the final record of one side's shots.
    pub fn new(waters: &Waters) -> Self {
        let (shots, before) = (waters.shots().to_vec(), Waters::new(waters.variant()));
        Self { shots, reviewed: Vec::new(), before, census: Census::default(), counts: 0 }
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Poll<Vec<ShotReview>> {
        let Some(&shot) = self.shots.get(self.reviewed.len()) else { return Poll::Ready(self.reviewed.clone()) };
        let clues = Clues::new(&self.before);
        self.census.count(&clues, BRANCHES);
        self.counts += 1;
        let chances = open_chances(&self.census, self.before.open());
        // Among many scattered hits a sample can miss every fleet, or every one that explains this hit.
        let lost = !self.census.found_a_fleet() || shot.report != Report::Miss && chances[shot.cell.index()] == 0.0;
        if self.census.is_exact() || self.counts >= if lost { MOST_COUNTS } else { COUNTS } {
            self.reviewed.push(self.judge(shot, &clues, &chances));
            // The same shots were accepted in the same order before.
            let _ = self.before.record(shot);
            (self.census, self.counts) = (Census::default(), 0);
        }
        Poll::Pending
    }

    fn judge(&self, Shot { cell, report }: Shot, clues: &Clues, chances: &[f32; 100]) -> ShotReview {
        let (chance, hit, mut ranking) = (chances[cell.index()], report != Report::Miss, *chances);
        if !self.census.is_exact() {
            // The highest of many noisy figures is too high, so an estimate without noise has half the say.
            for (rank, estimate) in ranking.iter_mut().zip(&Belief::new(clues).chances()) {
                *rank += estimate;
            }
        }
        let likeliest = highest(&ranking, self.before.open());
        let better = likeliest.iter().next().filter(|best| !likeliest.contains(cell) && chances[best.index()] > chance);
        let best = better.unwrap_or(cell);
        let hopeless = !hit && chance == 0.0 && (self.census.is_exact() || is_ruled_out(clues, cell));
        ShotReview { cell, hit, chance, best, best_chance: chances[best.index()], hopeless }
    }
}

/// Supposes a ship on the cell, and looks at every way in which that could be.
fn is_ruled_out(clues: &Clues, cell: Cell) -> bool {
    let mut census = Census::default();
    census.count(&clues.with_ship_on(cell), BRANCHES);
    census.is_exact() && !census.found_a_fleet()
}
