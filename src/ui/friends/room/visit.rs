use crate::online::{OnlineMatch, Room, RoomId, Stage, Terms};
use crate::rules::Game;
use crate::session::{Delivery, OpenRoom, Rooms};
use crate::ui::text::Who;

/// All that one drawing of a room is made from.
pub(super) struct Visit<'a> {
    pub rooms: &'a Rooms,
    pub open: &'a OpenRoom,
    pub room: &'a Room,
    pub id: RoomId,
    pub online: OnlineMatch,
    pub friend: Who,
}

impl Visit<'_> {
    pub(super) fn is_due(&self) -> bool {
        self.room.may_move() && self.online.due(self.room.state.role()).is_some()
    }

    /// Unlike a first move that is made early.
    pub(super) fn has_turn(&self) -> bool {
        self.is_due() && self.online.stage == Stage::Playing
    }

    pub(super) fn is_rematch(&self, offer: &Terms) -> bool {
        offer.cup.is_none() && offer.options == self.room.state.current().terms.options
    }

    pub(super) fn has_offer_outside_cup(&self) -> bool {
        self.room.state.offer().is_some_and(|offer| offer.cup.is_none())
    }

    /// Whether the match has no finish line, and so can only be stopped.
    pub(super) fn is_endless(&self) -> bool {
        self.online.played.game().standing().is_some()
    }

    pub(super) fn has_offered_stop(&self) -> bool {
        self.online.stage == Stage::Playing && self.room.state.has_stop_offer(self.room.state.role())
    }

    pub(super) fn is_asked_to_stop(&self) -> bool {
        self.online.stage == Stage::Playing && self.room.state.has_stop_offer(self.room.state.role().other())
    }

    /// Whether links are how this room's moves travel just now.
    pub(super) fn goes_by_link(&self) -> bool {
        matches!(self.rooms.delivery(self.room), Delivery::Stuck(_) | Delivery::Linked)
    }
}
