use super::{OneThrow, Options, Stake};
use crate::games::Notation;
use crate::games::rpsls::{Gesture, Rpsls};
use crate::rules::bits::{Reader, Writer};

impl Notation for OneThrow {
    /// Four bits for the stake.
    fn write_options(options: &Options, out: &mut Writer) {
        out.bits(options.stake as usize, 4);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        Some(Options { stake: from.one_of(&Stake::ALL, 4)? })
    }

    /// As in a full match.
    fn write_move(gesture: &Gesture, out: &mut Writer) {
        Rpsls::write_move(gesture, out);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Gesture> {
        self.throws().read_move(from)
    }
}
