//! Tic-tac-toe. All its forms are spoken alike.

use crate::arena::protocol::{Dialect, Refusal};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::ultimate::Ultimate;
use crate::games::vanishing::Vanishing;
use crate::games::{AnyMove, AnyOptions};
use crate::rules::{Game, Turn};

macro_rules! speak_in_cells {
    ($($game:ident),*) => {$(
        impl Dialect for $game {
            const ANY_OPTIONS: fn(Self::Options) -> AnyOptions = AnyOptions::$game;
            const ANY_MOVE: fn(Self::Move) -> AnyMove = AnyMove::$game;

            fn is_over(board: &Self) -> bool {
                matches!(board.turn(), Turn::Over(_))
            }

            fn say(cell: &Self::Move) -> String {
                cell.to_string()
            }

            fn hear(&self, answer: &str) -> Result<Self::Move, Refusal> {
                Ok(answer.parse()?)
            }

            fn saw(board: &mut Self, words: &[&str]) -> Result<(), Refusal> {
                let [cell] = words else { return Err("Name one cell, as in `saw B2`.".into()) };
                *board = board.after(cell.parse()?)?;
                Ok(())
            }
        }
    )*};
}

speak_in_cells!(TicTacToe, Vanishing, Ultimate);
