use super::{Move, Options, Salvo};
use crate::games::Notation;
use crate::games::battleship::Variant;
use crate::games::battleship::notation::{read_cell, read_fleet, write_fleet};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{Game, Turn};

/// The width of a count of shots, or of their reports.
pub(super) const COUNT_BITS: usize = 3;

impl Notation for Salvo {
    /// One bit each for five ships, and for ships that may touch.
    fn write_options(options: &Options, out: &mut Writer) {
        out.flag(options.variant.five_ships);
        out.flag(options.variant.may_touch);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        Some(Options { variant: Variant { five_ships: from.flag()?, may_touch: from.flag()? } })
    }

    /// A volley is a count, and seven bits for each cell. A fleet is as in the classic game.
    fn write_move(chosen: &Move, out: &mut Writer) {
        match chosen {
            Move::Place(fleet) => write_fleet(fleet, out),
            Move::Fire(cells) => {
                out.bits(cells.len(), COUNT_BITS);
                for cell in cells {
                    out.bits(cell.index(), 7);
                }
            }
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Move> {
        match self.turn() {
            Turn::Both => read_fleet(self.options().variant, from).map(Move::Place),
            _ => read_volley(from),
        }
    }
}

pub(super) fn read_volley(from: &mut Reader) -> Option<Move> {
    (0..from.bits(COUNT_BITS)?).map(|_| read_cell(from)).collect::<Option<_>>().map(Move::Fire)
}
