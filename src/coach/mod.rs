//! Hints and reviews, worked out from one seat's view.

pub(crate) mod battleship;
pub(crate) mod fight;
pub(crate) mod rpsls;
pub(crate) mod tic_tac_toe;
pub(crate) mod x99;
