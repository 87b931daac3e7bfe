use super::{Cell, Ultimate};
use crate::games::Notation;
use crate::games::tic_tac_toe::{Options, TicTacToe};
use crate::rules::bits::{Reader, Writer};

impl Notation for Ultimate {
    /// As in the classic game.
    fn write_options(options: &Options, out: &mut Writer) {
        TicTacToe::write_options(options, out);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        TicTacToe::read_options(from)
    }

    /// Seven bits for the cell, counted row by row across the large board.
    fn write_move(cell: &Cell, out: &mut Writer) {
        out.bits(cell.index(), 7);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Cell> {
        Cell::from_index(from.bits(7)?)
    }
}
