use std::fmt;

use super::{Cell, Cells, Ship};
use crate::games::battleship::FleetError;
use crate::rules::Dice;

/// Which ships sail, and how close.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// 5-4-3-3-2 in place of the fleet of ten.
    pub five_ships: bool,
    pub may_touch: bool,
}

impl Variant {
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub const ALL: [Self; 4] = [
        Self { five_ships: false, may_touch: false },
        Self { five_ships: false, may_touch: true },
        Self { five_ships: true, may_touch: false },
        Self { five_ships: true, may_touch: true },
    ];

    /// Longest first.
    pub fn lengths(self) -> &'static [usize] {
        if self.five_ships { &[5, 4, 3, 3, 2] } else { &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1] }
    }

    /// The cells that a ship on `cells` denies to the others.
    pub fn zone(self, cells: Cells) -> Cells {
        if self.may_touch { cells } else { cells.with_neighbours() }
    }
}

/// A legal arrangement of a variant's ships, longest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    variant: Variant,
    ships: Vec<Ship>,
}

impl Fleet {
    /// The ships come in the order of [`Variant::lengths`].
    pub fn new(variant: Variant, ships: Vec<Ship>) -> Result<Self, FleetError> {
        if !ships.iter().map(|ship| ship.length()).eq(variant.lengths().iter().copied()) {
            return Err(FleetError::WrongShips);
        }
        let mut taken = Cells::NONE;
        for ship in &ships {
            if ship.cells().meets(taken) {
                return Err(FleetError::Overlap);
            } else if ship.cells().meets(variant.zone(taken)) {
                return Err(FleetError::Touching);
            }
            taken |= ship.cells();
        }
        Ok(Self { variant, ships })
    }

    /// Uniform over legal fleets. The daily fleets depend on the exact draws.
    pub fn random(variant: Variant, dice: &mut Dice) -> Self {
        let with_cells = |ship: Ship| (ship, ship.cells(), variant.zone(ship.cells()));
        let by_length: Vec<Vec<_>> = (1..=5).map(|length| Ship::placements(length).map(with_cells).collect()).collect();
        let mut ships = Vec::new();
        // A clash starts the whole fleet over: retrying one ship would favour some layouts.
        'fleet: loop {
            ships.clear();
            let mut denied = Cells::NONE;
            for length in variant.lengths() {
                let places = &by_length[length - 1];
                let (ship, cells, zone) = places[dice.below(places.len())];
                if cells.meets(denied) {
                    continue 'fleet;
                }
                denied |= zone;
                ships.push(ship);
            }
            return Self { variant, ships };
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn cells(&self) -> Cells {
        self.ships.iter().fold(Cells::NONE, |cells, ship| cells | ship.cells())
    }

    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.cells().contains(cell))
    }
}

/// "A1-A4 C3-E3 J10 …"
impl fmt::Display for Fleet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.ships
            .iter()
            .enumerate()
            .try_for_each(|(nth, ship)| write!(out, "{}{ship}", if nth == 0 { "" } else { " " }))
    }
}
