//! Moves and seats that travel as links.

use super::{Rooms, TooManyRooms};
use crate::online::{Event, Heard, Ignored, Room, RoomId};

/// What came of opening a move link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Heard(Heard),
    Ignored(Ignored),
    /// This browser has no seat in its room.
    NoSeat,
}

impl Rooms {
    /// All that the seat has to say, signed. `None` while it may not sign.
    pub fn move_link(&mut self, id: RoomId) -> Option<String> {
        self.sign(id);
        self.edit(id, Room::note_link);
        self.get(id)?.room.event().map(Event::to_link)
    }

    pub fn open_move(&mut self, event: &Event) -> Opened {
        self.hear_of_write(event.room);
        let heard = self.hear_event(event, event.created_at.min(self.seconds()));
        heard.map_or(Opened::NoSeat, |heard| heard.map_or_else(Opened::Ignored, Opened::Heard))
    }

    /// The private link that moves the seat. This browser stops playing it at once, so the link is never behind.
    pub fn seat_link(&mut self, id: RoomId) -> Option<String> {
        let now = self.device.time();
        self.edit(id, |room| {
            if !room.is_moved() {
                room.give_up_seat(now);
            }
        });
        self.get(id).map(|open| open.room.to_text())
    }

    /// Takes a seat that was moved from another browser.
    pub fn take_seat(&mut self, moved: &Room) -> Result<RoomId, TooManyRooms> {
        let moved = moved.clone().arrived();
        let id = self.add(moved.clone())?;
        self.edit(id, |room| room.restore(&moved));
        self.claim_seat(id);
        Ok(id)
    }

    /// Plays the seat here again, once a relay has told what the other browser did with it.
    pub fn claim_seat(&mut self, id: RoomId) {
        let now = self.device.time();
        self.change(id, |open| {
            if open.room.is_moved() {
                (open.room.is_restored, open.is_read_back) = (true, false);
                open.room.claim_seat(now);
            }
        });
    }
}
