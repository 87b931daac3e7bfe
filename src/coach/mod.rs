//! Hints and reviews, worked out from one seat's view.

pub(crate) mod battleship;
pub(crate) mod fight;
pub(crate) mod insight;
pub(crate) mod rpsls;
pub(crate) mod tic_tac_toe;
pub(crate) mod x99;

use crate::matches::{AnyView, Level};
use crate::rules::{Game, Seat};

/// Whether a hint would make one move look better than another. One that would not is no help, and costs nothing.
pub(crate) fn has_advice(view: &AnyView, seat: Seat, rival: Option<Level>) -> bool {
    match view {
        AnyView::Rpsls(game) => rival != Some(Level::Random) && rpsls::hint(&game.view(seat)).is_some(),
        AnyView::TicTacToe(board) => tic_tac_toe::prospects(board).windows(2).any(|two| two[0].1 != two[1].1),
        AnyView::X99(_) | AnyView::Battleship(_) => true,
        AnyView::FightClub(_) => false,
    }
}
