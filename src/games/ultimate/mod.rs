//! Ultimate tic-tac-toe. Nine small boards make a large one. A mark's place in its small board sends the other seat to
//! the small board in that place, or anywhere if that one is won or full. Three won boards in a line win.

pub mod bot;
pub mod coach;
mod notation;
mod rules;

pub use rules::*;

use super::tic_tac_toe::{Options, TicTacToe};
use super::{GameDefinition, GameInfo, Unused};
use crate::rules::Level;

impl GameDefinition for Ultimate {
    const INFO: GameInfo =
        GameInfo { has_undo: true, keeps_score: true, ..GameInfo::form_of(&TicTacToe::INFO, "ultimate") };

    type Bot = bot::UltimateBot;
    type Draft = Unused;
    type Observation = Unused;
    type BlindPlay = Unused;

    fn rematch_options(options: &Options) -> Options {
        TicTacToe::rematch_options(options)
    }

    fn room_options(_: &Options) -> Options {
        Options::default()
    }

    fn has_advice(board: &Self, _: Option<Level>) -> bool {
        board.legal_cells().count() > 1
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        TicTacToe::sample_options(dice)
    }
}
