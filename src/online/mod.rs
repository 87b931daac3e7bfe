//! Playing friends on other devices, in a room of two or in a party. `docs/protocol.md` gives the design.
//!
//! Each seat of a room keeps one snapshot up to date, which holds its own moves in each recent match. A match is worked
//! out from the two snapshots, so they may be lost, doubled or reordered on the way.

mod author;
mod dating;
mod event;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
mod fuzz;
mod invite;
mod keys;
mod older_fight;
pub mod party;
mod player_moves;
mod referee;
mod relays;
mod room;
mod snapshot;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod timeline;
mod version;

pub use author::{Role, RoomId};
pub use event::Event;
#[cfg(fuzzing)]
pub use fuzz::open_as_room_input;
pub use invite::Invite;
pub use player_moves::{Terms, Violation};
pub use referee::{Due, EndedBy, MatchPhase, OnlineMatch};
pub use relays::{RelayEvent, RelayPool, SocketCommand, SocketEvent, TestResult, Trouble, Urgency, Wanted};
pub use room::{FixtureStanding, Heard, Ignored, Room};
pub use snapshot::Reaction;
pub use state::{Finished, RoomAction, RoomState};
pub use version::Version;

/// Gives fresh bytes from the system each time.
pub type Entropy<'a> = &'a mut dyn FnMut() -> [u8; 32];
