//! Battleship. Each seat hides a fleet on a 10 × 10 grid, then the seats take turns to fire at each other's.
//! A shot misses, hits or sinks. The first to sink a whole fleet wins at once.

mod blind_play;
pub mod bot;
pub mod coach;
mod draft;
pub(super) mod notation;
mod rules;

pub use draft::{FleetDraft, Handling};
pub use rules::*;

use super::{GameDefinition, GameInfo};
use crate::rules::{Level, Seat};

impl GameDefinition for Battleship {
    const INFO: GameInfo = GameInfo {
        has_secrets: true,
        step_millis: 600,
        answer_millis: 750,
        deciding_millis: 1_500,
        ..GameInfo::new("battleship")
    };

    type Bot = bot::BattleshipBot;
    type Draft = FleetDraft;
    /// The ships that were seen of one of the person's fleets.
    type Observation = Vec<Ship>;
    type BlindPlay = Battle;

    fn friend_options() -> Options {
        Options { variant: Variant { five_ships: true, may_touch: false }, hit_shoots_again: false }
    }

    /// Where someone puts one kind of fleet says little about another.
    fn memory_options(options: &Options) -> Option<Options> {
        Some(Options { variant: options.variant, ..Options::default() })
    }

    fn record_options(options: &Options) -> Option<Options> {
        Some(*options)
    }

    fn observe(board: &Board, seat: Seat) -> Vec<Vec<Ship>> {
        board.fleets[seat].iter().map(|fleet| fleet.ships().to_vec()).collect()
    }

    fn secret_text(chosen: &Move) -> Option<String> {
        chosen.fleet().map(Fleet::to_string)
    }

    fn has_advice(_: &View, _: Option<Level>) -> bool {
        true
    }

    fn moves_to_win(board: &Board, winner: Seat) -> Option<usize> {
        Some(board.battle.waters(winner.other()).shots().len())
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn sample_options(dice: &mut crate::rules::Dice) -> Options {
        Options { hit_shoots_again: dice.below(2) == 0, variant: Variant::ALL[dice.below(4)] }
    }
}
