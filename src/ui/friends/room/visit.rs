use crate::browser::clock;
use crate::friends::{Duel, Room, RoomId, Stage, Terms};
use crate::session::{Delivery, Kept, Rooms};
use crate::ui::text::Who;

const QUIET_SECONDS: u64 = 600;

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

    pub(super) fn is_rematch(&self, offer: &Terms) -> bool {
        offer.cup.is_none() && offer.options == self.room.ledger.mine.latest.terms.options
    }

    /// Whether a match under way may be left with no winner: it has not begun, or the friend has gone quiet in it.
    pub(super) fn may_put_away(&self) -> bool {
        let is_quiet = !self.is_due() && clock::now() / 1_000 >= self.room.heard_at + QUIET_SECONDS;
        is_quiet || (self.duel.played.steps().is_empty() && self.duel.battle.is_none())
    }

    /// Whether links are how this room's moves travel just now.
    pub(super) fn goes_by_link(&self) -> bool {
        matches!(self.rooms.delivery(self.room), Delivery::Stuck(_) | Delivery::Linked)
    }
}
