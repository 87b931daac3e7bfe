use yew::prelude::*;

use super::layout::block;
use crate::rules::Seat;

/// One side of a round of hands, dimmed if the other side won it.
pub(in crate::ui) fn throw(seat: Seat, winner: Option<Seat>, hands: Vec<Html>, caption: Html) -> Html {
    let classes =
        if winner == Some(seat.other()) { ["throw one lost", "throw two lost"] } else { ["throw one", "throw two"] };
    block(classes[seat.index()], vec![block("disc", hands), caption])
}
