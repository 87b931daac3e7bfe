//! Yardsticks for the Battleship bench: fleets as people place them, and the usual way to shoot.

use crate::rules::Dice;
use crate::rules::battleship::{Cell, Fleet, Ship, Variant, Waters};

/// A fleet whose ships lie on edges and in corners about as often as in the centre.
pub(super) fn people_like(variant: Variant, dice: &mut Dice) -> Fleet {
    let by_length: Vec<_> = (1..=5).map(even_spread).collect();
    let mut ships = Vec::new();
    // People place one ship after another, and move only the one that does not fit.
    for length in variant.lengths() {
        let denied = variant.zone(ships.iter().flat_map(|ship: &Ship| ship.cells().iter()).collect());
        let fitting: Vec<_> = by_length[length - 1].iter().filter(|(ship, _)| !ship.cells().meets(denied)).collect();
        let mut left = dice.unit() * fitting.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = fitting.into_iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        ships.extend(drawn.map(|(ship, _)| *ship));
    }
    Fleet::new(variant, ships).unwrap_or_else(|_| people_like(variant, dice))
}

/// Every place for a ship, weighted by proportional fitting so that each cell is covered about equally often.
fn even_spread(length: usize) -> Vec<(Ship, f64)> {
    let mut places: Vec<_> = Ship::placements(length).map(|ship| (ship, ship.cells(), 1.0)).collect();
    for _ in 0..8 {
        let mut cover = [0.0; 100];
        for (_, cells, weight) in &places {
            cells.iter().for_each(|cell| cover[cell.index()] += weight);
        }
        for (_, cells, weight) in &mut places {
            *weight *= cells.iter().map(|cell| 1.0 / cover[cell.index()]).sum::<f64>() / length as f64;
        }
    }
    places.into_iter().map(|(ship, _, weight)| (ship, weight)).collect()
}

/// Plain placement density: the open cell that the most places for a ship cover, each ship taken alone.
///
/// # Panics
/// If no cell is open, which cannot be while a real fleet is afloat.
pub(super) fn density_shot(waters: &Waters, dice: &mut Dice) -> Cell {
    /// How much more a place counts for each hit that it explains.
    const PER_HIT: u64 = 100;
    let (open, wounds) = (waters.open(), waters.hits() & !waters.wrecks());
    let mut density = [0; 100];
    for ships in waters.afloat().chunk_by(|one, other| one == other) {
        for cells in Ship::placements(ships[0]).map(Ship::cells) {
            if (open | wounds).covers(cells) && cells.covers(waters.variant().zone(cells) & wounds) {
                let weight = ships.len() as u64 * PER_HIT.pow((cells & wounds).len() as u32);
                (cells & open).iter().for_each(|cell| density[cell.index()] += weight);
            }
        }
    }
    let most = density.into_iter().max();
    let densest: Vec<_> = open.iter().filter(|cell| Some(density[cell.index()]) == most).collect();
    *dice.pick(&densest).expect("a fleet afloat leaves an open cell")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::battleship::Cells;

    const FIVE_TOUCHING: Variant = Variant { five_ships: true, may_touch: true };

    #[test]
    fn people_use_the_edge_as_much_as_the_rest() {
        let on_edge = |cell: &Cell| cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9);
        let (edge, mut dice): (Cells, _) = (Cell::all().filter(on_edge).collect(), Dice::new(1));
        let used: usize = (0..300).map(|_| (people_like(FIVE_TOUCHING, &mut dice).cells() & edge).len()).sum();
        let share = used as f64 / (300.0 * 17.0);
        assert!((share - 0.36).abs() < 0.04, "{share}");
    }

    #[test]
    fn density_needs_about_45_shots_for_five_touching_ships() {
        let (mut shots, mut dice) = (0, Dice::new(2));
        for _ in 0..200 {
            let (fleet, mut waters) = (Fleet::random(FIVE_TOUCHING, &mut dice), Waters::new(FIVE_TOUCHING));
            while !waters.all_sunk() {
                waters.fire(&fleet, density_shot(&waters, &mut dice)).unwrap();
                shots += 1;
            }
        }
        assert!((shots as f64 / 200.0 - 44.6).abs() < 2.0, "{shots}");
    }
}
