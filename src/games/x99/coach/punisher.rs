//! The plan with the most wins less losses against a list of plans.

use std::task::Poll;

use crate::games::rpsls::Gesture;
use crate::games::x99::{BUDGET, Plan};

/// A search that tries one of the 27 choices of gestures in each slice.
#[derive(Default)]
pub(super) struct Punisher {
    tried: usize,
    /// With its wins and losses.
    best: Option<(Plan, [u32; 2])>,
}

impl Punisher {
    pub fn advance(&mut self, plans: &[Plan]) -> Poll<Option<(Plan, [u32; 2])>> {
        if self.tried == 27 {
            return Poll::Ready(self.best);
        }
        let gestures = [9, 3, 1].map(|place| Gesture::CLASSIC[self.tried / place % 3]);
        self.tried += 1;
        let [firsts, seconds, thirds] = [0, 1, 2].map(|round| worthwhile(plans, round, gestures[round]));
        for first in &firsts {
            for second in &seconds {
                let left = BUDGET.saturating_sub(first.strength + second.strength);
                let Some(third) = thirds.iter().rfind(|third| third.strength <= left) else { break };
                let mut record = [0; 2];
                for ((a, b), c) in first.results.iter().zip(&second.results).zip(&third.results) {
                    record[0] += u32::from(a + b + c > 0);
                    record[1] += u32::from(a + b + c < 0);
                }
                if self.best.is_none_or(|(_, [wins, losses])| record[0] + losses > wins + record[1]) {
                    // Spare points are shared out. They cannot hurt, nor better the record of the best plan of all.
                    let share = (left - third.strength) / 3;
                    let strengths = [first.strength + share, second.strength + share, left - 2 * share];
                    self.best = Plan::new(gestures, strengths).ok().map(|plan| (plan, record));
                }
            }
        }
        Poll::Pending
    }
}

/// A strength for one round, and how that round then goes against each plan: 1, 0 or -1.
struct Bid {
    strength: u16,
    results: Vec<i32>,
}

/// Only the least strength, and those that just match or just pass one of theirs, change anything. Weakest first.
fn worthwhile(plans: &[Plan], round: usize, gesture: Gesture) -> Vec<Bid> {
    let moves: Vec<_> = plans.iter().map(|plan| (plan.gestures()[round], plan.strengths()[round])).collect();
    let mut bids = Vec::new();
    for strength in 1..BUDGET {
        if strength == 1 || moves.contains(&(gesture, strength)) || moves.contains(&(gesture, strength - 1)) {
            let result = |&(theirs, their_strength): &(Gesture, u16)| match theirs == gesture {
                true => strength.cmp(&their_strength) as i32,
                false => 2 * i32::from(gesture.beats(theirs)) - 1,
            };
            bids.push(Bid { strength, results: moves.iter().map(result).collect() });
        }
    }
    bids
}
