//! The match on a screen, and the device's rooms. Commands go in, and effects come out.
//!
//! Every match on a screen is a [`Session`]. The session does what all matches share: drafts, reveals, pacing, sounds
//! and the countdown. The match itself lives in a [`Source`]: this device, a room, the daily or a party.
//!
//! Rooms outlast a screen, so [`Rooms`] runs them all, and a [`RoomSource`] shows one.

mod action;
mod command;
mod daily_source;
mod effects;
mod engine;
mod hunt_views;
mod local_source;
mod online_views;
pub mod party;
mod room_source;
mod rooms;
mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

pub use action::Action;
pub use command::{Command, Moment, Update};
pub use daily_source::DailySource;
pub use effects::{Effects, Notice, SoundCue};
pub use engine::Session;
pub use local_source::{LocalSource, Opening, Watching, begin_cup, enter_party_match, enter_rung, go_on_with_cup};
pub use room_source::{LeavingCost, RoomSource, RoomView};
pub use rooms::{Delivery, MAX_ROOMS, OpenRoom, Opened, Platform, RoomEffects, Rooms, TooManyRooms};
pub use source::{Context, Source};
pub use view::{Pace, PastMatch, Playback, Score, ScoreScope, SeatView};
