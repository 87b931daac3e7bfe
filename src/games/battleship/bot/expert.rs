//! Expert's aim. The likeliest cell is not the best one: a miss should also shorten the rest of the search.

use super::belief::Belief;
use super::casual::beyond_wounds;
use super::clues::Clues;
use super::place::LONGEST;
use crate::games::battleship::{Cells, Waters};

/// How much more a cell is worth on the lattice that no hidden ship can slip through.
const ON_LATTICE: f32 = 1.25;
/// What a one-cell ship is worth beside a longer one. It will turn up in the final sweep anyway.
const ONE_CELL_WORTH: f32 = 0.125;
/// What a shot beside a hidden ship wastes, for each one-cell ship afloat.
const HALO_COST: f32 = 3.0;
/// What finding a hidden ship is worth beside one more hit on a wounded one: about the shots of searching it saves.
const FIND_WORTH: f32 = 8.0;

/// The open cells that Expert holds equally good.
pub(super) fn targets(waters: &Waters) -> Cells {
    let clues = Clues::new(waters);
    let belief = Belief::new(&clues);
    let mut worth = search_worth(&clues, &belief);
    let mut promising = 0;
    for (cell, wounded) in belief.wounded.iter().enumerate() {
        worth[cell] = wounded + (1.0 - wounded) * FIND_WORTH * worth[cell];
        if *wounded > 0.0 {
            promising |= 1 << cell;
        }
    }
    // Finish a wounded ship first, along its line if it shows one.
    let promising = Cells::from_bits(promising & clues.open);
    let choices = [promising & beyond_wounds(waters, 2), promising];
    highest(&worth, choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or(waters.open()))
}

/// The cells `among` these with the highest score, give or take rounding.
pub fn highest(scores: &[f32; 100], among: Cells) -> Cells {
    let top = among.iter().fold(0.0, |top, cell| scores[cell.index()].max(top));
    among.iter().filter(|cell| scores[cell.index()] >= top * 0.9999).collect()
}

/// What a shot at each cell does for the search for the hidden ships.
fn search_worth(clues: &Clues, belief: &Belief) -> [f32; 100] {
    let mut worth = [0.0; 100];
    for (place, chance) in &belief.places {
        // Each ship counts once however long it is, since the short ones take the finding.
        let length = place.length();
        place.spread(if length == 1 { chance * ONE_CELL_WORTH } else { chance / length as f32 }, &mut worth);
    }
    if clues.ships[0] == 0 {
        favour_lattice(belief, &mut worth);
    } else {
        shun_halos(clues, belief, &mut worth);
    }
    worth
}

/// Every `n`th diagonal meets every ship of `n` cells or more. Favours the set of diagonals that meets the shortest
/// hidden ship in the fewest shots, which is the one that earlier shots have used.
pub fn favour_lattice(belief: &Belief, worth: &mut [f32; 100]) {
    let Some(period) = belief.shortest_hidden() else { return };
    let mut reach = [0.0; 100];
    for (place, chance) in &belief.places {
        if place.length() == period {
            place.spread(*chance, &mut reach);
        }
    }
    let (mut best, mut fewest) = (Cells::NONE, usize::MAX);
    for slant in [1, period - 1] {
        let (mut lattices, mut reached) = ([0; LONGEST], [0; LONGEST]);
        for (cell, reach) in reach.iter().enumerate() {
            let offset = (cell / 10 + slant * (cell % 10)) % period;
            lattices[offset] |= 1 << cell;
            reached[offset] += usize::from(*reach > 0.0);
        }
        for offset in 0..period {
            if reached[offset] < fewest {
                (best, fewest) = (Cells::NONE, reached[offset]);
            }
            if reached[offset] == fewest {
                best |= Cells::from_bits(lattices[offset]);
            }
        }
    }
    for cell in best.iter() {
        worth[cell.index()] *= ON_LATTICE;
    }
}

/// One-cell ships force a sweep of most of the open water, so a miss there costs little. The real waste is a miss in
/// the water round a longer ship, which sinking that ship would have marked for nothing.
fn shun_halos(clues: &Clues, belief: &Belief, worth: &mut [f32; 100]) {
    let mut in_halo = [0.0; 100];
    for (place, chance) in &belief.places {
        let cells = place.cells();
        let mut halo = if place.length() == 1 { 0 } else { clues.zone(cells) & !cells & clues.open };
        while halo != 0 {
            in_halo[halo.trailing_zeros() as usize] += chance;
            halo &= halo - 1;
        }
    }
    for (worth, in_halo) in worth.iter_mut().zip(&in_halo) {
        *worth /= 1.0 + HALO_COST * f32::from(clues.ships[0]) * in_halo;
    }
}
