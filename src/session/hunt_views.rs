//! What the daily and a party's hunt share: one player fires at a fleet, and nobody fires back.

use super::source::Progress;
use super::view::{Playback, SeatView};
use crate::games::battleship::{Battle, Board, Waters};
use crate::games::{AnyBoard, AnyOptions, GameKind};
use crate::matches::{Match, Player, Status};
use crate::rules::{BySeat, Outcome, Seat};

pub(super) fn hunt_progress(waters: &Waters, match_key: u64) -> Progress {
    Progress { match_key, steps: waters.shots().len(), is_over: waters.all_sunk(), viewer: Some(Seat::One) }
}

pub(super) fn hunt_view(waters: &Waters, playback: &Playback) -> SeatView {
    let Progress { steps, is_over, viewer, .. } = hunt_progress(waters, 0);
    let players = BySeat::from_fn(|seat| Player::new(seat, None));
    let unplayed = Match::new(&AnyOptions::default_of(GameKind::Battleship), players);
    let board = Board { battle: Battle::one_sided(waters.clone()), fleets: BySeat(None, None) };
    SeatView {
        status: if is_over { Status::Finished(Outcome::Win(Seat::One)) } else { Status::Playing },
        steps,
        viewer,
        may_play: !is_over,
        ..SeatView::of(&unplayed, Some(AnyBoard::Battleship(Box::new(board))), playback.clone())
    }
}
