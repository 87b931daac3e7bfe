//! One throw, to settle a question. Both seats throw rock, paper or scissors, and again after a tie.

pub mod bot;
mod notation;
mod rules;

pub use rules::*;

use super::rpsls::{Gesture, NextRound, Rpsls, View};
use super::{GameDefinition, GameInfo, Unused};
use crate::rules::{Game, Level, Seat};

impl GameDefinition for OneThrow {
    const INFO: GameInfo =
        GameInfo { slug: "one-throw", form: "one-throw", is_brief: true, keeps_score: true, ..Rpsls::INFO };

    type Bot = bot::OneThrowBot;
    type Draft = NextRound;
    /// A round: the other side's throw, and then the person's.
    type Observation = [Gesture; 2];
    type BlindPlay = Unused;

    fn memory_options(_: &Options) -> Option<Options> {
        Some(Options::default())
    }

    fn observe(game: &Self, seat: Seat) -> Vec<[Gesture; 2]> {
        game.view(seat.other()).rounds
    }

    fn secret_text(gesture: &Gesture) -> Option<String> {
        Rpsls::secret_text(gesture)
    }

    /// The hint is about how people throw, and only Casual throws like one.
    fn has_advice(_: &View, rival: Option<Level>) -> bool {
        matches!(rival, None | Some(Level::Casual))
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        Options { stake: Stake::ALL[dice.below(Stake::ALL.len())] }
    }
}
