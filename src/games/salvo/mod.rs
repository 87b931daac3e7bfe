//! Salvo, a form of Battleship. A turn is a volley of five shots, all named before any result is known. Whoever begins
//! has three. The match ends on the shot that sinks a fleet.

mod blind_play;
pub mod bot;
pub mod coach;
mod draft;
mod notation;
mod rules;

pub use draft::SalvoDraft;
pub use rules::*;

use super::battleship::{Battleship, Fleet};
use super::{GameDefinition, GameInfo, Unused};
use crate::rules::{Level, Seat};

/// Between the shots of a volley.
const SHOT_MILLIS: u32 = 260;

impl GameDefinition for Salvo {
    const INFO: GameInfo = GameInfo { slug: "salvo", form: "salvo", suits_friends: true, ..Battleship::INFO };

    type Bot = bot::SalvoBot;
    type Draft = SalvoDraft;
    type Observation = Unused;
    type BlindPlay = Battle;

    fn record_options(options: &Options) -> Option<Options> {
        Some(*options)
    }

    fn secret_text(chosen: &Move) -> Option<String> {
        chosen.fleet().map(Fleet::to_string)
    }

    fn has_advice(_: &View, _: Option<Level>) -> bool {
        true
    }

    fn step_millis(board: &Board) -> u32 {
        if board.in_the_air.is_empty() { Self::INFO.step_millis } else { SHOT_MILLIS }
    }

    /// Placing the fleets is the first step, and has no parts.
    fn parts_since(board: &Board, step: usize) -> usize {
        board.battle.volleys().skip(step.saturating_sub(1)).map(|(_, shots)| shots.len()).sum()
    }

    fn hide_parts(board: &mut Board, count: usize) {
        board.in_the_air = board.battle.take_back(count);
    }

    fn moves_to_win(board: &Board, winner: Seat) -> Option<usize> {
        Some(board.battle.volleys_by(winner).count())
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        Options { variant: super::battleship::Variant::ALL[dice.below(4)] }
    }
}
