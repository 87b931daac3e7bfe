//! The fight club's Build. Each seat secretly spends ten points on a fighter. A coin decides who strikes first, and
//! the dice play the fight.

pub mod bot;
mod notation;
pub mod odds;
mod rules;

pub use rules::*;

use super::fight::Fight;
use super::{Draft, GameDefinition, GameInfo, Unused};
use crate::rules::{Dice, Game, Level, Seat};

/// Time to read both builds and their odds, or the toss.
const WEIGH_IN_MILLIS: u32 = 1_800;
const TOSS_MILLIS: u32 = 900;

impl GameDefinition for BuiltFight {
    const INFO: GameInfo = GameInfo {
        has_secrets: true,
        has_dice: true,
        has_opener: false,
        is_brief: true,
        keeps_score: true,
        step_millis: 450,
        ..GameInfo::form_of(&Fight::INFO, "build")
    };

    type Bot = bot::BuildBot;
    /// A build that may have points left to spend.
    type Draft = Build;
    /// A fight: the other side's build, and then the person's.
    type Observation = [Build; 2];
    type BlindPlay = Unused;

    fn memory_options((): &()) -> Option<()> {
        Some(())
    }

    fn observe(game: &Self, seat: Seat) -> Vec<[Build; 2]> {
        game.view(seat.other()).into_iter().collect()
    }

    fn secret_text(chosen: &Move) -> Option<String> {
        if let Move::Build(build) = chosen { Some(build.to_string()) } else { None }
    }

    fn has_advice(_: &Option<[Build; 2]>, _: Option<Level>) -> bool {
        true
    }

    fn step_millis(game: &Self) -> u32 {
        match (game.fight(), game.first_striker()) {
            (Some(_), None) => WEIGH_IN_MILLIS,
            (Some(fight), Some(_)) if fight.blows().is_empty() => TOSS_MILLIS,
            _ => Self::INFO.step_millis,
        }
    }
}

impl Draft<BuiltFight> for Build {
    fn opening((): &(), _: &mut Dice) -> Option<Self> {
        Some(Self::EVEN)
    }

    fn suits(&self, (): &(), steps: usize) -> bool {
        steps == 0
    }

    /// As in "5,5,0".
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn parse(text: &str, (): &()) -> Option<Self> {
        text.parse().ok().filter(|build: &Self| build.spent() <= POINTS.into())
    }
}
