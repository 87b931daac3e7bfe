//! Who holds the device, and what the screen may show them.

use super::LocalMatch;
use super::occupant::Mode;
use crate::games::{AnyBoard, AnyDraft};
use crate::rules::{BySeat, Seat, Secrets, Turn};

impl LocalMatch {
    /// The seat whose secrets the screen may show; `None` for a spectator, or during a hand-over.
    pub fn viewer(&self) -> Option<Seat> {
        match BySeat::from_fn(|seat| self.is_person(seat)) {
            BySeat(true, true) => self.holder,
            BySeat(true, false) => Some(Seat::One),
            BySeat(false, true) => Some(Seat::Two),
            BySeat(false, false) => None,
        }
    }

    /// The person who must take the device before anything more is shown.
    pub fn hand_over(&self) -> Option<Seat> {
        self.awaited_person().filter(|_| self.viewer().is_none())
    }

    /// What the screen may show of the game: nothing during a hand-over, and everything once nobody can gain by it.
    pub fn board(&self) -> Option<AnyBoard> {
        let game = self.played.game();
        match self.viewer() {
            _ if self.turn().is_none() || self.mode() == Mode::Watch => Some(game.board(Secrets::All)),
            Some(seat) if self.mode() == Mode::Computer => Some(game.board(Secrets::Of(seat))),
            // Two people share the screen, so it shows neither's fleet.
            _ => self.hand_over().is_none().then(|| game.board(Secrets::Hidden)),
        }
    }

    /// Whether one of two people has fired, and the screen has yet to turn to the other.
    pub fn is_turning(&self) -> bool {
        self.viewer().zip(self.awaited_person()).is_some_and(|(viewer, awaited)| viewer != awaited)
    }

    /// Whether two people are both looking at a secret step's result, so that a tap could be either's.
    pub fn is_sharing_result(&self) -> bool {
        let between_secrets = self.turn() == Some(Turn::Both) && !self.played.steps().is_empty();
        between_secrets && self.mode() == Mode::TwoPlayers && self.meta.draft.is_none() && !self.has_secret()
    }

    /// Nothing more is shown until the awaited person takes the device.
    pub fn pass(&mut self) {
        self.holder = None;
    }

    pub fn take(&mut self) {
        self.holder = self.awaited_person();
    }

    /// Forgets who holds the device, if there is anything to hide.
    pub fn hide_secrets(&mut self) {
        let secret_draft =
            self.turn() == Some(Turn::Both) && self.meta.draft.as_ref().is_some_and(AnyDraft::holds_choice);
        self.holder = self.awaited_person().filter(|_| !secret_draft && !self.has_secret());
    }

    pub(super) fn has_secret(&self) -> bool {
        let is_placing = self.turn() == Some(Turn::Both) && self.played.game().holds_secrets();
        is_placing || self.meta.sealed.iter().any(Option::is_some)
    }
}
