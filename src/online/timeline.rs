//! What depends on the calendar in a room: when contact ends, and when a silent friend's match may be put away.
//!
//! Times are in seconds, by this device's clock.

use super::player_moves::PlayerMoves;
use super::referee::MatchPhase;
use super::state::RoomState;
use crate::rules::bits::{Reader, Writer};

const DAY_SECONDS: u64 = 86_400;
pub(super) const INVITE_SECONDS: u64 = 7 * DAY_SECONDS;
const QUIET_ROOM_SECONDS: u64 = 90 * DAY_SECONDS;
const TURN_SECONDS: u64 = 3 * DAY_SECONDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// When the friend was last heard from, or zero.
    pub heard_at: u64,
    /// When the player last did anything in the room.
    pub(super) acted_at: u64,
    /// The seat's latest move that is known to have left the device, and when that became known.
    delivered: Option<(Progress, u64)>,
}

/// How far a seat has come: the match's number, and a count that rises with each move, answer and reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress(u64, u64);

impl Progress {
    fn of(moves: &PlayerMoves) -> Self {
        let revealed = moves.opened.as_ref().map_or(0, |secret| secret.step + 1);
        Self(moves.number, (moves.plays() + moves.answers.len() + revealed) as u64)
    }
}

impl Timeline {
    pub(super) fn new(heard_at: u64, acted_at: u64) -> Self {
        Self { heard_at, acted_at, delivered: None }
    }

    /// All that the seat has to say is with a relay, or with the friend.
    pub(super) fn note_delivery(&mut self, state: &RoomState, now: u64) {
        let progress = Progress::of(&state.mine.latest);
        if self.delivered.is_none_or(|(known, _)| known != progress) {
            self.delivered = Some((progress, now));
        }
    }

    /// Whether the friend has let three days of their own turn go by.
    pub(super) fn is_friend_overdue(&self, state: &RoomState, now: u64) -> bool {
        let (online, role) = (state.current_match(), state.role());
        let is_their_turn = online.phase == MatchPhase::Playing && online.due(role).is_none();
        is_their_turn
            && self.delivered.is_some_and(|(progress, delivered_at)| {
                progress == Progress::of(&state.mine.latest)
                    && now.saturating_sub(delivered_at.max(self.heard_at)) >= TURN_SECONDS
            })
    }

    /// Whether relays are to be asked for the room only while it is on screen.
    pub(super) fn has_lapsed(&self, state: &RoomState, now: u64) -> bool {
        if state.is_inviting() {
            now.saturating_sub(state.mine.latest.began) >= INVITE_SECONDS
        } else {
            now.saturating_sub(self.last_active()) >= QUIET_ROOM_SECONDS
        }
    }

    pub fn last_active(&self) -> u64 {
        self.heard_at.max(self.acted_at)
    }

    /// Joins another copy of the seat's to this one.
    pub(super) fn merge(&mut self, other: &Self) {
        self.heard_at = self.heard_at.max(other.heard_at);
        self.acted_at = self.acted_at.max(other.acted_at);
        let deliveries = self.delivered.into_iter().chain(other.delivered);
        self.delivered = deliveries.max_by_key(|(Progress(number, count), time)| (*number, *count, *time));
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.heard_at);
        out.number(self.acted_at);
        if let Some((Progress(number, count), time)) = out.some(&self.delivered) {
            [number, count, time].into_iter().for_each(|value| out.number(*value));
        }
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let (heard_at, acted_at) = (from.number()?, from.number()?);
        let delivered = from.some(|from| Some((Progress(from.number()?, from.number()?), from.number()?)))?;
        Some(Self { heard_at, acted_at, delivered })
    }
}
