//! A folder for each form of each game, and the one list of them.
//!
//! A game implements [`GameDefinition`]. The code outside its folder holds it through the enums in `any`, and does
//! not ask which game it has.

mod any;
mod definition;

pub mod battleship;
pub mod build;
pub mod fight;
pub mod one_throw;
pub mod rpsls;
pub mod salvo;
pub mod tic_tac_toe;
pub mod ultimate;
pub mod vanishing;
pub mod x99;

/// Calls a macro with every game's name and type. Saves store a game's position in this list, so only append to it.
macro_rules! with_games {
    ($callback:ident) => {
        $callback! {
            Rpsls($crate::games::rpsls::Rpsls),
            X99($crate::games::x99::X99),
            TicTacToe($crate::games::tic_tac_toe::TicTacToe),
            Battleship($crate::games::battleship::Battleship),
            Sandbox($crate::games::fight::Fight),
            Vanishing($crate::games::vanishing::Vanishing),
            Ultimate($crate::games::ultimate::Ultimate),
            Salvo($crate::games::salvo::Salvo),
            Build($crate::games::build::BuiltFight),
            OneThrow($crate::games::one_throw::OneThrow),
        }
    };
}
pub(crate) use with_games;

pub use any::*;
pub use definition::*;
