use yew::prelude::*;

use super::block;
use crate::rules::Seat;
use crate::ui::text::Names;

/// One side of a round of hands, dimmed if the other side won it.
pub(in crate::ui) fn throw(names: &Names, seat: Seat, winner: Option<Seat>, hands: Vec<Html>, caption: Html) -> Html {
    let classes =
        if winner == Some(seat.other()) { ["throw one lost", "throw two lost"] } else { ["throw one", "throw two"] };
    block(classes[names.side(seat)], vec![block("disc", hands), caption])
}
