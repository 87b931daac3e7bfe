//! Proof that the computer fixed its secret move before the player chose theirs.

use sha2::{Digest, Sha256};

use super::Table;
use crate::bots::Contested;
use crate::play::Recorded;
use crate::rules::battleship::{Battleship, Move};
use crate::rules::fight::Fight;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::x99::{Plan, X99};
use crate::rules::{Seat, Step};

/// A game that can be played at a table.
pub(crate) trait Tabled: Contested + Recorded {
    /// A secret move in words. A hash shown before an update must check after it, so the wording is frozen.
    fn secret_in_words(_chosen: &Self::Move) -> Option<String> {
        None
    }
}

impl Tabled for TicTacToe {}

impl Tabled for Fight {}

impl Tabled for Rpsls {
    fn secret_in_words(gesture: &Gesture) -> Option<String> {
        Some(gesture.noun().to_owned())
    }
}

impl Tabled for X99 {
    fn secret_in_words(plan: &Plan) -> Option<String> {
        Some(plan.to_string())
    }
}

impl Tabled for Battleship {
    fn secret_in_words(chosen: &Move) -> Option<String> {
        if let Move::Place(fleet) = chosen { Some(fleet.to_string()) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Commitment {
    pub hash: String,
    /// What was hashed, once it is no longer a secret.
    pub text: Option<String>,
}

fn sha256(text: &str) -> String {
    let digits = Sha256::digest(text).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

impl<G: Tabled> Table<G> {
    /// The computer's latest played secret, then the one that it holds now. Empty unless a person faces it.
    pub(crate) fn commitments(&self) -> Vec<Commitment> {
        let is_person = |seat| self.played.player(seat).is_person();
        let Some(seat) = Seat::BOTH.into_iter().find(|seat| !is_person(*seat) && is_person(seat.other())) else {
            return Vec::new();
        };
        let commit = |step: usize, chosen: &G::Move, open: bool| {
            // Hashed, so that a revealed salt says nothing of the seed behind the later moves.
            let salt = sha256(&format!("salt {} {step}", self.seeds.game));
            let text =
                format!("{} #{}: {} salt {}", G::KIND.slug(), step + 1, G::secret_in_words(chosen)?, &salt[..32]);
            Some(Commitment { hash: sha256(&text), text: open.then_some(text) })
        };
        let steps = self.played.steps();
        let played = steps.iter().enumerate().rev().find_map(|(step, moves)| match moves {
            Step::Both(moves) => commit(step, &moves[seat.index()], !self.game().holds_secrets()),
            Step::One(_) => None,
        });
        let held = self.sealed[seat.index()].as_ref().filter(|_| self.turn().is_some());
        played.into_iter().chain(held.and_then(|chosen| commit(steps.len(), chosen, false))).collect()
    }
}
