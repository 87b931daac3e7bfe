//! The computer's Battleship. Each level sees only the public record of shots.

mod belief;
mod casual;
mod census;
mod clues;
mod expert;
mod hiding;
mod place;
mod recall;

use std::task::Poll;

use crate::games::battleship::{Battleship, Cell, Cells, Fleet, Move, Ship, Variant, View, Waters};
use crate::games::{Bot, Lapses};
use crate::rules::{Dice, Level, Seeds};
pub use belief::Belief;
pub use casual::beyond_wounds;
pub use census::Census;
pub use clues::Clues;
pub use expert::{favour_lattice, highest};
use hiding::Hiding;
pub use recall::repeats;

pub struct BattleshipBot {
    level: Level,
    lapses: Lapses,
    hugs_shore: bool,
    seed: u64,
    earlier_fleets: Vec<Vec<Ship>>,
    hiding: Option<Hiding>,
}

impl Bot<Battleship> for BattleshipBot {
    type Observation = Vec<Ship>;

    fn new(level: Level, seeds: Seeds) -> Self {
        let lapses = Lapses::default();
        Self { level, lapses, hugs_shore: false, seed: seeds.game, earlier_fleets: Vec::new(), hiding: None }
    }

    fn remember(&mut self, fleets: &[Vec<Ship>]) {
        self.earlier_fleets = fleets.to_vec();
    }

    fn think(&mut self, view: &View) -> Poll<Move> {
        if view.fleet.is_none() {
            return self.place(view.options.variant).map(Move::Place);
        }
        let level = self.lapses.level_at(view.enemy.shots().len(), self.level, self.seed);
        let recalled = recall::targets(&self.earlier_fleets, &view.enemy).filter(|_| level == Level::Expert);
        let targets = recalled.unwrap_or_else(|| targets(level, &view.enemy));
        // Only reports that fit no fleet can close every cell. The rules will refuse whichever is named.
        let cell = draw(targets, self.seed, &view.enemy).or(Cell::from_index(0));
        cell.map_or(Poll::Pending, |cell| Poll::Ready(Move::Fire(cell)))
    }
}

impl BattleshipBot {
    pub fn with_lapses(self, lapses: Lapses) -> Self {
        Self { lapses, ..self }
    }

    /// Makes it place its fleet along the edge.
    pub fn hugging_shore(self) -> Self {
        Self { hugs_shore: true, ..self }
    }
    /// Does one slice of the work of hiding a fleet.
    pub fn place(&mut self, variant: Variant) -> Poll<Fleet> {
        let mut dice = Dice::new(self.seed);
        if self.hugs_shore {
            return Poll::Ready(along_shore(variant, &mut dice));
        } else if self.level != Level::Expert {
            return Poll::Ready(Fleet::random(variant, &mut dice));
        }
        self.hiding.take_if(|hiding| hiding.variant != variant);
        self.hiding.get_or_insert_with(|| Hiding::new(variant, dice)).advance()
    }
}

/// Of many random fleets, the one with the most cells on the edge.
fn along_shore(variant: Variant, dice: &mut Dice) -> Fleet {
    let is_edge = |cell: &Cell| cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9);
    let on_edge = |fleet: &Fleet| fleet.cells().iter().filter(is_edge).count();
    (0..200).fold(Fleet::random(variant, dice), |best, _| {
        let other = Fleet::random(variant, dice);
        if on_edge(&other) > on_edge(&best) { other } else { best }
    })
}

/// The shot that a level would fire, in one slice of work, or `None` if no cell is open.
pub fn aim(level: Level, seed: u64, waters: &Waters) -> Option<Cell> {
    draw(targets(level, waters), seed, waters)
}

/// The cells that a level holds equally good.
pub fn targets(level: Level, waters: &Waters) -> Cells {
    match level {
        Level::Random => waters.open(),
        Level::Casual => casual::targets(waters),
        Level::Expert => expert::targets(waters),
    }
}

fn draw(targets: Cells, seed: u64, waters: &Waters) -> Option<Cell> {
    targets.iter().nth(Dice::stream(seed, waters.shots().len() as u64).below(targets.len()))
}

#[cfg(test)]
mod tests;
