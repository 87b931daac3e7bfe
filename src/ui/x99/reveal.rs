use yew::prelude::*;

use crate::rules::Seat;
use crate::rules::x99::Plan;
use crate::ui::widgets::{Cast, hand};

/// Why a round went as it did.
pub(super) fn reason(cast: &Cast, [one, two]: &[Plan; 2], round: usize) -> String {
    let ([a, b], strengths) =
        ([one, two].map(|plan| plan.gestures()[round]), [one, two].map(|plan| plan.strengths()[round]));
    match one.rounds(two)[round].winner() {
        None => format!("Same type, same strength of {}. A tie.", strengths[0]),
        Some(seat) if a == b => {
            let (high, low) = (strengths[seat.index()], strengths[seat.other().index()]);
            format!("Both {}, and {high} beats {low}. {} it.", a.noun(), cast.does(seat, "take"))
        }
        Some(seat) => format!("{}. {} it.", a.sentence(b), cast.does(seat, "take")),
    }
}

/// The three rounds, face down beyond the first `shown`.
pub(super) fn rounds(cast: &Cast, plans: Option<&[Plan; 2]>, shown: usize) -> Html {
    let round = |round: usize| {
        let Some(plans) = plans.filter(|_| round < shown) else {
            return html! { <li key={format!("hidden{round}")} class="face-down">{format!("Round {}", round + 1)}</li> };
        };
        let winner = plans[0].rounds(&plans[1])[round].winner();
        let side = |seat: Seat| {
            let (plan, lost) = (plans[seat.index()], winner == Some(seat.other()));
            let gesture = plan.gestures()[round];
            html! {
                <div class={classes!("throw", ["one", "two"][seat.index()], lost.then_some("lost"))}>
                    <div class="disc">{hand(gesture)}</div>
                    <b><span class="unseen">{gesture.name()}{" "}</span>{plan.strengths()[round]}</b>
                </div>
            }
        };
        html! { <li key={round}>{for Seat::BOTH.map(side)}<p>{reason(cast, plans, round)}</p></li> }
    };
    html! {
        <div class="reveal">
            <div class="sides">{for Seat::BOTH.map(|seat| html! { <bdi>{cast.name(seat)}</bdi> })}</div>
            <ol>{for (0..3).map(round)}</ol>
        </div>
    }
}
