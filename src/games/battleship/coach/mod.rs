//! Coaching for Battleship. Every chance assumes a fleet drawn uniformly from those that fit the reports.

mod aim;
mod review;
mod survey;

pub use aim::AimJudge;
pub use review::{ShotReview, ShotReviewer, costliest};
pub use survey::{HeatMap, Survey};

use super::Battle;
use crate::games::battleship::bot::Census;
use crate::games::battleship::{Cell, Cells};
use crate::rules::{Outcome, Seat, Turn};

/// The partial fleets that one slice of work follows.
const BRANCHES: usize = 1_200;

/// The loser, and how many more hits they needed. `None` unless a fleet was sunk.
pub fn hits_short(battle: &Battle) -> Option<(Seat, usize)> {
    let Turn::Over(Outcome::Win(winner)) = battle.turn() else { return None };
    Some((winner.other(), battle.waters(winner).hits_to_go()))
}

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
