use yew::prelude::*;

use crate::rules::Seat;
use crate::rules::x99::Plan;
use crate::ui::text::{Names, listed, t};
use crate::ui::widgets::{block, element, hand, isolated, paragraph, throw, words};

/// "rock 30, rock 60, paper 9".
pub(super) fn in_words(plan: &Plan) -> String {
    let moves = plan.gestures().into_iter().zip(plan.strengths());
    listed(&mut moves.map(|(gesture, strength)| t!(x99.one_move, gesture = Names::noun(gesture), strength)))
}

/// Why a round went as it did.
pub(super) fn reason(names: &Names, [one, two]: &[Plan; 2], round: usize) -> String {
    let [first, second] = [one, two].map(|plan| plan.gestures()[round]);
    let strengths = [one, two].map(|plan| plan.strengths()[round]);
    match one.rounds(two)[round].winner() {
        None => t!(x99.reason.tie, strength = strengths[0]),
        Some(seat) if first == second => {
            let (high, low) = (strengths[seat.index()], strengths[seat.other().index()]);
            t!(x99.reason.stronger, gesture = Names::noun(first), high, low, who = names[seat])
        }
        Some(seat) => t!(x99.reason.gesture, meeting = Names::meeting(first, second), who = names[seat]),
    }
}

/// The three rounds, face down beyond the first `shown`.
pub(super) fn rounds(names: &Names, plans: Option<&[Plan; 2]>, shown: usize) -> Html {
    let round = |round: usize| {
        let Some(plans) = plans.filter(|_| round < shown) else {
            return words("li", "face-down", &t!(x99.nth_move, number = round + 1));
        };
        let side = |seat: Seat| {
            let (gesture, strength) = (plans[seat.index()].gestures()[round], plans[seat.index()].strengths()[round]);
            let caption = element(
                "b",
                "",
                vec![words("span", "unseen", &format!("{} ", Names::gesture(gesture))), strength.into()],
            );
            throw(names, seat, plans[0].rounds(&plans[1])[round].winner(), vec![hand(gesture)], caption)
        };
        let [first, second] = names.seats().map(side);
        element("li", "", vec![first, second, paragraph("", &reason(names, plans, round))])
    };
    let sides = block("sides", names.seats().map(|seat| isolated(&names[seat])).into());
    block("reveal", vec![sides, element("ol", "", (0..3).map(round).collect())])
}
