//! What is legal in each game, and nothing else: no players, no clock, no screen.

pub mod battleship;
mod coord;
mod dice;
pub mod fight;
mod game;
mod illegal;
mod kind;
mod name;
mod number;
pub mod rpsls;
pub mod tic_tac_toe;
pub mod x99;

pub use coord::{Coord, CoordError};
pub use dice::Dice;
pub use game::{Game, Outcome, Seat, Step, Turn};
pub use illegal::Illegal;
pub use kind::GameKind;
pub use name::{Name, NameError};
pub use number::NumberError;
