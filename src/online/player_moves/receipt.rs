//! What a seat in a party signs about its opponent's moves.
//!
//! The other members judge a match from one player's signed snapshot and the other's account of their own moves.
//! The receipt in that snapshot keeps the account honest: it cannot change a move that had been answered.

use super::{PlayerMoves, Sealed};
use crate::online::author::{Author, hash, start_of};
use crate::rules::bits::{Reader, Writer, written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    moves: usize,
    answers: usize,
    /// Of that many moves and answers.
    digest: [u8; 16],
    /// A secret that those do not cover.
    seal: Option<Sealed>,
}

impl Receipt {
    pub fn of(moves: &PlayerMoves, author: Author) -> Self {
        let (made, answers) = (moves.public.len(), moves.answers.len());
        let lasting = moves.opened.as_ref().filter(|_| moves.terms.has_lasting_secret());
        let seal = moves.sealed.or_else(|| lasting.map(|secret| moves.seal_of(secret, author)));
        Self { moves: made, answers, digest: digest(moves, made, answers), seal }
    }

    /// Whether these are the moves that it was made for, or grew out of them.
    pub fn covers(&self, moves: &PlayerMoves, author: Author) -> bool {
        let opened = moves.opened.as_ref().map(|secret| moves.seal_of(secret, author));
        self.moves <= moves.public.len()
            && self.answers <= moves.answers.len()
            && self.digest == digest(moves, self.moves, self.answers)
            && (self.seal.is_none() || self.seal == moves.sealed || self.seal == opened)
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.moves as u64);
        out.number(self.answers as u64);
        out.bytes(&self.digest);
        if let Some(seal) = out.some(&self.seal) {
            seal.write(out);
        }
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let (moves, answers) = (from.count()? as usize, from.count()? as usize);
        Some(Self { moves, answers, digest: from.bytes()?, seal: from.some(Sealed::read)? })
    }
}

fn digest(moves: &PlayerMoves, made: usize, answers: usize) -> [u8; 16] {
    let text = written(|out| {
        moves.public[..made].iter().for_each(|chosen| chosen.write(out));
        moves.answers[..answers].iter().for_each(|answer| answer.write(out));
    });
    start_of(hash("receipt", text.as_bytes()))
}
