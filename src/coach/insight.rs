//! The one thing worth saying as a match ends. Each fact here is counted from that match alone.

use super::rpsls::{Evidence, evidence_for};
use crate::bots::rpsls::Habit;
use crate::rules::battleship::Battle;
use crate::rules::fight::{Blow, Fight};
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::x99::Plan;
use crate::rules::{Game, Outcome, Seat, Turn};

/// Once is not "often", or "most".
const FEWEST_TIMES: u32 = 2;

/// A habit that the seat is known to have, if it showed at half of its chances or more.
pub(crate) fn shown_habit(game: &Rpsls, seat: Seat, habit: Habit) -> Option<Evidence> {
    Some(evidence_for(habit, &game.view(seat)))
        .filter(|seen| seen.times >= FEWEST_TIMES && 2 * seen.times >= seen.chances)
}

/// Empty if the seat threw nothing twice.
pub(crate) fn most_thrown(game: &Rpsls, seat: Seat) -> Vec<Gesture> {
    let times = |gesture: &Gesture| game.rounds().iter().filter(|round| round[seat.index()] == *gesture).count() as u32;
    let most = Gesture::all().map(|gesture| times(&gesture)).fold(FEWEST_TIMES, u32::max);
    Gesture::all().filter(|gesture| times(gesture) == most).collect()
}

pub(crate) fn moves_won_on_strength([one, two]: &[Plan; 2]) -> usize {
    let is_by_strength = |round: &usize| {
        one.gestures()[*round] == two.gestures()[*round] && one.strengths()[*round] != two.strengths()[*round]
    };
    (0..3).filter(is_by_strength).count()
}

/// The loser, and how many more hits they needed. `None` unless a fleet was sunk.
pub(crate) fn hits_short(battle: &Battle) -> Option<(Seat, usize)> {
    let Turn::Over(Outcome::Win(winner)) = battle.turn() else { return None };
    let waters = battle.waters(winner);
    Some((winner.other(), waters.variant().lengths().iter().sum::<usize>().checked_sub(waters.hits().len())?))
}

/// How many rounds the fight took, and its hardest blow.
pub(crate) fn rounds_and_hardest_blow(fight: &Fight) -> Option<(usize, &Blow)> {
    Some((fight.blows().len().div_ceil(2), fight.blows().iter().max_by_key(|blow| blow.damage)?))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
