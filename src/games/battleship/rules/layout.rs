use super::{Cell, Direction, Fleet, FleetError, Ship, Variant};

/// Where a ship is anchored and which way it points from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berth {
    pub anchor: Cell,
    pub direction: Direction,
}

/// A fleet being arranged. It is legal after every change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    fleet: Fleet,
    berths: Vec<Berth>,
}

impl Layout {
    /// The berths come in the order of [`Variant::lengths`].
    pub fn new(variant: Variant, berths: Vec<Berth>) -> Result<Self, FleetError> {
        if berths.len() != variant.lengths().len() {
            return Err(FleetError::WrongShips);
        }
        let ships =
            berths.iter().zip(variant.lengths()).map(|(at, length)| Ship::new(at.anchor, at.direction, *length));
        Ok(Self { fleet: Fleet::new(variant, ships.collect::<Option<_>>().ok_or(FleetError::OffGrid)?)?, berths })
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub fn berths(&self) -> &[Berth] {
        &self.berths
    }

    /// The position in the fleet of the ship on `cell`.
    pub fn ship_at(&self, cell: Cell) -> Option<usize> {
        self.fleet.ships().iter().position(|ship| ship.cells().contains(cell))
    }

    /// Anchors a ship on another cell, pointing the same way if it fits and any other way if not.
    ///
    /// A refusal gives the reason for the way that it pointed before.
    pub fn moved(&self, ship: usize, anchor: Cell) -> Result<Self, FleetError> {
        let direction = self.berths.get(ship).ok_or(FleetError::WrongShips)?.direction;
        let attempt = |turns| self.with_berth(ship, Berth { anchor, direction: direction.turned(turns) });
        (0..4).find_map(|turns| attempt(turns).ok()).map_or_else(|| attempt(0), Ok)
    }

    pub fn with_berth(&self, ship: usize, berth: Berth) -> Result<Self, FleetError> {
        let mut berths = self.berths.clone();
        berths[ship] = berth;
        Self::new(self.fleet.variant(), berths)
    }
}

impl From<Fleet> for Layout {
    fn from(fleet: Fleet) -> Self {
        let berth = |ship: &Ship| Berth {
            anchor: ship.first(),
            direction: if ship.is_vertical() { Direction::Down } else { Direction::Right },
        };
        Self { berths: fleet.ships().iter().map(berth).collect(), fleet }
    }
}
