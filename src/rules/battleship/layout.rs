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
    pub fn moved(&self, ship: usize, anchor: Cell) -> Result<Self, FleetError> {
        self.first_fit(ship, Some(anchor), 0)
    }

    /// Turns a ship clockwise about its anchor, to the next direction that fits.
    pub fn turned(&self, ship: usize) -> Result<Self, FleetError> {
        self.first_fit(ship, None, 1)
    }

    /// A refusal gives the reason for the direction that was wanted most.
    fn first_fit(&self, ship: usize, anchor: Option<Cell>, first_turn: usize) -> Result<Self, FleetError> {
        let now = *self.berths.get(ship).ok_or(FleetError::WrongShips)?;
        let attempt = |turns| {
            let mut berths = self.berths.clone();
            berths[ship] = Berth { anchor: anchor.unwrap_or(now.anchor), direction: now.direction.turned(turns) };
            Self::new(self.fleet.variant(), berths)
        };
        (first_turn..4).find_map(|turns| attempt(turns).ok()).map_or_else(|| attempt(first_turn), Ok)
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
