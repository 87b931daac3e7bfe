//! A league's rounds and its table.

use super::results::{Pairing, Results};
use super::round::{Round, Slot, SlotState};
use crate::rules::{BySeat, Tally, Verdict};

/// By the circle method: one member stays put while the rest move round. With an odd number, each rests once,
/// in the round's last slot.
pub(super) fn rounds(drawn: &[usize], results: &Results) -> Vec<Round> {
    let size = drawn.len().next_multiple_of(2);
    let mut circle: Vec<_> = (0..size).collect();
    // A member plays their matches in order, so one that is undecided holds up their later ones.
    let mut is_held_up = vec![false; size];
    let mut rounds = Vec::new();
    for round in 0..size - 1 {
        let slot = |nth: usize| {
            let (low, high) = (circle[nth].min(circle[size - 1 - nth]), circle[nth].max(circle[size - 1 - nth]));
            if high == drawn.len() {
                return Slot::bye(round, Some(drawn[low]));
            }
            // This has everyone open half of their matches.
            let places = if (low + high).is_multiple_of(2) { BySeat(low, high) } else { BySeat(high, low) };
            let members = places.map(|place| drawn[place]);
            let state = match results.decide(Pairing { round, members }, true) {
                Ok(decision) => SlotState::Decided(decision),
                Err(fixture) => {
                    let is_ready = !is_held_up[low] && !is_held_up[high];
                    (is_held_up[low], is_held_up[high]) = (true, true);
                    if is_ready { SlotState::Ready(fixture) } else { SlotState::Waiting }
                }
            };
            Slot { round, members: members.map(Some), state }
        };
        rounds.push(Round { number: round, slots: (0..size / 2).rev().map(slot).collect() });
        circle[..size - 1].rotate_right(1);
    }
    rounds
}

pub(super) fn tally_of(member: usize, rounds: &[Round]) -> Tally {
    let mut tally = Tally::default();
    let own = rounds.iter().flat_map(|round| &round.slots).filter(|slot| slot.has(member));
    for decision in own.filter_map(Slot::decision) {
        let verdict = match decision.winner {
            Some(winner) if winner == member => Verdict::Won,
            Some(_) => Verdict::Lost,
            None => Verdict::Drew,
        };
        tally.add(verdict, 1);
    }
    tally
}

pub(super) fn points(tally: Tally) -> u32 {
    2 * tally.won + tally.drawn
}
