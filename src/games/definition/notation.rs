use crate::rules::Game;
use crate::rules::bits::{Reader, Writer};

/// How a game's options and moves are written as bits, in saves, links and rooms. A released layout never changes.
pub trait Notation: Game {
    fn write_options(options: &Self::Options, out: &mut Writer);

    fn read_options(from: &mut Reader) -> Option<Self::Options>;

    fn write_move(chosen: &Self::Move, out: &mut Writer);

    /// Reads a move for this position. Between friends it is called on the first position for every move, so it should
    /// depend on the position only where it must.
    fn read_move(&self, from: &mut Reader) -> Option<Self::Move>;
}
