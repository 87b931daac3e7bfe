//! Secret moves, held until both are in, and the proof of the computer's.

use super::LocalMatch;
use super::commitment::{Commitment, Seal, derived_salt};
use super::meta::MatchMeta;
use crate::matches::AnyMove;
use crate::rules::{Game, Illegal, Seat, Step};

impl LocalMatch {
    /// The computer's latest played secret, then the one that it holds now. Empty unless a person faces it.
    pub(crate) fn commitments(&self) -> Vec<Commitment> {
        let [played, held] = &self.seals;
        let played = played.as_ref().map(|seal| seal.shown(!self.played.game().holds_secrets()));
        let held = held.as_ref().filter(|_| self.turn().is_some()).map(|seal| seal.shown(false));
        played.into_iter().chain(held).collect()
    }

    pub(super) fn seal(&mut self, seat: Seat, chosen: AnyMove, salt: u128) -> Result<(), Illegal> {
        self.played.game().check(&chosen)?;
        if self.committing_seat() == Some(seat) {
            self.seals[1] = Seal::new(self.kind(), self.played.steps().len(), &chosen, salt);
        }
        self.meta.sealed[seat.index()] = Some(chosen);
        if let [Some(one), Some(two)] = &self.meta.sealed {
            self.played.play(Step::Both([one.clone(), two.clone()]))?;
            self.meta.sealed = [None, None];
            self.seals = [self.seals[1].take(), None];
        }
        self.meta.salts = self.seals.each_ref().map(|seal| Some(seal.as_ref()?.salt));
        Ok(())
    }

    pub(super) fn stored_seals(&self) -> [Option<Seal>; 2] {
        let Some(seat) = self.committing_seat() else { return [None, None] };
        let MatchMeta { seeds, sealed, salts, .. } = &self.meta;
        let seal = |step, chosen, salt: Option<u128>| {
            Seal::new(self.kind(), step, chosen, salt.unwrap_or_else(|| derived_salt(seeds.game, step)))
        };
        let steps = self.played.steps();
        let played = steps.iter().enumerate().rev().find_map(|(step, moves)| match moves {
            Step::Both(moves) => seal(step, &moves[seat.index()], salts[0]),
            Step::One(_) => None,
        });
        [played, sealed[seat.index()].as_ref().and_then(|chosen| seal(steps.len(), chosen, salts[1]))]
    }

    /// The computer's seat, if a person faces it.
    fn committing_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| !self.is_person(*seat) && self.is_person(seat.other()))
    }
}
