//! Parties and relays: what to ask for and send, and what has come.

use super::Rooms;
use crate::contests::party::PartyId;
use crate::online::party::Party;
use crate::online::{Event, Trouble, Urgency, Wanted};

impl Rooms {
    /// Whether a relay has told all that it holds of the party.
    pub fn has_read_party(&self, party: &Party) -> bool {
        self.has_read(party.roster_id()) && self.has_read(party.entries_id())
    }

    /// Why no relay is carrying the party's events, if none is.
    pub fn party_trouble(&self, party: &Party) -> Option<Trouble> {
        match &self.pool {
            Some(pool) => {
                [party.entries_id(), party.roster_id()].into_iter().find_map(|id| pool.trouble(id, party.has_unsent()))
            }
            None => self.list_failed.then_some(Trouble::Unreachable),
        }
    }

    /// Whether the player has a move or a hunt there, or something that no relay will take.
    pub fn party_awaits_player(&self, party: &Party) -> bool {
        if party.has_lapsed(self.seconds()) {
            return false;
        }
        let has_move = party.next_match().and_then(|(_, room)| self.get(room)).is_some_and(|open| open.awaits_player);
        has_move || party.has_fleet_to_hunt(self.seconds()) || self.is_party_stuck(party)
    }

    /// Whether the party is waiting for something that is stuck on this device.
    pub fn is_party_stuck(&self, party: &Party) -> bool {
        party.has_unsent() && self.party_trouble(party).is_some()
    }

    /// Nothing is asked for until the stored events have been read, as they say whose events count.
    pub(super) fn wanted_for_parties(&self, live: &[PartyId]) -> Vec<Wanted<'_>> {
        let (now, mut wanted) = (self.seconds(), Vec::new());
        for party in live.iter().filter_map(|id| self.party(*id)).filter(|party| party.is_loaded()) {
            let is_shown = self.is_party_on_screen(party.id());
            let topic = |room, urgency| Wanted { room, authors: party.authors(room), urgency, ..Wanted::default() };
            for id in [party.roster_id(), party.entries_id()] {
                let urgency = if is_shown { Urgency::OnScreen } else { Urgency::News };
                wanted.push(Wanted { event: party.own_event(id), copies: party.copies(id, now), ..topic(id, urgency) });
            }
            if is_shown || !party.has_ended(now) {
                wanted.push(Wanted { awaits_friend: true, ..topic(party.probe_id(), Urgency::News) });
            }
        }
        // A player who watches their own match has asked for its room already.
        let watched = self.spectator.iter().filter(|spectator| self.get(spectator.room()).is_none());
        wanted.extend(watched.map(|it| Wanted { room: it.room(), authors: it.players(), ..Wanted::default() }));
        wanted
    }

    /// Gives an event to the party or the watched match that it belongs to, if any.
    pub(super) fn hear_party_event(&mut self, event: &Event) {
        let now = self.seconds();
        if let Some(party) = self.party_with(event) {
            party.hear(event, now);
        } else if let Some(spectator) = &mut self.spectator {
            spectator.hear(event);
        }
    }

    /// A relay holds this event.
    pub(super) fn note_party_delivery(&mut self, event: &Event) {
        if let Some(id) = self.party_with(event).and_then(|party| party.note_delivery(event).then(|| party.id())) {
            self.change_party(id, |_| {});
        }
    }

    fn party_with(&mut self, event: &Event) -> Option<&mut Party> {
        let mut parties = self.parties.iter_mut().map(|open| &mut open.party);
        parties.find(|party| [party.entries_id(), party.roster_id()].contains(&event.room))
    }
}
