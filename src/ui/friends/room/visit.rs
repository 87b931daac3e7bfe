use crate::browser::clock;
use crate::friends::{Due, Duel, Role, Room, RoomId, Stage, Terms};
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

    pub(super) fn has_offer_outside_cup(&self) -> bool {
        self.room.ledger.offer().is_some_and(|offer| offer.cup.is_none())
    }

    /// Whether the room's cup has a result and no winner, so that another game would throw something away.
    pub(super) fn is_mid_cup(&self) -> bool {
        self.room.ledger.cup().is_some_and(|cup| !cup.results().is_empty() && cup.winner().is_none())
    }

    /// Whether a match under way may be left with no winner: it has not begun, or the friend has gone quiet in it.
    pub(super) fn may_put_away(&self) -> bool {
        let is_quiet = !self.is_due() && clock::now() / 1_000 >= self.room.heard_at + QUIET_SECONDS;
        // Or whoever is to pick could turn fighters down until a pair suited them.
        let has_fighters = Role::BOTH.into_iter().any(|role| self.duel.due(role) == Some(Due::Corner));
        is_quiet || (self.duel.played.steps().is_empty() && self.duel.battle.is_none() && !has_fighters)
    }

    /// Whether links are how this room's moves travel just now.
    pub(super) fn goes_by_link(&self) -> bool {
        matches!(self.rooms.delivery(self.room), Delivery::Stuck(_) | Delivery::Linked)
    }
}
