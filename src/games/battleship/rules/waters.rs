use super::{Cell, Cells, Fleet, Ship, Variant};
use crate::games::battleship::BattleError;
use crate::rules::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Miss,
    Hit,
    Sunk(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub report: Report,
}

/// The public record of the shots at one fleet. It never holds the fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    variant: Variant,
    shots: Vec<Shot>,
    hits: Cells,
    misses: Cells,
    wrecks: Cells,
    afloat: Vec<usize>,
}

impl Waters {
    pub fn new(variant: Variant) -> Self {
        let (none, afloat) = (Cells::NONE, variant.lengths().to_vec());
        Self { variant, shots: Vec::new(), hits: none, misses: none, wrecks: none, afloat }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Every cell hit, sunk or not.
    pub fn hits(&self) -> Cells {
        self.hits
    }

    pub fn misses(&self) -> Cells {
        self.misses
    }

    /// The cells of sunk ships.
    pub fn wrecks(&self) -> Cells {
        self.wrecks
    }

    /// The cells that may be shot: not yet tried, and not the marked water round a wreck.
    pub fn open(&self) -> Cells {
        !(self.hits | self.misses | self.variant.zone(self.wrecks))
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    pub fn sunk(&self) -> impl Iterator<Item = Ship> {
        self.shots.iter().filter_map(|shot| if let Report::Sunk(ship) = shot.report { Some(ship) } else { None })
    }

    /// How many more hits it would take to sink the fleet.
    pub fn hits_to_go(&self) -> usize {
        self.variant.lengths().iter().sum::<usize>().saturating_sub(self.hits.len())
    }

    pub fn all_sunk(&self) -> bool {
        self.afloat.is_empty()
    }

    pub fn check(&self, cell: Cell) -> Result<(), Illegal<BattleError>> {
        if self.all_sunk() {
            Err(Illegal::Over)
        } else if (self.hits | self.misses).contains(cell) {
            Err(BattleError::AlreadyShot.into())
        } else if !self.open().contains(cell) {
            Err(BattleError::KnownWater.into())
        } else {
            Ok(())
        }
    }

    /// Fires at `fleet` and records the result.
    pub fn fire(&mut self, fleet: &Fleet, cell: Cell) -> Result<Report, Illegal<BattleError>> {
        let shot = self.answer(fleet, cell);
        self.record(shot).map(|()| shot.report)
    }

    /// What the holder of `fleet` must say to a shot at `cell`.
    pub fn answer(&self, fleet: &Fleet, cell: Cell) -> Shot {
        let report = match fleet.ship_at(cell) {
            None => Report::Miss,
            Some(ship) if (self.hits | cell.into()).covers(ship.cells()) => Report::Sunk(ship),
            Some(_) => Report::Hit,
        };
        Shot { cell, report }
    }

    /// Whether each ship afloat has a place left, and each hit a ship that could cover it. True reports always pass.
    pub fn is_possible(&self) -> bool {
        let (wounded, water) = (self.hits & !self.wrecks, self.misses | self.variant.zone(self.wrecks));
        let fits = |cells: &Cells| {
            !cells.meets(water) && !wounded.covers(*cells) && cells.covers(self.variant.zone(*cells) & wounded)
        };
        let mut covered = Cells::NONE;
        for length in &self.afloat {
            let places = Ship::placements(*length).map(Ship::cells).filter(fits).fold(Cells::NONE, |all, it| all | it);
            if places.is_empty() {
                return false;
            }
            covered |= places;
        }
        covered.covers(wounded) && wounded.len() + self.afloat.len() <= self.afloat.iter().sum()
    }

    /// Whether every report is what the holder of `fleet` had to say.
    pub fn is_true_of(&self, fleet: &Fleet) -> bool {
        let mut replayed = Self::new(self.variant);
        self.shots
            .iter()
            .all(|shot| replayed.answer(fleet, shot.cell) == *shot && replayed.record_in_volley(*shot).is_ok())
    }

    /// The record as it was after so many shots.
    pub fn prefix(&self, length: usize) -> Self {
        let mut earlier = Self::new(self.variant);
        for shot in self.shots.iter().take(length) {
            // These shots were accepted in this order before.
            let _ = earlier.record_in_volley(*shot);
        }
        earlier
    }

    /// Like [`Self::record`], for a shot that may have been aimed before the ship beside it was known to be sunk.
    pub fn record_in_volley(&mut self, shot: Shot) -> Result<(), Illegal<BattleError>> {
        match (self.check(shot.cell), shot.report) {
            (Err(Illegal::Rule(BattleError::KnownWater)), Report::Miss) => {
                self.misses |= shot.cell.into();
                self.shots.push(shot);
                Ok(())
            }
            _ => self.record(shot),
        }
    }

    /// Records a result told by whoever holds the fleet, or refuses it and changes nothing.
    ///
    /// A sunk ship must be afloat and wholly hit. Whether some fleet fits all the reports is not checked.
    pub fn record(&mut self, shot: Shot) -> Result<(), Illegal<BattleError>> {
        self.check(shot.cell)?;
        let cell = Cells::from(shot.cell);
        if let Report::Sunk(ship) = shot.report {
            let (cells, wounded) = (ship.cells(), self.hits & !self.wrecks | cell);
            let fits = cells.covers(cell) && self.variant.zone(cells) & wounded == cells;
            let place = self.afloat.iter().position(|length| *length == ship.length()).filter(|_| fits);
            self.afloat.remove(place.ok_or(BattleError::ImpossibleReport)?);
            self.wrecks |= cells;
        }
        *(if shot.report == Report::Miss { &mut self.misses } else { &mut self.hits }) |= cell;
        self.shots.push(shot);
        Ok(())
    }
}
