use super::rules::{Gesture, Length, Options, Rpsls};
use crate::games::{Notation, Observation};
use crate::rules::bits::{Reader, Writer};

impl Notation for Rpsls {
    /// One bit for three gestures in place of five, and three bits for the length.
    fn write_options(options: &Options, out: &mut Writer) {
        out.flag(options.classic);
        out.bits(options.length as usize, 3);
    }

    fn read_options(from: &mut Reader) -> Option<Options> {
        Some(Options { classic: from.flag()?, length: from.one_of(&Length::ALL, 3)? })
    }

    /// Three bits for the gesture.
    fn write_move(gesture: &Gesture, out: &mut Writer) {
        const { assert!(Gesture::COUNT <= 8, "a ninth gesture needs a new record version") };
        out.bits(gesture.index(), 3);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Gesture> {
        read_gesture(from)
    }
}

impl Observation for [Gesture; 2] {
    const LIMIT: usize = 300;

    /// Both throws of the round, the person's second.
    fn write(&self, out: &mut Writer) {
        for gesture in self {
            Rpsls::write_move(gesture, out);
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some([read_gesture(from)?, read_gesture(from)?])
    }
}

fn read_gesture(from: &mut Reader) -> Option<Gesture> {
    Gesture::from_index(from.bits(3)?)
}
