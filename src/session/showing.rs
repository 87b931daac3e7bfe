//! What a session gives its screen.

use super::{Live, SeatView, Session};
use crate::bots::rpsls::habit_of;
use crate::play::{AnyOptions, Level};
use crate::rules::{Game, Seat};
use crate::table::Occupant;

impl Session {
    pub(crate) fn view(&self) -> SeatView {
        let table = self.table();
        // A rival keeps its habit, which is for the player to find.
        let is_habit_told = table.turn().is_none() && table.envelope().rival().is_none();
        let live = Live {
            place: self.place(),
            setup: self.next.clone(),
            has_offer: self.has_offer(),
            is_watched: self.is_watched(),
            is_racing: self.is_racing(),
            is_practice: table.envelope().practice,
            can_undo: self.can_undo(),
            can_reopen: table.played().can_reopen(),
            commitments: table.commitments(),
            contest: table.envelope().contest.clone(),
            picker: self.picker(),
            score: self.score.clone(),
            habits: Seat::BOTH.map(|seat| match (table.played().game().options(), table.occupants()[seat.index()]) {
                (AnyOptions::Rpsls(options), Occupant::Computer(Level::Casual)) if is_habit_told => {
                    Some(habit_of(table.seeds_of(seat), options))
                }
                _ => None,
            }),
            dice: table.dice(table.viewer().unwrap_or_default()),
        };
        SeatView {
            viewer: table.viewer(),
            may_play: table.viewer().is_some_and(|seat| table.awaits(seat) || table.awaited_computer().is_some())
                && !table.is_sharing_result(),
            awaited_person: table.awaited_person(),
            hand_over: table.hand_over(),
            draft: table.draft(),
            half_sealed: table.sealed_by_person().is_some(),
            live: Some(live),
            ..SeatView::of(table.played(), table.board(), self.playback.clone())
        }
    }
}
