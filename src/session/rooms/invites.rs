//! New rooms: inviting, joining, and what each starts with.

use super::{Rooms, TooManyRooms};
use crate::friends::{Invite, Room, RoomId, Terms};
use crate::journal::StoreError;
use crate::play::AnyOptions;
use crate::rules::battleship::{self, Variant};
use crate::rules::rpsls::{self, Length};
use crate::rules::{GameKind, Name, Seat};
use crate::table::Person;

/// What a friend is offered unless the player chooses otherwise: a match with a finish line, and a short one.
pub(crate) fn options_for_friends(kind: GameKind) -> AnyOptions {
    match AnyOptions::default_of(kind) {
        AnyOptions::Rpsls(options) => AnyOptions::Rpsls(rpsls::Options { length: Length::FirstTo3, ..options }),
        AnyOptions::Battleship(options) => {
            let variant = Variant { five_ships: true, ..options.variant };
            AnyOptions::Battleship(battleship::Options { variant, ..options })
        }
        options => options,
    }
}

impl Rooms {
    /// The name that the first player last gave a friend, or else the one that they play under.
    pub(crate) fn usual_name(&self) -> Option<Name> {
        let people = self.journal.people();
        let player = people.seated(Seat::One);
        let is_players =
            |room: &&Room| room.person.is_some_and(|id| people.recall(&Person { id, name: None }).id == player.id);
        let rooms = self.kept.iter().map(|kept| &kept.room).filter(is_players);
        let named = rooms.map(|room| &room.ledger.mine).filter(|mine| mine.name.is_some());
        named.max_by_key(|mine| mine.latest.began).map_or(player.name, |mine| mine.name.clone())
    }

    /// Why a new seat would be lost at the next reload, if it would.
    pub(crate) fn check_storage(&self) -> Result<(), StoreError> {
        self.journal.check_space_for_room()
    }

    pub(crate) fn invite(&mut self, terms: Terms, name: Option<Name>) -> Result<RoomId, TooManyRooms> {
        self.add(Room::host(terms, name, self.seconds(), &mut || self.device.entropy()))
    }

    pub(crate) fn join(&mut self, invite: &Invite, name: Option<Name>) -> Result<RoomId, TooManyRooms> {
        self.add(Room::join(invite, name, self.seconds(), &mut || self.device.entropy()))
    }
}
