//! Casual's aim: at random until something is hit, then round the hit and along the line.

use crate::games::battleship::{Cells, Direction, Waters};

/// The open cells that Casual would choose among.
pub(super) fn targets(waters: &Waters) -> Cells {
    let mut choices = [beyond_wounds(waters, 2), beyond_wounds(waters, 1)].into_iter();
    choices.find(|cells| !cells.is_empty()).unwrap_or(waters.open())
}

/// The open cells that continue a straight run of at least `run` hits on ships still afloat.
pub fn beyond_wounds(waters: &Waters, run: isize) -> Cells {
    let (wounds, mut beyond) = (waters.hits() & !waters.wrecks(), Cells::NONE);
    for wound in wounds.iter() {
        for way in Direction::ALL {
            if let (Some(ahead), Some(behind)) = (way.walk(wound, 1), way.walk(wound, 1 - run))
                && wounds.contains(behind)
            {
                beyond |= ahead.into();
            }
        }
    }
    beyond & waters.open()
}
