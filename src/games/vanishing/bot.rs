//! Vanishing tic-tac-toe. Casual takes a win, and mostly stops one. Expert has the game solved, and sets traps.

use std::task::{Poll, ready};

use super::Vanishing;
use super::solution::{Forecast, Solution, Solver};
use crate::games::tic_tac_toe::Cell;
use crate::games::tic_tac_toe::coach::Prospect;
use crate::games::{Bot, Lapses, Unused};
use crate::rules::{Dice, Game, Level, Outcome, Seeds, Turn};

const CASUAL_LAPSES: Lapses = Lapses(4);

pub struct VanishingBot {
    level: Level,
    lapses: Lapses,
    seed: u64,
    solver: Solver,
}

impl VanishingBot {
    pub fn with_lapses(self, lapses: Lapses) -> Self {
        Self { lapses, ..self }
    }
}

impl Bot<Vanishing> for VanishingBot {
    type Observation = Unused;

    fn new(level: Level, seeds: Seeds) -> Self {
        let lapses = if level == Level::Casual { CASUAL_LAPSES } else { Lapses(0) };
        Self { level, lapses, seed: seeds.game, solver: Solver::default() }
    }

    fn think(&mut self, board: &Vanishing) -> Poll<Cell> {
        let step = board.marks().len();
        let ranked: Vec<(Cell, i32)> = match self.level {
            Level::Random => board.free_cells().map(|cell| (cell, 0)).collect(),
            Level::Casual => {
                let is_alert = self.lapses.level_at(step, self.level, self.seed) == Level::Casual;
                board.free_cells().map(|cell| (cell, casual_rank(board, cell, is_alert))).collect()
            }
            Level::Expert => {
                let solution = ready!(self.solver.advance());
                let rank = |forecast: Forecast| (forecast.cell, expert_rank(solution, board, forecast));
                solution.forecasts(board).into_iter().map(rank).collect()
            }
        };
        let top = ranked.iter().map(|(_, rank)| *rank).max();
        let best: Vec<_> = ranked.into_iter().filter(|(_, rank)| Some(*rank) == top).collect();
        Dice::stream(self.seed, step as u64).pick(&best).map_or(Poll::Pending, |(cell, _)| Poll::Ready(*cell))
    }
}

fn wins(board: &Vanishing, cell: Cell) -> bool {
    board.after(cell).is_ok_and(|next| matches!(next.turn(), Turn::Over(Outcome::Win(_))))
}

/// Only when it `is_alert` does it see the other seat's next mark coming.
fn casual_rank(board: &Vanishing, cell: Cell, is_alert: bool) -> i32 {
    let loses = || board.after(cell).is_ok_and(|next| next.free_cells().any(|reply| wins(&next, reply)));
    i32::from(wins(board, cell)) - i32::from(is_alert && loses())
}

/// The soonest win, or the draw with most replies that go wrong, or the latest loss.
fn expert_rank(solution: &Solution, board: &Vanishing, Forecast { cell, prospect, marks }: Forecast) -> i32 {
    match prospect {
        Prospect::Win => 100 - marks as i32,
        Prospect::Loss => marks as i32 - 100,
        Prospect::Draw => {
            let replies = board.after(cell).map(|next| solution.forecasts(&next)).unwrap_or_default();
            replies.iter().filter(|reply| reply.prospect == Prospect::Loss).count() as i32
        }
    }
}
