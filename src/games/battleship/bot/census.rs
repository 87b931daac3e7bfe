//! Counts the fleets that fit the clues: one by one where they are few, by unbiased sampling where they are many.

use super::clues::Clues;
use super::place::{LONGEST, PLACES, Place, Places, loose_layouts};
use crate::rules::Dice;

/// A tally of fleets by where their ships lie. Ships of one length count as different ships.
pub struct Census {
    /// For each place, the fleets with a ship there.
    by_place: Vec<f64>,
    fleets: f64,
    exact: bool,
    /// Whether to stop once the wounds are explained, and only estimate the layouts of the other ships.
    wounds_only: bool,
    dice: Dice,
}

impl Default for Census {
    /// The seed is fixed, so that the same clues always give the same figures.
    fn default() -> Self {
        Self { by_place: vec![0.0; PLACES], fleets: 0.0, exact: true, wounds_only: false, dice: Dice::new(0) }
    }
}

impl Census {
    /// A census of the wounded ships alone.
    pub(super) fn of_wounds() -> Self {
        Self { wounds_only: true, ..Self::default() }
    }

    /// Adds one count of the fleets, following at most `branches` partial fleets. More counts mean less noise.
    pub fn count(&mut self, clues: &Clues, branches: usize) {
        self.fleets += self.descend(clues, 1.0, branches);
    }

    /// Whether every fleet was counted, so that a chance of zero is a proof.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn found_a_fleet(&self) -> bool {
        self.fleets > 0.0
    }

    /// The chance of a counted ship on each cell, wounds included, and the expected number of each length.
    pub fn chances(&self) -> ([f32; 100], [f32; LONGEST]) {
        let (mut cells, mut ships, mut place) = ([0.0; 100], [0.0; _], Place(0));
        while place.0 < PLACES {
            if self.by_place[place.0] > 0.0 {
                let chance = (self.by_place[place.0] / self.fleets) as f32;
                place.spread(chance, &mut cells);
                ships[place.length() - 1] += chance;
            }
            place.0 += 1;
        }
        (cells, ships)
    }

    /// Tallies and returns the fleets that complete a partial one, which stands for `weight` like it.
    fn descend(&mut self, clues: &Clues, weight: f64, branches: usize) -> f64 {
        let (wounded, longest) = (clues.wounds != 0, clues.longest());
        if !wounded && (self.wounds_only || longest == 0) {
            return weight * loose_layouts(clues.free, &clues.ships);
        }
        let mut places = if wounded { clues.explanations() } else { Places::within(clues.free, longest) };
        let choices = places.len;
        if choices == 0 {
            return 0.0;
        }
        let mut others = clues.ships;
        others[longest - 1] -= 1;
        if !wounded && others == [0; _] {
            // The last ship is cheap enough to try everywhere.
            while let Some(place) = places.take_after(0) {
                self.by_place[place.0] += weight;
            }
            return weight * choices as f64;
        }
        // Evenly spaced choices from a random start: each is as likely as the next, and they spread over the board.
        let taken = choices.min(branches);
        self.exact &= taken == choices;
        let (share, start) = (weight * choices as f64 / taken as f64, self.dice.below(choices));
        let (mut fleets, mut nth, mut passed) = (0.0, 0, 0);
        while nth < taken {
            let rank = (start + nth * choices) / taken;
            let Some(place) = places.take_after(rank - passed) else { break };
            // Any ship of that length could be the wounded one.
            let alike = if wounded { clues.ships[place.length() - 1] } else { 1 };
            let found = self.descend(&clues.after(place), share * f64::from(alike), branches / taken);
            self.by_place[place.0] += found;
            fleets += found;
            (nth, passed) = (nth + 1, rank + 1);
        }
        fleets
    }
}
