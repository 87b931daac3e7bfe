//! A folder for each game, and the one list of games.
//!
//! A game implements [`GameDefinition`]. The code outside its folder holds it through the enums in `any`, and does
//! not ask which game it has, except to set up a fight that two people contest.

mod any;
mod definition;

pub mod battleship;
pub mod fight;
pub mod rpsls;
pub mod tic_tac_toe;
pub mod x99;

/// Calls a macro with every game's name and type. Saves store a game's position in this list, so only append to it.
macro_rules! with_games {
    ($callback:ident) => {
        $callback! {
            Rpsls($crate::games::rpsls::Rpsls),
            X99($crate::games::x99::X99),
            TicTacToe($crate::games::tic_tac_toe::TicTacToe),
            Battleship($crate::games::battleship::Battleship),
            FightClub($crate::games::fight::Fight),
        }
    };
}
pub(crate) use with_games;

pub use any::*;
pub use definition::*;
