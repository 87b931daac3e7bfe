//! Tic-tac-toe. Casual wins and blocks but never looks further; Expert plays minimax and sets traps.

mod search;

use std::task::Poll;

use crate::games::tic_tac_toe::{Cell, TicTacToe};
use crate::games::{Bot, Lapses, Unused};
use crate::rules::{Dice, Level, Seeds};
pub use search::Position;

pub struct TicTacToeBot {
    level: Level,
    lapses: Lapses,
    seed: u64,
}

impl TicTacToeBot {
    pub fn with_lapses(self, lapses: Lapses) -> Self {
        Self { lapses, ..self }
    }
}

impl Bot<TicTacToe> for TicTacToeBot {
    type Observation = Unused;

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, lapses: Lapses::default(), seed: seeds.game }
    }

    fn think(&mut self, board: &TicTacToe) -> Poll<Cell> {
        let free = board.free_cells().count();
        let level = self.lapses.level_at(free, self.level, self.seed);
        let choices = Position::of(board).map_or_else(Vec::new, |position| choices(level, position));
        let mut dice = Dice::stream(self.seed, free as u64);
        dice.pick(&choices).map_or(Poll::Pending, |cell| Poll::Ready(*cell))
    }
}

/// The cells that a level draws from. One listed twice is twice as likely.
fn choices(level: Level, position: Position) -> Vec<Cell> {
    let (mut best, mut choices) = (i32::MIN, Vec::new());
    for cell in position.moves() {
        let (rank, copies) = match level {
            Level::Random => (0, 1),
            Level::Casual => (2 * i32::from(position.wins(cell)) + i32::from(position.blocks(cell)), appeal(cell)),
            Level::Expert => (expert_rank(position, cell), 1),
        };
        if rank > best {
            best = rank;
            choices.clear();
        }
        if rank == best {
            choices.resize(choices.len() + copies, cell);
        }
    }
    choices
}

/// People like the centre best and the sides least.
fn appeal(cell: Cell) -> usize {
    [2, 1, 2, 1, 6, 1, 2, 1, 2][cell.index()]
}

/// The result under best play comes first, then the ways in which a reply can go wrong.
fn expert_rank(position: Position, cell: Cell) -> i32 {
    let (value, next) = (position.value_of(cell), position.after(cell));
    if value != 0 {
        return 100 * value;
    }
    let losing_replies = next.moves().filter(|reply| next.value_of(*reply) < 0).count() as i32;
    // Hardly anyone misses a plain block, so one quiet trap is worth more than all the replies that ignore a threat.
    if next.is_threatened() { losing_replies } else { 10 * losing_replies }
}

#[cfg(test)]
mod tests;
