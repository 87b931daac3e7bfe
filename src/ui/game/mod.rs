//! What every game's screen shares: the host of its session, the frame round its board, options, rules and replay.

mod actions;
mod contest;
mod ending;
mod fair_play;
mod host;
mod live;
mod options;
mod playback;
mod replay;
mod rules;
mod tools;

pub(super) use ending::{celebration, insight};
pub(super) use host::moment;
pub(super) use live::play;
pub(super) use playback::{sound, stage};
pub(super) use replay::replay;
pub(super) use rules::rules;
