//! Vanishing tic-tac-toe. A seat's fourth mark removes its oldest, and then three in a line wins.
//! Sixty marks with no line are a draw.

pub mod bot;
mod notation;
mod rules;
pub mod solution;

pub use rules::*;

use super::tic_tac_toe::{Options, TicTacToe};
use super::{GameDefinition, GameInfo, Unused};
use crate::rules::Level;

impl GameDefinition for Vanishing {
    const INFO: GameInfo = GameInfo { slug: "vanishing", form: "vanishing", ..TicTacToe::INFO };

    type Bot = bot::VanishingBot;
    type Draft = Unused;
    type Observation = Unused;
    type BlindPlay = Unused;

    fn rematch_options(options: &Options) -> Options {
        TicTacToe::rematch_options(options)
    }

    fn room_options(_: &Options) -> Options {
        Options::default()
    }

    /// Even among marks that all lose, a hint tells which loses slowest.
    fn has_advice(_: &Self, _: Option<Level>) -> bool {
        true
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        TicTacToe::sample_options(dice)
    }
}
