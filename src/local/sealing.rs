//! Secret moves, which are held until both are in, and the proof that the computer fixed its own first.

use super::LocalMatch;
use super::commitment::{Commitment, Seal};
use super::meta::{MatchMeta, PlayedAndHeld};
use crate::games::{AnyIllegal, AnyMove};
use crate::rules::{BySeat, Seat, Step};

impl LocalMatch {
    /// The computer's latest played secret, then the one that it holds now. Empty unless a person faces it.
    pub fn commitments(&self) -> Vec<Commitment> {
        let played = self.seals.played.as_ref().map(|seal| seal.shown(!self.played.game().holds_secrets()));
        let held = self.seals.held.as_ref().filter(|_| self.turn().is_some()).map(|seal| seal.shown(false));
        played.into_iter().chain(held).collect()
    }

    pub(super) fn seal(&mut self, seat: Seat, chosen: AnyMove, salt: u128) -> Result<(), AnyIllegal> {
        self.played.game().check(&chosen)?;
        if self.played.computer_facing_person() == Some(seat) {
            self.seals.held = Seal::new(self.kind(), self.played.steps().len(), &chosen, salt);
        }
        self.meta.sealed[seat] = Some(chosen);
        if let BySeat(Some(one), Some(two)) = &self.meta.sealed {
            self.played.play(Step::Both(BySeat(one.clone(), two.clone())))?;
            self.meta.sealed = BySeat(None, None);
            self.seals.played = self.seals.held.take();
        }
        let salt_of = |seal: &Option<Seal>| seal.as_ref().map(|seal| seal.salt);
        self.meta.salts = PlayedAndHeld { played: salt_of(&self.seals.played), held: salt_of(&self.seals.held) };
        Ok(())
    }

    /// Hashes the computer's secrets again, from their saved salts.
    pub(super) fn stored_seals(&self) -> PlayedAndHeld<Seal> {
        let Some(seat) = self.played.computer_facing_person() else { return PlayedAndHeld::default() };
        let MatchMeta { sealed, salts, .. } = &self.meta;
        let seal = |step, chosen, salt: Option<u128>| Seal::new(self.kind(), step, chosen, salt?);
        PlayedAndHeld {
            played: self.played.last_secret_step().and_then(|(step, moves)| seal(step, &moves[seat], salts.played)),
            held: sealed[seat].as_ref().and_then(|chosen| seal(self.played.steps().len(), chosen, salts.held)),
        }
    }
}
