//! Coaching for Battleship. Every chance assumes a fleet drawn uniformly from those that fit the reports.

mod aim;
mod review;
mod survey;

pub(crate) use aim::{Aim, AimJudge};
pub(crate) use review::{ShotReview, ShotReviewer, costliest};
pub(crate) use survey::{HeatMap, Survey};

use crate::bots::battleship::Census;
use crate::rules::battleship::{Cell, Cells};

/// The partial fleets that one slice of work follows.
const BRANCHES: usize = 1_200;

/// The chance of a ship on each of the `open` cells, and zero on the rest.
fn open_chances(census: &Census, open: Cells) -> [f32; 100] {
    let (mut chances, _) = census.chances();
    for cell in Cell::all() {
        // Rounding can carry a certainty past one.
        chances[cell.index()] = if open.contains(cell) { chances[cell.index()].min(1.0) } else { 0.0 };
    }
    chances
}

#[cfg(test)]
mod tests;
