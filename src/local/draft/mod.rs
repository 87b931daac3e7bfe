//! What a player has in hand and has not yet played. What is typed stays as typed until it is legal.

mod fighters;
mod fleet;
mod plan;
pub(crate) mod text;

pub(crate) use fighters::{FighterDraft, PairingDraft};
pub(crate) use fleet::{FleetDraft, Handling};
pub(crate) use plan::PlanDraft;

use crate::matches::{AnyMatch, AnyOptions};
use crate::rules::battleship::Fleet;
use crate::rules::rpsls::Gesture;
use crate::rules::{Dice, Game};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Draft {
    /// The last round's result has been put away, and the next throw is being chosen.
    NextRound,
    Plan(PlanDraft),
    Fleet(FleetDraft),
    Pairing(Box<PairingDraft>),
}

impl Draft {
    /// What a player is handed before a match's first step.
    pub(crate) fn opening(options: &AnyOptions, dice: &mut Dice) -> Option<Self> {
        match options {
            AnyOptions::X99(()) => Some(Self::Plan(PlanDraft::even(Gesture::CLASSIC))),
            AnyOptions::Battleship(options) => Some(Self::Fleet(Fleet::random(options.variant, dice).into())),
            AnyOptions::FightClub(pairing) => Some(Self::Pairing(Box::new(PairingDraft::of(pairing)))),
            AnyOptions::Rpsls(_) | AnyOptions::TicTacToe(_) => None,
        }
    }

    /// Whether it is of use at this point of this match.
    pub(crate) fn suits(&self, played: &AnyMatch) -> bool {
        let unbegun = played.steps().is_empty();
        match (self, played.game().options()) {
            (Self::NextRound, AnyOptions::Rpsls(_)) => !unbegun,
            (Self::Fleet(arranged), AnyOptions::Battleship(options)) => {
                unbegun && arranged.fleet().variant() == options.variant
            }
            (Self::Plan(_), AnyOptions::X99(())) | (Self::Pairing(_), AnyOptions::FightClub(_)) => unbegun,
            _ => false,
        }
    }
}
