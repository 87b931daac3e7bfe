//! What is worth saying as a match ends. Each fact is counted from that match alone.

use super::{Evidence, evidence_for};
use crate::games::rpsls::bot::Habit;
use crate::games::rpsls::{Gesture, Rpsls};
use crate::rules::{Game, Seat};

/// Once is not "often", or "most".
const FEWEST_TIMES: u32 = 2;

/// The evidence for a habit that the seat is known to have, if it showed at half of its chances or more.
pub fn shown_habit(game: &Rpsls, seat: Seat, habit: Habit) -> Option<Evidence> {
    let seen = evidence_for(habit, &game.view(seat));
    (seen.times >= FEWEST_TIMES && 2 * seen.times >= seen.chances).then_some(seen)
}

/// Empty if the seat threw nothing twice.
pub fn most_thrown(game: &Rpsls, seat: Seat) -> Vec<Gesture> {
    let times = |gesture: &Gesture| game.rounds().iter().filter(|round| round[seat] == *gesture).count() as u32;
    let most = Gesture::all().map(|gesture| times(&gesture)).fold(FEWEST_TIMES, u32::max);
    Gesture::all().filter(|gesture| times(gesture) == most).collect()
}
