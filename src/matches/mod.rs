//! A match: who plays, the steps so far, and the text record that saves, links and backups share.

mod any;
pub(crate) mod bits;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod conformance;
mod driver;
pub(crate) mod fields;
pub(crate) mod notation;
mod player;
mod record;

pub(crate) use any::{AnyGame, AnyMatch, AnyMove, AnyOptions, AnyView};
pub(crate) use driver::EarlyEnd;
pub use driver::{MAX_STEPS, Match, Status};
pub use fields::RecordError;
pub use notation::Recorded;
pub use player::{Level, Player, Token};
pub(crate) use player::{read_name, write_name};
pub use record::game_of;
pub(crate) use record::read_players;
