//! Ultimate tic-tac-toe. Casual looks one mark ahead, when it is paying attention. Expert searches as deep as it can.

mod evaluation;
mod position;
mod search;
mod small_board;

use std::task::Poll;

pub use evaluation::expected_score;
pub use search::{Finding, Limits, PROVEN, Search, WON};

use super::{Cell, Ultimate};
use crate::games::{Bot, Lapses, Unused};
use crate::rules::{Dice, Level, Seeds};

/// As much as a slow phone gets through in a second or so.
const EXPERT: Limits = Limits { depth: 81, positions: 1_200_000 };
const CASUAL: Limits = Limits { depth: 1, positions: 20_000 };
const CASUAL_LAPSES: Lapses = Lapses(7);

pub struct UltimateBot {
    level: Level,
    limits: Limits,
    lapses: Lapses,
    seed: u64,
    /// The search in hand, and the board that it is of.
    search: Option<(Ultimate, Search)>,
}

impl UltimateBot {
    /// Makes it look so many marks ahead.
    pub fn with_depth(self, depth: u8) -> Self {
        Self { limits: Limits { depth, positions: EXPERT.positions / 8 }, ..self }
    }

    pub fn with_lapses(self, lapses: Lapses) -> Self {
        Self { lapses, ..self }
    }
}

impl Bot<Ultimate> for UltimateBot {
    type Observation = Unused;

    fn new(level: Level, seeds: Seeds) -> Self {
        let (limits, lapses) = if level == Level::Expert { (EXPERT, Lapses(0)) } else { (CASUAL, CASUAL_LAPSES) };
        Self { level, limits, lapses, seed: seeds.game, search: None }
    }

    fn think(&mut self, board: &Ultimate) -> Poll<Cell> {
        let step = board.marks().len();
        let dice = &mut Dice::stream(self.seed, step as u64);
        if self.level == Level::Random {
            return any_mark(board, dice);
        }
        self.search.take_if(|(searched, _)| searched != board);
        let (_, search) = self.search.get_or_insert_with(|| (board.clone(), Search::new(board, self.limits, dice)));
        let Finding { best, value } = std::task::ready!(search.advance());
        self.search = None;
        // Even a careless player sees the end of the game coming.
        match self.lapses.level_at(step, self.level, self.seed) {
            Level::Random if value < PROVEN => any_mark(board, &mut Dice::stream(self.seed, step as u64)),
            _ => Poll::Ready(best),
        }
    }
}

fn any_mark(board: &Ultimate, dice: &mut Dice) -> Poll<Cell> {
    dice.pick(&board.legal_cells().collect::<Vec<_>>()).map_or(Poll::Pending, |cell| Poll::Ready(*cell))
}

#[cfg(test)]
mod tests;
