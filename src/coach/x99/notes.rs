//! The habits in a run of plans, in words. Each is set against what Expert's sound plans would show by luck.

use super::unspent;
use crate::coach::rpsls::Tally;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::Plan;

/// A 5% risk of a false claim, shared among the patterns tried below.
const RISK: f64 = 0.05 / 19.0;
const ORDINALS: [&str; 3] = ["first", "second", "third"];

pub(super) fn notes(plans: &[Plan]) -> Vec<String> {
    let (mut notes, total) = (Vec::new(), plans.len() as u32);
    let count = |holds: &dyn Fn(&Plan) -> bool| plans.iter().filter(|plan| holds(plan)).count() as u32;
    let mut note = |habit: &str, times, chances, unit: &str, luck| {
        if (Tally { times, chances, luck }).is_beyond_luck(RISK) {
            notes.push(format!("{habit} in {times} of your last {chances} {unit}."));
        }
    };
    for gesture in Gesture::CLASSIC {
        let by_round = [0, 1, 2].map(|round| count(&|plan| plan.gestures()[round] == gesture));
        // A gesture that is above its share in every round is one habit, not three.
        if by_round.iter().all(|times| 3 * times > total) && !by_round.contains(&total) {
            note(&format!("You chose {}", gesture.noun()), by_round.iter().sum(), 3 * total, "moves", 1.0 / 3.0);
            continue;
        }
        for (ordinal, times) in ORDINALS.iter().zip(by_round) {
            note(&format!("Your {ordinal} move was {}", gesture.noun()), times, total, "plans", 1.0 / 3.0);
        }
    }
    for (round, ordinal) in ORDINALS.iter().enumerate() {
        let heaviest = |plan: &Plan| (1..3).all(|on| plan.strengths()[round] > plan.strengths()[(round + on) % 3]);
        note(&format!("Your {ordinal} move was the strongest"), count(&heaviest), total, "plans", 1.0 / 3.0);
    }
    let distinct = |plan: &Plan| Gesture::CLASSIC.iter().filter(|gesture| plan.gestures().contains(gesture)).count();
    note("You used each gesture once", count(&|plan| distinct(plan) == 3), total, "plans", 6.0 / 27.0);
    note("You used one gesture throughout", count(&|plan| distinct(plan) == 1), total, "plans", 3.0 / 27.0);
    // Sound plans do neither of these, so they are held to the bar of something done one time in ten.
    let even = |plan: &Plan| plan.strengths().iter().all(|strength| strength.abs_diff(33) <= 7);
    note("You split your points about evenly", count(&even), total, "plans", 0.1);
    note("You left points unspent", count(&|plan| unspent(plan) > 0), total, "plans", 0.1);
    notes
}
