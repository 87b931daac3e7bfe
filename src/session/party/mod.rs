//! A party as its screens have it, whether it is on one phone or on many.

mod actions;
mod hunt_source;
mod list;
mod view;
mod watch_source;

pub use actions::{again, begin_local_party, close_hunt, forget_party, give_walkover, record_of};
pub use hunt_source::{HuntSource, shots_of};
pub use list::{PartyState, PartySummary};
pub use view::{PartyStage, PartyView};
pub use watch_source::WatchSource;
