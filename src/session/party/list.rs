//! A line about each of the device's parties.

use super::view::PartyView;
use crate::contests::party::{PartyId, Plan};
use crate::session::rooms::Rooms;

#[derive(Clone, Debug, PartialEq)]
pub struct PartySummary {
    pub id: PartyId,
    pub plan: Plan,
    pub is_local: bool,
    /// In seconds.
    pub active_at: u64,
    pub state: PartyState,
}

/// A list has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PartyState {
    AwaitsPlayer,
    /// The device has news for it that no relay will take.
    Unsent,
    UnderWay,
    /// Nothing has happened in it for a long time.
    Quiet,
    Ended,
}

impl PartySummary {
    pub fn of_remote(rooms: &Rooms) -> Vec<Self> {
        let now = rooms.seconds();
        let summaries = rooms.parties().map(|party| {
            let state = match party.has_lapsed(now) {
                false if rooms.is_party_stuck(party) => PartyState::Unsent,
                false if rooms.party_awaits_player(party) => PartyState::AwaitsPlayer,
                _ if party.has_ended(now) => PartyState::Ended,
                false => PartyState::UnderWay,
                true => PartyState::Quiet,
            };
            Self { id: party.id(), plan: party.invite.plan, is_local: false, active_at: party.active_at(), state }
        });
        summaries.collect()
    }

    /// This reads storage.
    pub fn of_local(rooms: &Rooms) -> Vec<Self> {
        const QUIET_SECONDS: u64 = 7 * 86_400;
        let (now, people) = (rooms.seconds(), rooms.storage.people());
        let summaries = rooms.storage.local_parties().into_iter().map(|party| {
            let state = match now.saturating_sub(party.active_at) {
                _ if PartyView::of_local(&party, &people, now).has_ended() => PartyState::Ended,
                ..QUIET_SECONDS => PartyState::UnderWay,
                _ => PartyState::Quiet,
            };
            Self { id: party.id, plan: party.plan, is_local: true, active_at: party.active_at, state }
        });
        summaries.collect()
    }
}
