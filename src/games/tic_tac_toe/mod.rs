//! Tic-tac-toe. The seats take turns to mark an empty cell. Three in a line wins; a full board is a draw.

pub mod bot;
pub mod coach;
mod lines;
mod notation;
mod rules;

pub use lines::*;
pub use rules::*;

use super::{GameDefinition, GameInfo, Unused};
use crate::rules::Level;

impl GameDefinition for TicTacToe {
    const INFO: GameInfo = GameInfo {
        has_undo: true,
        is_brief: true,
        starts_next_match: true,
        keeps_score: true,
        ..GameInfo::new("tic-tac-toe")
    };

    type Bot = bot::TicTacToeBot;
    type Draft = Unused;
    type Observation = Unused;
    type BlindPlay = Unused;

    fn rematch_options(options: &Options) -> Options {
        Options { opener: options.opener.other() }
    }

    fn room_options(_: &Options) -> Options {
        Options::default()
    }

    fn has_advice(board: &Self, _: Option<Level>) -> bool {
        coach::prospects(board).windows(2).any(|pair| pair[0].1 != pair[1].1)
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        Options { opener: crate::rules::Seat::BOTH[dice.below(2)] }
    }
}
