//! Expert's aim at someone who leaves ships where they were.

use super::casual::beyond_wounds;
use crate::games::battleship::{Cells, Ship, Waters};

/// The share of ships expected back from a fleet, before any two fleets can be compared.
const FIRST_GUESS: f32 = 0.4;
/// How many ships' worth of evidence from this battle it takes to count as much as the earlier fleets.
const INERTIA: f32 = 4.0;
/// An old place is tried while it is likelier than this, which is about what a searching shot hits.
const WORTH_A_SHOT: f32 = 0.3;

/// How many ships lay where one had lain `gap` fleets before, and of how many.
pub fn repeats(fleets: &[Vec<Ship>], gap: usize) -> [usize; 2] {
    let mut counts = [0; 2];
    for (earlier, later) in fleets.iter().zip(fleets.iter().skip(gap)) {
        counts[0] += later.iter().filter(|ship| earlier.contains(ship)).count();
        counts[1] += later.len();
    }
    counts
}

/// The cells of the longest remembered ship that is worth a shot. Any earlier fleet may be the one that comes back.
pub(super) fn targets(fleets: &[Vec<Ship>], waters: &Waters) -> Option<Cells> {
    let (open, wounds) = (waters.open(), waters.hits() & !waters.wrecks());
    let (mut best, mut most_trust) = (None, WORTH_A_SHOT);
    for (gap, ships) in (1..).zip(fleets.iter().rev()) {
        let [again, all] = repeats(fleets, gap).map(|count| count as f32);
        let guess = if gap == 1 { FIRST_GUESS } else { 0.0 };
        let (mut found, mut tried, mut cells) = (INERTIA * (again + guess) / (all + 1.0), INERTIA, None);
        for ship in ships {
            let may_be_there = (open | wounds).covers(ship.cells()) && waters.afloat().contains(&ship.length());
            if !may_be_there {
                found += f32::from(waters.sunk().any(|sunk| sunk == *ship));
                tried += 1.0;
            } else if wounds.is_empty() || ship.cells().meets(wounds) {
                // A wound that it does not explain whole is left to the usual aim.
                let next = ship.cells() & if wounds.is_empty() { open } else { beyond_wounds(waters, 1) };
                cells = cells.or(Some(next).filter(|next| !next.is_empty() && ship.cells().covers(wounds)));
            }
        }
        if cells.is_some() && found / tried > most_trust {
            (best, most_trust) = (cells, found / tried);
        }
    }
    best
}
