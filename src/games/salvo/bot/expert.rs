//! Expert's volley. The last ship to be found decides a battle, so it goes on searching while it finishes the wounded.

use crate::games::battleship::bot::{Belief, Clues, favour_lattice, highest};
use crate::games::battleship::{Cell, Cells, Waters};
use crate::rules::Dice;

/// What finding a hidden ship is worth, beside one more hit on a wounded one.
const FIND_WORTH: f32 = 2.6;
/// A one-cell ship will turn up in the final sweep anyway.
const ONE_CELL_WORTH: f32 = 0.8;
/// What is left of a hidden ship's worth in a place that the volley covers already.
const FOUND_TWICE: f32 = 0.15;

pub fn expert_volley(waters: &Waters, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut belief = Belief::new(&Clues::new(waters));
    let mut lattice = [1.0; 100];
    if !waters.afloat().contains(&1) {
        favour_lattice(&belief, &mut lattice);
    }
    let mut volley = Vec::new();
    for _ in 0..count {
        let mut worth = [0.0; 100];
        for (place, chance) in &belief.places {
            place.spread(chance * if place.length() == 1 { ONE_CELL_WORTH } else { FIND_WORTH }, &mut worth);
        }
        let worth = std::array::from_fn(|cell| belief.wounded[cell] + lattice[cell] * worth[cell]);
        let best = highest(&worth, waters.open() & !volley.iter().copied().collect::<Cells>());
        let Some(cell) = best.iter().nth(dice.below(best.len())) else { break };
        volley.push(cell);
        for (_, chance) in belief.places.iter_mut().filter(|(place, _)| Cells::from_bits(place.cells()).contains(cell))
        {
            *chance *= FOUND_TWICE;
        }
    }
    volley
}
