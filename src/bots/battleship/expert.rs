//! Expert's aim.

use super::belief::Belief;
use super::casual::beyond_wounds;
use super::clues::Clues;
use crate::rules::battleship::{Cells, Waters};

/// The open cells that Expert holds equally good.
pub(super) fn targets(waters: &Waters) -> Cells {
    let belief = Belief::new(&Clues::new(waters));
    let line: Cells = beyond_wounds(waters, 2).iter().filter(|cell| belief.wounded[cell.index()] > 0.0).collect();
    highest(&belief.chances(), if line.is_empty() { waters.open() } else { line })
}

/// The cells `among` these with the highest score, give or take rounding.
pub(crate) fn highest(scores: &[f32; 100], among: Cells) -> Cells {
    let top = among.iter().fold(0.0, |top, cell| scores[cell.index()].max(top));
    among.iter().filter(|cell| scores[cell.index()] >= top * 0.9999).collect()
}
