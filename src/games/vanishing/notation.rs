use super::Vanishing;
use crate::games::Notation;
use crate::games::tic_tac_toe::{Cell, Options, TicTacToe};
use crate::rules::bits::{Reader, Writer};

/// Options and marks are written as in the classic game.
impl Notation for Vanishing {
    fn write_options(options: &Options, out: &mut Writer) {
        TicTacToe::write_options(options, out);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        TicTacToe::read_options(from)
    }

    fn write_move(cell: &Cell, out: &mut Writer) {
        TicTacToe::write_move(cell, out);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Cell> {
        Cell::from_index(from.bits(4)?)
    }
}
