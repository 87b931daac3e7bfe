//! What a room's screen is drawn from, and what the player may do there.

use crate::online::{Due, MatchPhase, OnlineMatch, Room, RoomId, Terms, Trouble};
use crate::rules::Seat;
use crate::session::action::Action;
use crate::session::rooms::{Delivery, Rooms};

/// A room at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    pub room: Room,
    /// The room's current match.
    pub online: OnlineMatch,
    pub delivery: Delivery,
    /// Why no relay is carrying the room's snapshots, if none is.
    pub trouble: Option<Trouble>,
    /// A relay has told all that it holds of the room.
    pub has_read: bool,
    pub has_lapsed: bool,
    /// The friend has a later release.
    pub needs_update: bool,
    /// `None` if the friend has never been heard from.
    pub minutes_since_heard: Option<u64>,
    may_put_away: bool,
    pub(super) overruled: u32,
}

/// What a player gives up by leaving a room, beyond the room itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeavingCost {
    Nothing,
    ResignsMatch,
    EndsCup,
}

impl RoomView {
    /// `None` if this browser has no seat in the room.
    pub fn of(rooms: &Rooms, id: RoomId) -> Option<Self> {
        let (open, now) = (rooms.get(id)?, rooms.seconds());
        let (room, heard_at) = (&open.room, open.room.timeline.heard_at);
        Some(Self {
            room: room.clone(),
            online: room.state.current_match(),
            delivery: rooms.delivery(room),
            trouble: rooms.trouble(room),
            has_read: rooms.has_read(id),
            has_lapsed: room.has_lapsed(now),
            needs_update: open.needs_update,
            minutes_since_heard: (heard_at > 0).then(|| now.saturating_sub(heard_at) / 60),
            may_put_away: rooms.may_put_away(room),
            overruled: open.overruled,
        })
    }

    pub fn id(&self) -> RoomId {
        self.room.id()
    }

    /// The player's seat in the current match.
    pub fn seat(&self) -> Seat {
        self.online.seat(self.room.state.role())
    }

    pub fn allows(&self, action: Action) -> bool {
        self.room.may_move()
            && match action {
                Action::Resign => matches!(self.online.phase, MatchPhase::Playing | MatchPhase::Checking),
                _ if self.room.party.is_some() => false,
                Action::OfferStop => self.is_under_way() && !self.has_offered_stop() && !self.is_asked_to_stop(),
                Action::AgreeToStop => self.is_asked_to_stop(),
                Action::PutAway => self.may_put_away,
                _ => false,
            }
    }

    /// Whether another game may be offered. That would put the current match away, if it is under way.
    pub fn may_offer(&self) -> bool {
        !self.is_under_way() || self.may_put_away
    }

    pub fn may_withdraw(&self) -> bool {
        self.room.may_move() && self.online.phase == MatchPhase::Offered
    }

    pub fn leaving_cost(&self) -> LeavingCost {
        if self.room.state.has_open_match() && !self.may_put_away {
            LeavingCost::ResignsMatch
        } else if self.room.state.is_mid_cup() {
            LeavingCost::EndsCup
        } else {
            LeavingCost::Nothing
        }
    }

    /// What the player is to do next, if this browser may do it.
    pub fn due(&self) -> Option<Due> {
        self.online.due(self.room.state.role()).filter(|_| self.room.may_move())
    }

    /// Whether the friend is waiting for the player's move.
    /// A first move that can be made early is due, but not awaited.
    pub fn has_turn(&self) -> bool {
        self.due().is_some() && self.is_under_way()
    }

    /// Whether the match stands in for a fight that an older release had set up, and is still to be played.
    pub fn is_redealt(&self) -> bool {
        self.room.state.redealt == Some(self.room.state.current().number) && self.due().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.online.phase == MatchPhase::Playing
    }

    /// Whether the match has no finish line, and so can only be stopped.
    pub fn is_endless(&self) -> bool {
        self.online.played.game().result_if_stopped().is_some()
    }

    pub fn has_offered_stop(&self) -> bool {
        self.is_under_way() && self.room.state.has_stop_offer(self.room.state.role())
    }

    pub fn is_asked_to_stop(&self) -> bool {
        self.is_under_way() && self.room.state.has_stop_offer(self.room.state.role().other())
    }

    pub fn is_rematch(&self, offer: &Terms) -> bool {
        offer.cup.is_none()
            && offer.options == Terms::for_invite(self.room.state.current().terms.options.clone()).options
    }

    pub fn has_offer_outside_cup(&self) -> bool {
        self.room.state.offer().is_some_and(|offer| offer.cup.is_none())
    }

    /// Whether links are how this room's moves travel just now.
    pub fn goes_by_link(&self) -> bool {
        matches!(self.delivery, Delivery::Stuck(_) | Delivery::Linked)
    }
}
