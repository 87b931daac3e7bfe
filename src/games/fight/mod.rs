//! The fight club's sandbox, in which one person sets both fighters. They strike in turn. A blow does attack minus
//! defense plus a roll of 0 to 5, and never less than nothing. The fight ends when one has no health left.

pub mod coach;
mod draft;
mod notation;
mod rules;

pub use draft::{FighterDraft, PairingDraft};
pub use rules::*;

use std::task::Poll;

use super::{Bot, GameDefinition, GameInfo, Unused};
use crate::rules::{Level, Seeds};

impl GameDefinition for Fight {
    const INFO: GameInfo =
        GameInfo { form: "sandbox", has_seats: false, has_dice: true, step_millis: 650, ..GameInfo::new("fight-club") };

    type Bot = Onlooker;
    type Draft = PairingDraft;
    type Observation = Unused;
    type BlindPlay = Unused;

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Pairing {
        let stats = [1 + dice.below(200) as u16, 20 + dice.below(20) as u16, dice.below(22) as u16];
        let fighter = Fighter::new(crate::rules::Name::preset("<b>&\"/#%,😀 علي"), stats).unwrap();
        Pairing::new(crate::rules::BySeat(fighter, Pairing::default().fighter(crate::rules::Seat::Two).clone()))
            .unwrap()
    }
}

/// The dice make every move of a fight, so a computer in a corner is never asked for one.
pub struct Onlooker;

impl Bot<Fight> for Onlooker {
    type Observation = Unused;

    fn new(_: Level, _: Seeds) -> Self {
        Self
    }

    fn think(&mut self, _: &Fight) -> Poll<Roll> {
        Poll::Pending
    }
}
