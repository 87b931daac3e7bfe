//! What all games share. Nothing here names a game.

pub mod bits;
mod coord;
mod dice;
mod frequency;
mod game;
mod level;
mod name;
mod number;
mod outcome;
mod seat;

pub use coord::Coord;
pub use dice::{Dice, Seeds};
pub use frequency::Frequency;
pub use game::{Game, Illegal, Secrets, Step, Turn};
pub use level::Level;
pub use name::{Name, NameError};
pub use number::{NumberError, parse_whole_number};
pub use outcome::{Outcome, Tally, Verdict};
pub use seat::{BySeat, Seat};
