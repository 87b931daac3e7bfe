//! Moves and seats that travel as links.

use super::{Rooms, TooManyRooms};
use crate::friends::{Event, Heard, Ignored, Room, RoomId};

/// What came of opening a move link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opened {
    Heard(Heard),
    Ignored(Ignored),
    /// This browser has no seat in its room.
    NoSeat,
}

impl Rooms {
    /// All that the seat has to say, signed. `None` while it may not sign.
    pub(crate) fn move_link(&mut self, id: RoomId) -> Option<String> {
        self.sign(id);
        self.edit(id, &Room::note_link);
        self.get(id)?.room.event().map(Event::to_link)
    }

    pub(crate) fn open_move(&mut self, event: &Event) -> Opened {
        self.hear_of_write(event.room);
        let heard = self.hear_event(event, event.created_at.min(self.seconds()));
        heard.map_or(Opened::NoSeat, |heard| heard.map_or_else(Opened::Ignored, Opened::Heard))
    }

    /// Takes a seat that was moved from another browser.
    pub(crate) fn take_seat(&mut self, moved: &Room) -> Result<RoomId, TooManyRooms> {
        let mut room = moved.clone();
        room.is_restored = true;
        let id = self.add(room)?;
        self.edit(id, &|room| room.restore(moved));
        Ok(id)
    }
}
