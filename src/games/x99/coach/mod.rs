//! Coaching for x99: a sound plan, the points that a plan wasted, and the habits in a run of plans.

mod notes;
mod punisher;

use std::task::Poll;

use crate::games::x99::{BUDGET, Plan};
use crate::rules::BySeat;
pub use notes::{Note, Pattern};
use punisher::Punisher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    pub unspent: u16,
    /// The points that could have been dropped without changing that round's result.
    pub rounds: [u16; 3],
}

pub fn wasted(own: &Plan, other: &Plan) -> Waste {
    let rounds = [0, 1, 2].map(|round| {
        let (spent, theirs) = (own.strengths()[round], other.strengths()[round]);
        let strength_held = own.gestures()[round] == other.gestures()[round] && spent >= theirs;
        spent - if strength_held { spent.min(theirs + 1) } else { 1 }
    });
    Waste { unspent: unspent(own), rounds }
}

pub fn moves_won_on_strength(BySeat(one, two): BySeat<Plan>) -> usize {
    let is_by_strength = |round: &usize| {
        one.gestures()[*round] == two.gestures()[*round] && one.strengths()[*round] != two.strengths()[*round]
    };
    (0..3).filter(is_by_strength).count()
}

fn unspent(plan: &Plan) -> u16 {
    BUDGET - plan.strengths().iter().sum::<u16>()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habits {
    /// Empty if nothing stands out from luck.
    pub notes: Vec<Note>,
    /// The one plan that would have done best against them all, with its record.
    pub punisher: Plan,
    pub wins: u32,
    pub losses: u32,
}

/// Some plan beats almost any list shorter than this, so a punisher would say nothing about the player.
const FEWEST_PLANS: usize = 5;

pub struct HabitFinder {
    recent: Vec<Plan>,
    punisher: Punisher,
}

impl HabitFinder {
    /// Takes the player's own plans. A slice stays short for up to 20.
    pub fn new(recent: Vec<Plan>) -> Self {
        Self { recent, punisher: Punisher::default() }
    }

    /// One slice of the search. `None` means too few plans.
    pub fn advance(&mut self) -> Poll<Option<Habits>> {
        if self.recent.len() < FEWEST_PLANS {
            return Poll::Ready(None);
        }
        self.punisher.advance(&self.recent).map(|best| {
            let (punisher, [wins, losses]) = best?;
            Some(Habits { notes: notes::notes(&self.recent), punisher, wins, losses })
        })
    }
}

#[cfg(test)]
mod tests;
