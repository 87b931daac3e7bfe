//! Rock Paper Scissors x99. Each seat secretly plans three moves, each a gesture with a strength, spending at
//! most 99 points. Moves meet in order: gestures decide, and strength breaks a tie. More rounds won wins.

pub mod bot;
pub mod coach;
mod draft;
mod notation;
mod rules;

pub use draft::PlanDraft;
pub use rules::*;

use super::{GameDefinition, GameInfo, Unused};
use crate::rules::{Game, Level, Seat};

impl GameDefinition for X99 {
    const INFO: GameInfo = GameInfo {
        has_secrets: true,
        has_opener: false,
        is_brief: true,
        keeps_score: true,
        step_millis: 900,
        reveal_stages: 3,
        ..GameInfo::new("x99")
    };

    type Bot = bot::X99Bot;
    type Draft = PlanDraft;
    /// A match: the other side's plan, and then the person's.
    type Observation = [Plan; 2];
    type BlindPlay = Unused;

    fn memory_options((): &()) -> Option<()> {
        Some(())
    }

    fn observe(game: &Self, seat: Seat) -> Vec<[Plan; 2]> {
        game.view(seat.other()).into_iter().collect()
    }

    fn secret_text(plan: &Plan) -> Option<String> {
        Some(plan.to_string())
    }

    fn has_advice(_: &Option<[Plan; 2]>, _: Option<Level>) -> bool {
        true
    }
}
