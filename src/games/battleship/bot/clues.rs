//! What the shots so far say about the ships still afloat.

use super::place::{LONGEST, Place, Places};
use crate::games::battleship::{Cell, Cells, Variant, Waters};

/// A puzzle whose solutions are the fleets that fit the reports. Placing a ship leaves a smaller puzzle.
#[derive(Clone, Copy)]
pub struct Clues {
    variant: Variant,
    /// Where a ship may lie.
    pub(super) free: u128,
    /// Where a ship must lie.
    pub(super) wounds: u128,
    /// A ship afloat has at least one cell here.
    pub(super) open: u128,
    /// How many ships of each length are left to place, from length one up.
    pub(super) ships: [u8; LONGEST],
}

impl Clues {
    pub fn new(waters: &Waters) -> Self {
        let (open, wounds) = (waters.open().bits(), (waters.hits() & !waters.wrecks()).bits());
        let mut ships = [0; LONGEST];
        for length in waters.afloat() {
            ships[length - 1] += 1;
        }
        Self { variant: waters.variant(), free: open | wounds, wounds, open, ships }
    }

    /// The same puzzle with a ship supposed to lie on an open cell.
    pub fn with_ship_on(mut self, cell: Cell) -> Self {
        self.wounds |= Cells::from(cell).bits();
        self
    }

    pub(super) fn zone(&self, cells: u128) -> u128 {
        self.variant.zone(Cells::from_bits(cells)).bits()
    }

    pub(super) fn after(mut self, place: Place) -> Self {
        let zone = self.zone(place.cells());
        self.free &= !zone;
        self.wounds &= !zone;
        self.ships[place.length() - 1] -= 1;
        self
    }

    /// The length of the longest ship left to place, or zero.
    pub(super) fn longest(&self) -> usize {
        let mut length = LONGEST;
        while length > 0 && self.ships[length - 1] == 0 {
            length -= 1;
        }
        length
    }

    /// Every place for the ship that lies on one of the wounds.
    pub(super) fn explanations(&self) -> Places {
        // A ship that is only supposed goes first, as the likeliest to have no place.
        let supposed = self.wounds & self.open;
        let wound = if supposed == 0 { self.wounds } else { supposed }.trailing_zeros() as usize;
        let mut places = Places::default();
        for length in 1..LONGEST + 1 {
            if self.ships[length - 1] > 0 {
                self.explain(wound, length, false, &mut places);
                if length > 1 {
                    self.explain(wound, length, true, &mut places);
                }
            }
        }
        places
    }

    fn explain(&self, wound: usize, length: usize, vertical: bool, places: &mut Places) {
        let (along, stride) = if vertical { (wound / 10, 10) } else { (wound % 10, 1) };
        let mut back = (along + length).saturating_sub(10);
        while back < length && back <= along {
            let place = Place::new(length, vertical, wound - back * stride);
            let cells = place.cells();
            if cells & !self.free == 0 && cells & self.open != 0 && self.zone(cells) & self.wounds & !cells == 0 {
                places.insert(place);
            }
            back += 1;
        }
    }
}
