//! Playing a friend on another device. `docs/protocol.md` gives the whole design.
//!
//! Each seat of a room keeps one letter up to date, with its half of each recent match. A match is whatever the two
//! halves add up to, so letters may be lost, doubled or reordered on the way.

mod author;
mod event;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
mod fuzz;
mod invite;
mod keys;
mod player_moves;
mod referee;
mod relays;
mod room;
mod snapshot;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod timeline;
mod version;

pub(crate) use author::{Role, RoomId};
pub(crate) use event::Event;
#[cfg(fuzzing)]
pub(crate) use fuzz::open_as_room_input;
pub(crate) use invite::Invite;
pub(crate) use player_moves::{Terms, Violation};
pub(crate) use referee::{Due, EndedBy, OnlineMatch, Stage};
pub(crate) use relays::{RelayEvent, RelayPool, SocketCommand, SocketEvent, TestResult, Trouble, Urgency, Wanted};
pub(crate) use room::{Heard, Ignored, Room};
pub(crate) use snapshot::Reaction;
pub(crate) use state::{Finished, RoomAction, RoomState};
pub(crate) use version::Version;

/// Gives fresh bytes from the system each time.
pub(crate) type Entropy<'a> = &'a mut dyn FnMut() -> [u8; 32];
