//! A match: who plays, the steps so far, and the text record that saves, links and backups share.

#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod conformance;
mod driver;
pub mod fields;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod insight_tests;
mod player;
mod record;

pub use driver::{EarlyEnd, MAX_STEPS, Match, Status};
pub use fields::RecordError;
pub use player::{Player, Token, read_name, read_players, write_name};
pub use record::game_of;
