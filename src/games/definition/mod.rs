//! The traits that a game implements, beyond its rules.

mod blind_play;
mod bot;
mod draft;
mod info;
mod memory;
mod notation;

pub use blind_play::BlindPlay;
pub use bot::{Bot, Lapses};
pub use draft::Draft;
pub use info::GameInfo;
pub use memory::{Memory, Observation};
pub use notation::Notation;

use crate::rules::{Level, Seat};

/// Stands for a part that a game does not have: a draft, a memory or blind play. It has no values.
pub type Unused = std::convert::Infallible;

/// Everything that differs from one game to the next, apart from how it is drawn.
pub trait GameDefinition: Notation {
    const INFO: GameInfo;

    type Bot: Bot<Self, Observation = Self::Observation>;
    type Draft: Draft<Self>;
    type Observation: Observation;
    type BlindPlay: BlindPlay<Self>;

    /// The options of the match that follows a finished one on this device.
    fn rematch_options(options: &Self::Options) -> Self::Options {
        options.clone()
    }

    /// What a friend is offered unless the player chooses otherwise. It should be a short match with a finish line.
    fn friend_options() -> Self::Options {
        Self::Options::default()
    }

    /// The options without what a room decides for itself, such as who opens, so that two like offers are equal.
    fn room_options(options: &Self::Options) -> Self::Options {
        options.clone()
    }

    /// Matches for which this gives the same options share one of Expert's memories. `None` if it remembers nothing.
    fn memory_options(_options: &Self::Options) -> Option<Self::Options> {
        None
    }

    /// Matches for which this gives the same options share one record of wins and losses. `None` if all do.
    fn record_options(_options: &Self::Options) -> Option<Self::Options> {
        None
    }

    /// What Expert learns about the person in `seat` from the end of a match.
    fn observe(_board: &Self::Board, _seat: Seat) -> Vec<Self::Observation> {
        Vec::new()
    }

    /// A secret move in words, for the proof that the computer chose first. A game with secret moves must give it.
    ///
    /// A hash that was shown before an update must check after it, so the wording never changes.
    fn secret_text(_chosen: &Self::Move) -> Option<String> {
        None
    }

    /// Whether a hint would make one move look better than another. One that would not is no help, and costs nothing.
    fn has_advice(_view: &Self::View, _rival: Option<Level>) -> bool {
        false
    }

    /// How long this position stays up at normal speed, in a match that plays by itself.
    fn step_millis(_board: &Self::Board) -> u32 {
        Self::INFO.step_millis
    }

    /// In a game whose steps are shown a part at a time, as a volley is shot by shot: how many parts there have been,
    /// from the step with this index on.
    fn parts_since(_board: &Self::Board, _step: usize) -> usize {
        0
    }

    /// Takes the board back to before its last `count` parts.
    fn hide_parts(_board: &mut Self::Board, _count: usize) {}

    /// How many moves the winner needed, in a game where winning sooner is a sign of skill.
    fn moves_to_win(_board: &Self::Board, _winner: Seat) -> Option<usize> {
        None
    }

    /// Random options under which a match ends by its rules, for the tests that play every game.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(_dice: &mut crate::rules::Dice) -> Self::Options {
        Self::Options::default()
    }
}
