//! Stored parties of many phones. Each event has a key of its own, so that a result rewrites only one.

use super::Storage;
use super::key::Key;
use crate::contests::party::PartyId;
use crate::matches::RecordError;
use crate::online::party::Party;
use crate::online::{Event, RoomId};

pub(super) fn parse_party(id: PartyId, text: &str) -> Result<Party, RecordError> {
    Party::parse(text).and_then(|party| if party.id() == id { Ok(party) } else { Err(RecordError::Field('y')) })
}

pub(super) fn parse_party_event(key: Key, text: &str) -> Result<Event, RecordError> {
    Event::from_link(text)
        .and_then(|event| if key_of(&event) == key { Ok(event) } else { Err(RecordError::Field('e')) })
}

fn key_of(event: &Event) -> Key {
    Key::PartyEvent(event.room, std::array::from_fn(|nth| event.author[nth]))
}

impl Storage {
    pub fn party_ids(&self) -> Vec<PartyId> {
        self.keys().iter().filter_map(|key| Self::party_under(key)).collect()
    }

    pub fn party_under(key: &str) -> Option<PartyId> {
        PartyId::parse(key.strip_prefix("party:")?)
    }

    /// Whether anything of a party is kept under this key, be it of one phone or of many.
    pub fn is_of_party(key: &str) -> bool {
        matches!(Key::parse(key), Some(Key::Party(_) | Key::PartyEvent(..) | Key::LocalParty(_)))
    }

    /// The text alone, which is enough to see whether another tab has written.
    pub fn party_text(&self, id: PartyId) -> Option<String> {
        self.get(&Key::Party(id).to_string())
    }

    /// It has no events yet.
    pub fn party(&self, id: PartyId) -> Option<Party> {
        self.read(&Key::Party(id), |text| parse_party(id, text))
    }

    /// The keys of a party's events, with the roster's first.
    pub fn party_event_keys(&self, party: &Party) -> Vec<String> {
        let keys = self.keys();
        let of = |id: RoomId| {
            let prefix = format!("party-event:{id}:");
            keys.iter().filter(move |key| key.starts_with(&prefix))
        };
        of(party.roster_id()).chain(of(party.entries_id())).cloned().collect()
    }

    /// `None` also if the key is of anything else.
    pub fn party_event(&self, key: &str) -> Option<Event> {
        let key = Key::parse(key).filter(|key| matches!(key, Key::PartyEvent(..)))?;
        self.read(&key, |text| parse_party_event(key, text))
    }

    /// Stores whatever has changed, and gives the party's text.
    pub fn save_party(&self, party: &mut Party) -> String {
        let text = party.to_text();
        let events = party.to_store.drain(..).map(|event| (key_of(&event), event.to_link())).collect::<Vec<_>>();
        for (key, text) in [(Key::Party(party.id()), text.clone())].into_iter().chain(events) {
            if self.get(&key.to_string()).as_ref() != Some(&text) {
                self.write(&key, text);
            }
        }
        text
    }

    pub fn remove_party(&self, party: &Party) {
        self.remove(&Key::Party(party.id()).to_string());
        self.party_event_keys(party).iter().for_each(|key| self.remove(key));
    }
}
