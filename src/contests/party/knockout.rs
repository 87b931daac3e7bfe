//! A knockout's bracket.

use super::results::Results;
use super::round::{Round, Slot, SlotState};
use crate::rules::{BySeat, Dice, Seat};

/// The bracket for two or more members. Those who come first in `drawn` get the byes.
pub(super) fn bracket(drawn: &[usize], first_round: usize, dice: &mut Dice, results: &Results) -> Vec<Round> {
    let lines = seeding(drawn.len().next_power_of_two());
    let mut entrants: Vec<_> = lines.into_iter().map(|rank| drawn.get(rank).copied()).collect();
    let mut rounds = Vec::new();
    while entrants.len() > 1 {
        let number = first_round + rounds.len();
        let slot = |pair: &[Option<usize>]| {
            // The coin is tossed for every slot, so that no opener depends on another match's result.
            let members = BySeat(pair[0], pair[1]).starting_with(Seat::BOTH[dice.below(2)]);
            let waiting = Slot { round: number, members, state: SlotState::Waiting };
            match waiting.pairing().map(|pairing| results.decide(pairing, false)) {
                Some(decided) => Slot { state: decided.map_or_else(SlotState::Ready, SlotState::Decided), ..waiting },
                None if rounds.is_empty() => Slot::bye(number, pair[0]),
                None => waiting,
            }
        };
        let slots: Vec<_> = entrants.chunks(2).map(slot).collect();
        entrants = slots.iter().map(Slot::advancing).collect();
        rounds.push(Round { number, slots });
    }
    rounds
}

/// The rank on each line of a bracket, as tennis seeds them: 0 7 3 4 1 6 2 5. The missing last ranks are the byes, so
/// these all fall in the first round, and are spread evenly.
fn seeding(size: usize) -> Vec<usize> {
    if size == 1 { vec![0] } else { seeding(size / 2).into_iter().flat_map(|rank| [rank, size - 1 - rank]).collect() }
}
