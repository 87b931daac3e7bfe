use super::rules::{Cell, Options, TicTacToe};
use crate::games::Notation;
use crate::rules::bits::{Reader, Writer};

impl Notation for TicTacToe {
    /// One bit for the seat that opens.
    fn write_options(options: &Options, out: &mut Writer) {
        out.seat(options.opener);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        Some(Options { opener: from.seat()? })
    }

    /// Four bits for the cell.
    fn write_move(cell: &Cell, out: &mut Writer) {
        out.bits(cell.index(), 4);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Cell> {
        Cell::from_index(from.bits(4)?)
    }
}
