//! New rooms: inviting, joining, and what each starts with.

use super::{Rooms, TooManyRooms};
use crate::local::Person;
use crate::online::{Invite, Room, RoomId, Terms};
use crate::rules::{Name, Seat};
use crate::storage::StoreError;

impl Rooms {
    /// The name that the first player last gave a friend, or else the one that they play under.
    pub fn usual_name(&self) -> Option<Name> {
        let people = self.storage.people();
        let player = people.seated(Seat::One);
        let is_players =
            |room: &&Room| room.person.is_some_and(|id| people.recall(&Person { id, name: None }).id == player.id);
        let rooms = self.open.iter().map(|open| &open.room).filter(is_players);
        let named = rooms.map(|room| &room.state.mine).filter(|mine| mine.name.is_some());
        named.max_by_key(|mine| mine.latest.began).map_or(player.name, |mine| mine.name.clone())
    }

    /// Why a new seat would be lost at the next reload, if it would.
    pub fn check_storage(&self) -> Result<(), StoreError> {
        self.storage.check_space_for_room()
    }

    pub fn invite(&mut self, terms: Terms, name: Option<Name>) -> Result<RoomId, TooManyRooms> {
        self.add(Room::host(terms, name, self.seconds(), &mut || self.device.entropy()))
    }

    pub fn join(&mut self, invite: &Invite, name: Option<Name>) -> Result<RoomId, TooManyRooms> {
        self.add(Room::join(invite, name, self.seconds(), &mut || self.device.entropy()))
    }
}
