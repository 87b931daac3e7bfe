//! How Expert places its fleet: the least exposed of several random ones.

use std::task::Poll;

use super::place::Places;
use crate::rules::Dice;
use crate::rules::battleship::{Fleet, Variant};

/// More would hide the fleet better from a shooter who expects any fleet, and worse from one who expects Expert's.
const CANDIDATES: usize = 8;

pub(super) struct Hiding {
    pub variant: Variant,
    dice: Dice,
    drawn: usize,
    best: Option<(f32, Fleet)>,
}

impl Hiding {
    pub fn new(variant: Variant, dice: Dice) -> Self {
        Self { variant, dice, drawn: 0, best: None }
    }

    /// Weighs one more fleet.
    pub fn advance(&mut self) -> Poll<Fleet> {
        if let (CANDIDATES, Some((_, fleet))) = (self.drawn, &self.best) {
            return Poll::Ready(fleet.clone());
        }
        let fleet = Fleet::random(self.variant, &mut self.dice);
        let exposure = exposure(&fleet);
        if self.best.as_ref().is_none_or(|(least, _)| exposure < *least) {
            self.best = Some((exposure, fleet));
        }
        self.drawn += 1;
        Poll::Pending
    }
}

/// How soon a shooter who tries the likeliest cells first should come upon the ships.
fn exposure(fleet: &Fleet) -> f32 {
    let mut density = [0.0; 100];
    for length in fleet.variant().lengths() {
        let mut places = Places::within(crate::rules::battleship::Cells::ALL.bits(), *length);
        while let Some(place) = places.take_after(0) {
            place.spread(1.0, &mut density);
        }
    }
    let mut exposure = 0.0;
    for ship in fleet.ships() {
        for cell in ship.cells().iter() {
            exposure += density[cell.index()] / ship.length().pow(2) as f32;
        }
    }
    exposure
}
