//! What a player and a spectator share in showing a match between two devices.

use super::view::{Playback, SeatView};
use crate::games::AnyMove;
use crate::online::OnlineMatch;
use crate::rules::{Seat, Secrets};

/// The match as far as it has been revealed, with no secret but `own_secret`.
pub(super) fn revealed(online: &OnlineMatch, seat: Seat, own_secret: Option<AnyMove>, playback: &Playback) -> SeatView {
    // The dice play a whole match at once, so its reveal goes through the steps one by one.
    if online.played.kind().info().has_dice && playback.stages_left > 0 {
        let earlier = online.played.prefix(online.steps().saturating_sub(playback.stages_left));
        return SeatView::of(&earlier, Some(earlier.game().board(Secrets::All)), playback.clone());
    }
    let board = online.board_for(seat, own_secret);
    SeatView { steps: online.steps(), ..SeatView::of(&online.played, Some(board), playback.clone()) }
}

/// In how many stages the steps after the first `seen` are shown.
pub(super) fn stages_since(online: &OnlineMatch, seen: Option<usize>, has_new_result: bool) -> usize {
    let info = online.played.kind().info();
    let parts = seen.map_or(0, |seen| online.board_for(Seat::One, None).parts_since(seen));
    match has_new_result {
        _ if online.steps() == 0 => 0,
        true if info.has_dice => online.steps() - 1,
        true => parts + info.reveal_stages,
        false => parts,
    }
}
