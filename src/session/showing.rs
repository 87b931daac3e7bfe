//! What a session gives its screen.

use super::{Live, SeatView, Session};
use crate::bots::rpsls::habit_of;
use crate::local::Occupant;
use crate::matches::{AnyOptions, Level};
use crate::rules::{Game, Seat};

impl Session {
    pub(crate) fn view(&self) -> SeatView {
        let local = self.local();
        // A rival keeps its habit, which is for the player to find.
        let is_habit_told = local.turn().is_none() && local.meta().rival().is_none();
        let live = Live {
            place: self.place(),
            setup: self.next.clone(),
            has_offer: self.has_offer(),
            is_watched: self.is_watched(),
            is_racing: self.is_racing(),
            is_practice: local.meta().practice,
            can_undo: self.can_undo(),
            can_reopen: local.played().can_reopen(),
            commitments: local.commitments(),
            contest: local.meta().contest.clone(),
            picker: self.picker(),
            score: self.score.clone(),
            habits: Seat::BOTH.map(|seat| match (local.played().game().options(), local.occupants()[seat.index()]) {
                (AnyOptions::Rpsls(options), Occupant::Computer(Level::Casual)) if is_habit_told => {
                    Some(habit_of(local.seeds_of(seat), options))
                }
                _ => None,
            }),
            dice: local.dice(local.viewer().unwrap_or_default()),
        };
        SeatView {
            viewer: local.viewer(),
            may_play: local.viewer().is_some_and(|seat| local.awaits(seat) || local.awaited_computer().is_some())
                && !local.is_sharing_result(),
            awaited_person: local.awaited_person(),
            hand_over: local.hand_over(),
            draft: local.draft(),
            half_sealed: local.sealed_by_person().is_some(),
            live: Some(live),
            ..SeatView::of(local.played(), local.board(), self.playback.clone())
        }
    }
}
