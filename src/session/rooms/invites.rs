//! New rooms: inviting, joining, and what each starts with.

use super::{Rooms, TooManyRooms};
use crate::local::Person;
use crate::online::{Invite, Room, RoomId, Terms};
use crate::rules::{Name, Seat};
use crate::storage::StoreError;

impl Rooms {
    /// The name that the first player last gave a friend or a party, or else the one that they play under.
    pub fn usual_name(&self) -> Option<Name> {
        let people = self.storage.people();
        let player = people.seated(Seat::One);
        let is_players =
            |room: &&Room| room.person.is_some_and(|id| people.recall(&Person { id, name: None }).id == player.id);
        let rooms = self.open.iter().map(|open| &open.room).filter(is_players);
        let in_rooms = rooms.filter_map(|room| Some((room.state.mine.latest.began, room.own_name()?)));
        let is_players = |(_, name): &(u64, &Name)| people.in_room_as(Some(name)).id == player.id;
        let in_parties =
            self.parties().filter_map(|party| Some((party.active_at(), party.own_name()?))).filter(is_players);
        in_rooms.chain(in_parties).max_by_key(|(time, _)| *time).map(|(_, name)| name.clone()).or(player.name.clone())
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
