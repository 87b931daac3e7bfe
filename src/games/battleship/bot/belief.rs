//! A quick estimate, free of sampling noise, of where the ships are.

use super::census::Census;
use super::clues::Clues;
use super::place::{LONGEST, Place, Places, loose_layouts};

/// Enough to try every explanation of the wounds that Expert leaves.
const BRANCHES: usize = 600;

pub struct Belief {
    /// The chance that each cell holds part of a wounded ship.
    pub wounded: [f32; 100],
    /// The expected number of ships of each length that no shot has touched, from length one up.
    hidden: [f32; LONGEST],
    /// Every place for a hidden ship, with the chance that one lies there.
    pub places: Vec<(Place, f32)>,
}

impl Belief {
    pub fn new(clues: &Clues) -> Self {
        let mut census = Census::of_wounds();
        census.count(clues, BRANCHES);
        let (wounded, found) = census.chances();
        let mut belief = Self { wounded, hidden: [0.0; LONGEST], places: Vec::new() };
        for (index, found) in found.iter().enumerate() {
            let hidden = f32::from(clues.ships[index]) - found;
            // Anything less is rounding.
            if hidden > 1e-4 {
                belief.hidden[index] = hidden;
                belief.add_places(clues, index + 1);
            }
        }
        belief
    }

    /// A place is as likely as the room it leaves for the other ships, which is exact when there is one other.
    fn add_places(&mut self, clues: &Clues, length: usize) {
        let (mut others, first, mut total) = (clues.ships, self.places.len(), 0.0);
        others[length - 1] -= 1;
        let mut places = Places::within(clues.free & !clues.zone(clues.wounds), length);
        while let Some(place) = places.take_after(0) {
            let layouts = loose_layouts(clues.free & !clues.zone(place.cells()), &others) as f32;
            if layouts > 0.0 {
                self.places.push((place, layouts));
                total += layouts;
            }
        }
        for (_, chance) in &mut self.places[first..] {
            *chance *= self.hidden[length - 1] / total;
        }
    }

    /// The length of the shortest ship that is probably still hidden.
    pub(super) fn shortest_hidden(&self) -> Option<usize> {
        (1..LONGEST + 1).find(|length| self.hidden[length - 1] > 0.5)
    }

    /// The chance of a ship on each open cell.
    pub fn chances(&self) -> [f32; 100] {
        let mut chances = [0.0; 100];
        for (place, chance) in &self.places {
            place.spread(*chance, &mut chances);
        }
        for (chance, wounded) in chances.iter_mut().zip(&self.wounded) {
            *chance = wounded + (1.0 - wounded) * *chance;
        }
        chances
    }
}
