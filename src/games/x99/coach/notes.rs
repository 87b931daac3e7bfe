//! The habits in a run of plans. Each is set against what Expert's sound plans would show by luck.

use super::unspent;
use crate::games::rpsls::Gesture;
use crate::games::x99::Plan;
use crate::rules::Frequency;

/// A 5% risk of a false claim, shared among the patterns tried below.
const RISK: f64 = 0.05 / 19.0;

/// Moves are counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The one pattern that is counted in moves and not in plans.
    Favourite(Gesture),
    GestureAt(usize, Gesture),
    StrongestAt(usize),
    EachGestureOnce,
    OneGesture,
    EvenSplit,
    Unspent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub pattern: Pattern,
    pub times: u32,
    pub chances: u32,
}

pub(super) fn notes(plans: &[Plan]) -> Vec<Note> {
    let (mut notes, total) = (Vec::new(), plans.len() as u32);
    let count = |holds: &dyn Fn(&Plan) -> bool| plans.iter().filter(|plan| holds(plan)).count() as u32;
    let mut note = |pattern, times, chances, luck| {
        if (Frequency { times, chances, luck }).is_beyond_luck(RISK) {
            notes.push(Note { pattern, times, chances });
        }
    };
    for gesture in Gesture::CLASSIC {
        let by_round = [0, 1, 2].map(|round| count(&|plan| plan.gestures()[round] == gesture));
        // A gesture that is above its share in every round is one habit, not three.
        if by_round.iter().all(|times| 3 * times > total) && !by_round.contains(&total) {
            note(Pattern::Favourite(gesture), by_round.iter().sum(), 3 * total, 1.0 / 3.0);
            continue;
        }
        for (round, times) in by_round.into_iter().enumerate() {
            note(Pattern::GestureAt(round, gesture), times, total, 1.0 / 3.0);
        }
    }
    for round in 0..3 {
        let heaviest = |plan: &Plan| (1..3).all(|on| plan.strengths()[round] > plan.strengths()[(round + on) % 3]);
        note(Pattern::StrongestAt(round), count(&heaviest), total, 1.0 / 3.0);
    }
    let distinct = |plan: &Plan| Gesture::CLASSIC.iter().filter(|gesture| plan.gestures().contains(gesture)).count();
    note(Pattern::EachGestureOnce, count(&|plan| distinct(plan) == 3), total, 6.0 / 27.0);
    note(Pattern::OneGesture, count(&|plan| distinct(plan) == 1), total, 3.0 / 27.0);
    // Sound plans do neither of these, so they are held to the bar of something done one time in ten.
    let even = |plan: &Plan| plan.strengths().iter().all(|strength| strength.abs_diff(33) <= 7);
    note(Pattern::EvenSplit, count(&even), total, 0.1);
    note(Pattern::Unspent, count(&|plan| unspent(plan) > 0), total, 0.1);
    notes
}
