//! The computer's Battleship. `docs/battleship.md` explains the methods.

mod belief;
mod casual;
mod census;
mod clues;
mod expert;
mod hiding;
mod place;

use std::task::Poll;

pub(crate) use belief::Belief;
pub(crate) use census::Census;
pub(crate) use clues::Clues;
pub(crate) use expert::highest;
use hiding::Hiding;

use super::{Bot, Seeds};
use crate::play::Level;
use crate::rules::Dice;
use crate::rules::battleship::{Battleship, Cell, Fleet, Move, Variant, View, Waters};

pub(crate) struct Admiral {
    level: Level,
    seed: u64,
    hiding: Option<Hiding>,
}

impl Bot<Battleship> for Admiral {
    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, seed: seeds.game, hiding: None }
    }

    fn think(&mut self, view: &View) -> Poll<Move> {
        if view.fleet.is_none() {
            return self.place(view.options.variant).map(Move::Place);
        }
        // Only reports that fit no fleet can close every cell. The rules will refuse whichever is named.
        let cell = aim(self.level, self.seed, &view.enemy).or(Cell::from_index(0));
        cell.map_or(Poll::Pending, |cell| Poll::Ready(Move::Fire(cell)))
    }
}

impl Admiral {
    fn place(&mut self, variant: Variant) -> Poll<Fleet> {
        let mut dice = Dice::new(self.seed);
        if self.level != Level::Expert {
            return Poll::Ready(Fleet::random(variant, &mut dice));
        }
        self.hiding.take_if(|hiding| hiding.variant != variant);
        self.hiding.get_or_insert_with(|| Hiding::new(variant, dice)).advance()
    }
}

/// The shot that a level would fire, in one slice of work, or `None` if no cell is open.
pub(crate) fn aim(level: Level, seed: u64, waters: &Waters) -> Option<Cell> {
    let targets = match level {
        Level::Random => waters.open(),
        Level::Casual => casual::targets(waters),
        Level::Expert => expert::targets(waters),
    };
    targets.iter().nth(Dice::stream(seed, waters.shots().len() as u64).below(targets.len()))
}

#[cfg(test)]
mod tests;
