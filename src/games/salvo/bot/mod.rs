//! The computer's Salvo. Each level hides its fleet as it does in the classic game.

mod expert;

use std::task::Poll;

pub use expert::expert_volley;

use super::{Move, Salvo, View};
use crate::games::battleship::bot::{BattleshipBot, beyond_wounds};
use crate::games::battleship::{Cell, Cells, Waters};
use crate::games::{Bot, Lapses, Unused};
use crate::rules::{Dice, Level, Seeds};

pub struct SalvoBot {
    level: Level,
    lapses: Lapses,
    seed: u64,
    placer: BattleshipBot,
}

impl SalvoBot {
    /// A lapse is a whole volley.
    pub fn with_lapses(self, lapses: Lapses) -> Self {
        Self { lapses, ..self }
    }
}

impl Bot<Salvo> for SalvoBot {
    type Observation = Unused;

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, lapses: Lapses::default(), seed: seeds.game, placer: BattleshipBot::new(level, seeds) }
    }

    fn think(&mut self, view: &View) -> Poll<Move> {
        let Some(count) = view.shots else { return self.placer.place(view.variant).map(Move::Place) };
        let (waters, fired) = (&view.enemy, view.enemy.shots().len());
        let mut dice = Dice::stream(self.seed, fired as u64);
        Poll::Ready(Move::Fire(match self.lapses.level_at(fired, self.level, self.seed) {
            Level::Random => draw(&[waters.open()], count, &mut dice),
            Level::Casual => casual_volley(waters, count, &mut dice),
            Level::Expert => expert_volley(waters, count, &mut dice),
        }))
    }
}

/// Along the line of each wounded ship, or round it if it shows none, and the rest at random.
fn casual_volley(waters: &Waters, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let wounds = waters.hits() & !waters.wrecks();
    let is_alone = |wound: &Cell| (Cells::from(*wound).with_neighbours() & wounds).len() == 1;
    let round_lone_wounds =
        beyond_wounds(waters, 1) & wounds.iter().filter(is_alone).collect::<Cells>().with_neighbours();
    let follow_ups = beyond_wounds(waters, 2) | round_lone_wounds;
    // Ships that touch can make a line that belongs to none of them.
    let follow_ups = if follow_ups.is_empty() { beyond_wounds(waters, 1) } else { follow_ups };
    draw(&[follow_ups, waters.open() & !follow_ups], count, dice)
}

/// Draws cells from the first set until it is used up, and then from the next.
fn draw(sets: &[Cells], count: usize, dice: &mut Dice) -> Vec<Cell> {
    let shuffled = |set: &Cells| {
        let mut cells: Vec<_> = set.iter().collect();
        dice.shuffle(&mut cells);
        cells
    };
    sets.iter().flat_map(shuffled).take(count).collect()
}
