//! How Expert places its fleet: it draws several at random and keeps the hardest to find.

use std::task::Poll;

use super::aim;
use super::clues::Clues;
use super::place::loose_layouts;
use crate::games::battleship::{Fleet, Variant, Waters};
use crate::rules::{Dice, Level};

// More of either would hide the fleet better from a shooter who expects any fleet, and worse from one who expects
// Expert's.
const HEATS: usize = 3;
const FLEETS_IN_A_HEAT: usize = 9;

/// A fleet can take thousands of tries to draw.
const DRAWS_IN_A_SLICE: usize = 3;

/// A contest between random fleets. A heat goes to the fleet that leaves the most room, and so the most water to
/// search. Of the heats' winners, the one that lasts longest under Expert's own fire is placed.
pub(super) struct Hiding {
    pub variant: Variant,
    dice: Dice,
    heats_left: usize,
    draws_left: usize,
    roomiest: Leader,
    toughest: Leader,
}

impl Hiding {
    pub fn new(variant: Variant, dice: Dice) -> Self {
        let (roomiest, toughest) = Default::default();
        Self { variant, dice, heats_left: HEATS, draws_left: FLEETS_IN_A_HEAT, roomiest, toughest }
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Poll<Fleet> {
        if self.heats_left == 0 {
            return self.toughest.fleet.clone().map_or(Poll::Pending, Poll::Ready);
        }
        if self.draws_left > 0 {
            for _ in 0..DRAWS_IN_A_SLICE.min(self.draws_left) {
                let fleet = Fleet::random(self.variant, &mut self.dice);
                self.roomiest.challenge(room_left(&fleet), fleet);
                self.draws_left -= 1;
            }
        } else if let Some(fleet) = self.roomiest.fleet.take() {
            self.toughest.challenge(shots_to_sink(&fleet, Level::Expert, self.dice.next_u64()) as f64, fleet);
            (self.heats_left, self.draws_left) = (self.heats_left - 1, FLEETS_IN_A_HEAT);
        }
        Poll::Pending
    }
}

/// The fleet with the highest score so far.
#[derive(Default)]
struct Leader {
    score: f64,
    fleet: Option<Fleet>,
}

impl Leader {
    fn challenge(&mut self, score: f64, fleet: Fleet) {
        if self.fleet.is_none() || score > self.score {
            *self = Self { score, fleet: Some(fleet) };
        }
    }
}

/// Roughly how many other fleets would fit in the water that this one leaves.
fn room_left(fleet: &Fleet) -> f64 {
    let clues = Clues::new(&Waters::new(fleet.variant()));
    loose_layouts(clues.free & !clues.zone(fleet.cells().bits()), &clues.ships)
}

pub(super) fn shots_to_sink(fleet: &Fleet, level: Level, seed: u64) -> usize {
    let mut waters = Waters::new(fleet.variant());
    while !waters.all_sunk() && aim(level, seed, &waters).is_some_and(|cell| waters.fire(fleet, cell).is_ok()) {}
    waters.shots().len()
}
