//! Rock Paper Scissors Lizard Spock. Both seats throw at once; a win scores a point and a tie none.
//! The match runs to a target score, or until the players stop.

pub mod bot;
pub mod coach;
mod draft;
mod notation;
mod rules;

pub use draft::NextRound;
pub use rules::*;

use super::{GameDefinition, GameInfo, Unused};
use crate::rules::{Game, Level, Seat};

impl GameDefinition for Rpsls {
    const INFO: GameInfo = GameInfo {
        form: "match",
        has_secrets: true,
        has_opener: false,
        step_millis: 1_500,
        deciding_millis: 1_300,
        ..GameInfo::new("rpsls")
    };

    type Bot = bot::RpslsBot;
    type Draft = NextRound;
    /// A round: the other side's throw, and then the person's.
    type Observation = [Gesture; 2];
    type BlindPlay = Unused;

    fn friend_options() -> Options {
        Options { length: Length::FirstTo3, ..Options::default() }
    }

    /// Habits with three gestures say little about five.
    fn memory_options(options: &Options) -> Option<Options> {
        Some(Options { classic: options.classic, ..Options::default() })
    }

    fn observe(game: &Self, seat: Seat) -> Vec<[Gesture; 2]> {
        game.view(seat.other()).rounds
    }

    fn secret_text(gesture: &Gesture) -> Option<String> {
        Some(gesture.noun().to_owned())
    }

    fn has_advice(view: &View, rival: Option<Level>) -> bool {
        rival != Some(Level::Random) && coach::hint(view).is_some()
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        Options { classic: dice.below(2) == 0, length: Length::ALL[1 + dice.below(3)] }
    }
}
