//! Enums with a variant for each game, which pass every call on to the game inside.
//!
//! Each is written by a macro from the list of games, so a new game needs no change here.

mod blind_play;
mod bot;
mod draft;
mod family;
mod game;
mod kind;
mod memory;
mod options;

pub use blind_play::{AnyAnswer, AnyBlindPlay};
pub use bot::AnyBot;
pub use draft::AnyDraft;
pub use family::Family;
pub use game::{AnyBoard, AnyError, AnyGame, AnyIllegal, AnyMove};
pub use kind::GameKind;
pub use memory::AnyMemory;
pub use options::AnyOptions;
