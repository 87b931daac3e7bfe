use crate::friends::{Duel, Room, RoomId, Stage};
use crate::session::{Delivery, Kept, Rooms};
use crate::ui::text::Who;

/// All that one drawing of a room is made from.
pub(super) struct Visit<'a> {
    pub rooms: &'a Rooms,
    pub kept: &'a Kept,
    pub room: &'a Room,
    pub id: RoomId,
    pub duel: Duel,
    pub friend: Who,
}

impl Visit<'_> {
    pub(super) fn is_due(&self) -> bool {
        self.room.may_move() && self.duel.due(self.room.ledger.role()).is_some()
    }

    /// Unlike a first move that is made early.
    pub(super) fn has_turn(&self) -> bool {
        self.is_due() && self.duel.stage == Stage::Playing
    }

    /// Whether links are how this room's moves travel just now.
    pub(super) fn goes_by_link(&self) -> bool {
        matches!(self.rooms.delivery(self.room), Delivery::Stuck(_) | Delivery::Linked)
    }
}
