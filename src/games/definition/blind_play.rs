use std::convert::Infallible;
use std::fmt::Debug;

use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Game, Illegal, Seat, Turn};

/// Play between two devices, in a game whose first moves, the setups, stay secret to the end.
///
/// Neither device can run the rules, as each lacks the other's setup. So every later move is answered by the other
/// side, and once the setups are shown every answer is checked. A value holds the moves and answers so far.
pub trait BlindPlay<G: Game>: Clone + Debug + PartialEq {
    type Answer: Clone + Debug + PartialEq;

    /// The position before the setups are fixed. `None` in a game that has none.
    fn new(options: &G::Options) -> Option<Self>;

    /// Both setups are fixed.
    fn begin(&mut self);

    fn turn(&self) -> Turn;

    fn check(&self, chosen: &G::Move) -> Result<(), Illegal<G::Error>>;

    /// What the side with this setup must say to the other side's move.
    fn answer(&self, setup: &G::Move, chosen: &G::Move) -> Option<Self::Answer>;

    /// Adds a move with its answer, or refuses the answer and changes nothing.
    fn record(&mut self, chosen: &G::Move, answer: &Self::Answer) -> Result<(), Illegal<G::Error>>;

    /// Whether the seat's answers so far could be true. True answers must always pass.
    fn is_possible(&self, seat: Seat) -> bool;

    /// Whether the seat's answers are all true of this setup.
    fn agrees_with(&self, seat: Seat, setup: &G::Move) -> bool;

    /// The board, with those setups that are known.
    fn board_with(&self, setups: BySeat<Option<G::Move>>) -> G::Board;

    /// Reads a move that is not a setup.
    fn read_move(&self, from: &mut Reader) -> Option<G::Move>;

    fn write_answer(answer: &Self::Answer, out: &mut Writer);

    fn read_answer(&self, from: &mut Reader) -> Option<Self::Answer>;
}

impl<G: Game> BlindPlay<G> for Infallible {
    type Answer = Self;

    fn new(_: &G::Options) -> Option<Self> {
        None
    }

    fn begin(&mut self) {
        match *self {}
    }

    fn turn(&self) -> Turn {
        match *self {}
    }

    fn check(&self, _: &G::Move) -> Result<(), Illegal<G::Error>> {
        match *self {}
    }

    fn answer(&self, _: &G::Move, _: &G::Move) -> Option<Self> {
        match *self {}
    }

    fn record(&mut self, _: &G::Move, _: &Self) -> Result<(), Illegal<G::Error>> {
        match *self {}
    }

    fn is_possible(&self, _: Seat) -> bool {
        match *self {}
    }

    fn agrees_with(&self, _: Seat, _: &G::Move) -> bool {
        match *self {}
    }

    fn board_with(&self, _: BySeat<Option<G::Move>>) -> G::Board {
        match *self {}
    }

    fn read_move(&self, _: &mut Reader) -> Option<G::Move> {
        match *self {}
    }

    fn write_answer(answer: &Self, _: &mut Writer) {
        match *answer {}
    }

    fn read_answer(&self, _: &mut Reader) -> Option<Self> {
        match *self {}
    }
}
