//! Stored rooms, and their finished matches, which are ordinary entries.

use super::entry::Entry;
use super::key::Key;
use super::{MatchId, Storage, StoreError};
use crate::contests::Contest;
use crate::contests::party::PartyMatch;
use crate::games::GameKind;
use crate::local::{LocalMatch, MatchMeta};
use crate::matches::fields::checksum;
use crate::matches::{RecordError, Token};
use crate::online::{Finished, Room, RoomId};
use crate::rules::{BySeat, Seat, Seeds};

/// Ample space for a room in the middle of a long match.
const ROOM_CHARACTERS: usize = 4_000;

pub(super) fn parse_room(id: RoomId, text: &str) -> Result<Room, RecordError> {
    Room::parse(text).and_then(|room| if room.id() == id { Ok(room) } else { Err(RecordError::Field('k')) })
}

impl MatchId {
    /// The same on every copy of a seat, so that none files a match twice. `began` is in seconds.
    pub fn in_room(room: RoomId, number: u64, began: u64, kind: GameKind) -> Self {
        let time = began.saturating_mul(1_000).saturating_add(number % 1_000).min(Self::LATEST_TIME);
        Self { time, kind, suffix: Self::suffix_of(room) }
    }

    /// All of a room's matches have this suffix.
    pub fn suffix_of(room: RoomId) -> u16 {
        checksum(&room.to_string()) as u16
    }
}

impl Storage {
    pub fn room_ids(&self) -> Vec<RoomId> {
        self.keys().iter().filter_map(|key| Self::room_under(key)).collect()
    }

    pub fn room_under(key: &str) -> Option<RoomId> {
        RoomId::parse(key.strip_prefix("room:")?)
    }

    /// The text alone, which is enough to see whether another tab has written.
    pub fn room_text(&self, id: RoomId) -> Option<String> {
        self.get(&Key::Room(id).to_string())
    }

    pub fn room(&self, id: RoomId) -> Option<Room> {
        self.read(&Key::Room(id), |text| parse_room(id, text))
    }

    /// Its finished matches go to History first, so that a lost write loses none. Gives the room's text.
    pub fn save_room(&self, room: &mut Room, time: u64) -> String {
        for finished in std::mem::take(&mut room.state.to_file) {
            if !self.file(room, &finished, time) {
                room.state.note_unfiled(&finished);
            }
        }
        let text = room.to_text();
        if self.room_text(room.id()).as_ref() != Some(&text) {
            self.write(&Key::Room(room.id()), text.clone());
        }
        text
    }

    pub fn remove_room(&self, id: RoomId) {
        self.remove(&Key::Room(id).to_string());
    }

    /// Why a new room could not be stored just now, if it could not.
    pub fn check_space_for_room(&self) -> Result<(), StoreError> {
        self.probe(ROOM_CHARACTERS)
    }

    /// Writes a finished match to History, and tells whether the store took it.
    fn file(&self, room: &Room, finished: &Finished, time: u64) -> bool {
        let Finished { number, began, mut played, friend, cup, is_kept, .. } = finished.clone();
        let key = Key::Match(MatchId::in_room(room.id(), number, began, played.kind()));
        if !is_kept {
            self.remove(&key.to_string());
            return true;
        }
        let seeds = Seeds { game: checksum(&format!("{} {number}", room.id())).into(), run: 0 };
        let person = room.person.unwrap_or_else(|| self.people().seated(Seat::One).id);
        let people = BySeat(person, person);
        for (seat, name) in [(friend, room.friend_name()), (friend.other(), room.own_name())] {
            played.relabel(seat, name.cloned(), Token::ALL[seat.index()]);
        }
        let party =
            room.party.as_ref().map(|seat| Contest::Party(PartyMatch { party: seat.party, fixture: seat.fixture }));
        let local = LocalMatch::new(
            played,
            MatchMeta {
                friend: Some(friend),
                contest: cup.map(Contest::Cup).or(party),
                ..MatchMeta::new(people, seeds)
            },
        );
        let text = Entry::text_of(&local, 1, time);
        self.write(&key, text.clone());
        self.store.get(&key.to_string()) == Some(text)
    }
}
